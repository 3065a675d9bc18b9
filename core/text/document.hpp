#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "core/game/game.hpp"
#include "core/text/headers.hpp"
#include "core/text/scanning.hpp"

namespace pegd::text {

/// Why a text may not mean what was read.
struct TextWarning {
    Message message;
    std::string_view where;
    /// For a diagnostic.
    const char* code = "unclear";
};

/// Whether the holes make a triangle of four rows or more that is pushed to the left.
bool is_shaped_like_triangle(const Position& position);

/// A puzzle's text, understood. Every view points into that text, which must outlive it.
struct Document {
    /// `text` must be UTF-8. Throws `TextFault`.
    static Document parse(std::string_view text);

    /// The same, and its puzzle has the credits, for a game that is to outlive the text.
    static Document parse_with_credits(std::string_view text);

    /// The holes and the lattice of a text that need have no peg. Throws `TextFault`.
    static Position parse_board(std::string_view text);

    /// The first of its kind, if there is one.
    const Header* header(Header::Kind kind) const;

    /// Whether the board is a triangle pushed to the left, with no header to say which grid it has.
    /// It is then square, which may not be what was meant.
    bool may_lack_grid() const;

    std::string_view text;
    Game game;
    /// Each hole's symbol or words. They show the start, before any of the `jumps:` header.
    std::map<Hole, std::string_view> cells;
    /// False if there is no diamond, or if only the `target:` header tells of any.
    bool draws_diamond = false;
    std::vector<Header> headers;
    /// The value of each note's header.
    std::map<Hole, std::string_view> notes;
    /// The title as it was typed, with or without its header. Empty if there is none.
    std::string_view title;
    /// Both the comments and whatever prose is not the title, in the order of the text.
    SourceLines remarks;
    std::vector<TextWarning> warnings;
};

}  // namespace pegd::text
