#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string_view>

#include "core/board/position.hpp"

namespace pegd::text {

/// What a cell of a drawn board shows.
enum class Content : std::uint8_t { no_hole, empty, peg, diamond, peg_on_diamond };

Content content_at(const Position& position, Hole hole);

/// One of "-.o*@".
char standard_symbol(Content content);

/// Reads "peg", "empty, diamond", "ખાલી" and the like.
std::optional<Content> read_words(std::string_view words);

/// What the symbols of one text mean: what its `legend:` header says, or else the usual thing.
class Legend {
public:
    Legend() = default;

    /// Reads "x=peg o=empty". Throws `TextFault`.
    explicit Legend(std::string_view header_value);

    /// It takes for an empty hole all that anybody draws a board with, to find out which a text
    /// has.
    static const Legend& of_any_symbol();

    /// Throws `TextFault` if it is defined already.
    void define(std::string_view symbol, Content content);

    std::optional<Content> meaning(std::string_view symbol) const;
    bool defines(std::string_view symbol) const { return definition(symbol).has_value(); }

    /// Whether every character of `text` is a symbol.
    bool spells(std::string_view text) const;

private:
    void define(std::string_view symbol, std::string_view words);
    /// In either letter case, unless the header tells the two apart.
    std::optional<Content> definition(std::string_view symbol) const;

    std::map<std::string_view, Content> defined_;
    bool takes_any_symbol_ = false;
};

}  // namespace pegd::text
