#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string_view>

#include "core/board/position.hpp"

/// A symbol is what one cell of a board is drawn with: a character such as "o", a number such as
/// "-1", or a program's "true", "false" or "null". The five symbols "-.o*@" are the standard ones.
namespace pegd::text {

/// What a cell of a board shows.
enum class Content : std::uint8_t { no_hole, empty, peg, diamond, peg_on_diamond };

Content content_at(const Position& position, Hole hole);
char standard_symbol(Content content);

/// Gives one spelling to a symbol that has several: "1.0" becomes "1", and "None" becomes "null".
std::string_view plain_symbol(std::string_view typed);

/// Reads a cell that is described in words, such as "peg", "empty, diamond" or "ખાલી".
std::optional<Content> read_words(std::string_view words);

/// What the symbols of one text mean. A symbol that has not been defined has its usual meaning, if
/// it has one: "x" is usually a peg, whereas "2" and "#" have no usual meaning.
class Legend {
public:
    Legend() = default;
    /// Reads the value of a `legend:` header, such as "x=peg o=empty". Throws `TextFault`.
    explicit Legend(std::string_view header_value);

    /// Takes up what a comment such as "// 0 = off the board, 1 = peg" says of undefined symbols.
    void learn_from(std::string_view remark);
    void define(std::string_view symbol, Content content) { defined_[symbol] = content; }
    bool defines_nothing() const { return defined_.empty(); }

    /// A letter's definition holds for its other case too, unless that has one of its own.
    std::optional<Content> definition(std::string_view symbol) const;
    std::optional<Content> meaning(std::string_view symbol) const;

    /// Whether people draw boards with this, even if it has no meaning yet.
    bool is_symbol(std::string_view typed) const;
    /// Whether every character of `text` has a meaning.
    bool spells(std::string_view text) const;
    /// Whether `line` has nothing but symbols, and what stands between the cells of a row.
    bool draws(std::string_view line) const;

private:
    std::map<std::string_view, Content> defined_;
};

}  // namespace pegd::text
