#include "core/text/scanning.hpp"

#include <algorithm>
#include <array>

namespace pegd::text {
namespace {

bool continues_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

bool ends_line(std::string_view character) {
    // Line feed, vertical tab, form feed and carriage return follow each other.
    if (character.size() == 1) return character.front() >= '\n' && character.front() <= '\r';
    return character == "\u0085" || character == "\u2028" || character == "\u2029";
}

/// Whether `text` starts with a blank or with one of the ASCII `separators`.
bool starts_with_separator(std::string_view text, std::string_view separators) {
    const char byte = text.front();
    if (static_cast<unsigned char>(byte) >= 0x80) return is_blank(first_character(text));
    return byte == ' ' || byte == '\t' || std::ranges::count(separators, byte) > 0;
}

}  // namespace

std::string_view first_character(std::string_view text) {
    std::size_t size = 1;
    while (size < text.size() && continues_character(text[size])) ++size;
    return text.substr(0, size);
}

std::string_view take_character(std::string_view& text) {
    const std::string_view character = first_character(text);
    text.remove_prefix(character.size());
    return character;
}

std::size_t count_characters(std::string_view text) {
    return text.size() - std::ranges::count_if(text, continues_character);
}

bool is_blank(std::string_view character) {
    if (character.size() == 1) return character[0] == ' ' || character[0] == '\t';
    // UTF-8 sorts as its code points do.
    if (character >= "\u2000" && character <= "\u200B") return true;
    static constexpr std::array<std::string_view, 8> others{"\u00A0", "\u202F", "\u205F", "\u2060",
                                                            "\u3000", "\uFE0E", "\uFE0F", "\uFEFF"};
    return std::ranges::find(others, character) != others.end();
}

std::string_view trim_left_blanks(std::string_view text) {
    while (!text.empty() && is_blank(first_character(text))) take_character(text);
    return text;
}

std::string_view trim_blanks(std::string_view text) {
    text = trim_left_blanks(text);
    for (std::size_t last = text.size(); last-- > 0;) {
        if (continues_character(text[last])) continue;
        if (!is_blank(text.substr(last))) break;
        text = text.substr(0, last);
    }
    return text;
}

std::string_view take_word(std::string_view& text, std::string_view separators) {
    while (!text.empty() && starts_with_separator(text, separators)) take_character(text);
    const std::string_view start = text;
    while (!text.empty() && !starts_with_separator(text, separators)) take_character(text);
    return start.substr(0, offset_in(start, text));
}

std::string_view take_line(std::string_view& text) {
    const std::string_view start = text;
    while (!text.empty() && !ends_line(first_character(text))) take_character(text);
    const std::string_view line = start.substr(0, offset_in(start, text));
    if (text.starts_with("\r\n")) text.remove_prefix(1);
    if (!text.empty()) take_character(text);
    return line;
}

TextPlace place_in(std::string_view whole, std::string_view part) {
    TextPlace place;
    for (std::string_view rest = whole;; ++place.line) {
        const std::string_view line = take_line(rest);
        if (part.data() <= line.data() + line.size() || line.data() == rest.data()) {
            place.column += count_characters(line.substr(0, offset_in(line, part)));
            return place;
        }
    }
}

}  // namespace pegd::text
