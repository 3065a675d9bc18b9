#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "core/game/game.hpp"
#include "core/text/fault.hpp"
#include "core/text/headers.hpp"

/// A text is read in four steps. `SortedLines` sets its headers and comments aside. One of the
/// readers in readers/ finds the cells of the board in the other lines. `choose_reading` settles
/// what their symbols mean. Last, the headers add the diamond, the jumps and the notes.
namespace pegd::text {

/// A puzzle, and where each of its parts stands in its text. The text must outlive it.
struct Document {
    /// `text` must be UTF-8. Throws `TextFault`.
    static Document parse(std::string_view text);

    /// Also copies the author, source, description and comments into the puzzle.
    static Document parse_with_credits(std::string_view text);

    /// Reads only the holes and the grid, so the board needs no peg. Throws `TextFault`.
    static Position parse_board(std::string_view text);

    /// The first header of this kind, or null.
    const Header* header(Header::Kind kind) const;

    /// Whether the board is shaped like a triangle, but is on the square grid for want of a header.
    bool may_lack_grid() const;

    std::string_view text;
    Game game;
    /// Each hole's symbol or words. They show the start, before any jump is played.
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
