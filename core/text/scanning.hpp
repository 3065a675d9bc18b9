#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/board/refusal.hpp"

/// Ways to cut valid UTF-8 into pieces. Every piece is a view into the text that it came from.
namespace pegd::text {

using SourceLines = std::vector<std::string_view>;

/// A character here is one code point. `text` must not be empty.
std::string_view first_character(std::string_view text);
std::string_view take_character(std::string_view& text);
std::size_t count_characters(std::string_view text);

constexpr bool is_ascii_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/// A blank is a space of any kind, a tab, or something invisible such as a byte order mark.
bool is_blank(std::string_view character);
std::string_view trim_left_blanks(std::string_view text);
std::string_view trim_blanks(std::string_view text);

/// Removes and returns the next word, or "" at the end. Blanks and the ASCII `separators` end
/// words.
std::string_view take_word(std::string_view& text, std::string_view separators = "");

/// Removes and returns the next line. Its ending, of whatever kind, is dropped.
std::string_view take_line(std::string_view& text);

/// Whether `word` is in a `list` that has a space before and after each word, such as " a b ".
inline bool is_among(std::string_view word, std::string_view list) {
    return list.find(' ' + std::string(word) + ' ') != list.npos;
}

/// Returns where `part` starts in `whole`.
inline std::size_t offset_in(std::string_view whole, std::string_view part) {
    return static_cast<std::size_t>(part.data() - whole.data());
}

/// Both must be parts of one text.
inline bool comes_before(std::string_view a, std::string_view b) {
    return a.data() < b.data();
}

/// Returns the text from the start of `first` to the end of `last`.
inline std::string_view span_of(std::string_view first, std::string_view last) {
    return {first.data(), last.data() + last.size()};
}

TextPlace place_in(std::string_view whole, std::string_view part);

}  // namespace pegd::text
