#include "core/text/quoting.hpp"

#include <charconv>

#include "core/text/fault.hpp"
#include "core/text/scanning.hpp"

namespace pegd::text {
namespace {

constexpr std::string_view opening = "$'";
constexpr std::string_view escaped_characters = "\n\r\t\\'";
constexpr std::string_view escape_letters = "nrt\\'";
constexpr std::size_t hex_digits = 4;

/// A compact escape is `\^` and one of these, which stands for the unprintable character in the
/// same place of the list below. Neither may ever change.
constexpr std::string_view compact_letters =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&*+,-./:;<=>?";

const std::u32string& unprintables() {
    static const std::u32string all = [] {
        std::u32string list;
        for (char32_t c = 0; c < 0xA0; c = c == 0x1F ? 0x7F : c + 1) list += c;
        return list.append({0x61C, 0x200E, 0x200F, 0x2028, 0x2029, 0x202A, 0x202B, 0x202C, 0x202D,
                            0x202E, 0x2066, 0x2067, 0x2068, 0x2069});
    }();
    return all;
}

bool is_quoted(std::string_view typed) {
    return typed.size() > opening.size() && typed.starts_with(opening) && typed.ends_with('\'');
}

std::string escape_of(std::string_view character, Escapes escapes) {
    const auto letter = escaped_characters.find(character);
    if (letter != std::string_view::npos) return {'\\', escape_letters[letter]};
    if (sanitize_for_display(character) == character) return std::string(character);
    const char32_t code_point = to_code_points(character).front();
    if (const auto at = unprintables().find(code_point);
        escapes == Escapes::compact && at < compact_letters.size()) {
        return {'\\', '^', compact_letters[at]};
    }
    std::string escape = "\\u";
    for (int shift = 12; shift >= 0; shift -= 4)
        escape += "0123456789abcdef"[code_point >> shift & 0xF];
    return escape;
}

/// Removes the escape that `text` starts with, and returns what it stands for.
std::string take_escape(std::string_view& text) {
    const std::string_view start = text;
    text.remove_prefix(1);
    const std::string_view letter = text.empty() ? text : take_character(text);
    if (const auto at = escape_letters.find(letter); letter.size() == 1 && at != letter.npos)
        return {escaped_characters[at]};
    if (const auto at = compact_letters.find(text.substr(0, 1));
        letter == "^" && !text.empty() && at != letter.npos) {
        text.remove_prefix(1);
        return to_utf8(unprintables().substr(at, 1));
    }
    if (letter == "u" && text.size() >= hex_digits) {
        unsigned code_point = 0;
        const char* end = text.data() + hex_digits;
        const bool is_hex = std::from_chars(text.data(), end, code_point, 16).ptr == end;
        if (is_hex && (code_point < 0xD800 || code_point > 0xDFFF)) {
            text.remove_prefix(hex_digits);
            return to_utf8(std::u32string(1, code_point));
        }
    }
    throw TextFault::quoting("text.bad-escape", start.substr(0, offset_in(start, text)));
}

}  // namespace

std::string quoted(std::string_view text, Escapes escapes) {
    std::string typed(opening);
    while (!text.empty()) typed += escape_of(take_character(text), escapes);
    return typed + '\'';
}

std::string quoted_if_needed(std::string_view text, Escapes escapes) {
    const bool plain =
        trim_blanks(text) == text && sanitize_for_display(text) == text && !is_quoted(text);
    return plain ? std::string(text) : quoted(text, escapes);
}

std::string unquoted(std::string_view typed) {
    if (!is_quoted(typed)) return std::string(typed);
    std::string_view rest = typed.substr(opening.size(), typed.size() - opening.size() - 1);
    std::string text;
    while (!rest.empty())
        text += rest.starts_with('\\') ? take_escape(rest) : std::string(take_character(rest));
    return text;
}

}  // namespace pegd::text
