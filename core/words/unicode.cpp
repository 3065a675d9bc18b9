#include "core/words/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>

#include "core/words/ambiguous_width.hpp"

namespace pegd {
namespace {

constexpr char32_t replacement_character = 0xFFFD;

/// Most of every pane is, and needs no table.
bool is_printable_ascii(char32_t c) {
    return c >= U' ' && c <= U'~';
}

/// Removes the first code point from `text`, which must not be empty.
char32_t take_code_point(std::string_view& text) {
    if (const char32_t first = static_cast<unsigned char>(text.front());
        is_printable_ascii(first)) {
        text.remove_prefix(1);
        return first;
    }
    utf8proc_int32_t code_point = 0;
    const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       static_cast<utf8proc_ssize_t>(text.size()), &code_point);
    text.remove_prefix(size > 0 ? size : 1);
    return size > 0 ? static_cast<char32_t>(code_point) : replacement_character;
}

utf8proc_category_t category_of(char32_t code_point) {
    return utf8proc_category(static_cast<utf8proc_int32_t>(code_point));
}

bool is_ambiguous(char32_t code_point) {
    const auto* range =
        std::ranges::lower_bound(ambiguous_width_ranges, code_point, {}, &CodePointRange::last);
    return range != std::end(ambiguous_width_ranges) && range->first <= code_point;
}

/// Trigrams, hexagrams and their like, which Unicode 16 made wide.
bool was_widened(char32_t c) {
    return (c >= 0x2630 && c <= 0x2637) || (c >= 0x268A && c <= 0x268F) ||
           (c >= 0x4DC0 && c <= 0x4DFF) || (c >= 0x1D300 && c <= 0x1D37F);
}

bool breaks_or_tabs(char32_t c) {
    return (c >= U'\t' && c <= U'\r') || c == 0x85 || c == 0x2028 || c == 0x2029;
}

bool reorders_text(char32_t c) {
    return c == 0x61C || c == 0x200E || c == 0x200F || (c >= 0x202A && c <= 0x202E) ||
           (c >= 0x2066 && c <= 0x2069);
}

}  // namespace

std::u32string to_code_points(std::string_view utf8) {
    std::u32string code_points;
    while (!utf8.empty()) code_points += take_code_point(utf8);
    return code_points;
}

std::string to_utf8(std::u32string_view code_points) {
    std::string utf8;
    for (const char32_t code_point : code_points) {
        std::array<utf8proc_uint8_t, 4> bytes{};
        const auto size =
            utf8proc_encode_char(static_cast<utf8proc_int32_t>(code_point), bytes.data());
        utf8.append(bytes.begin(), bytes.begin() + size);
    }
    return utf8;
}

bool is_utf8(std::string_view bytes) {
    return to_utf8(to_code_points(bytes)) == bytes;
}

int length_in(Encoding encoding, std::string_view utf8) {
    if (encoding == Encoding::utf8) return static_cast<int>(utf8.size());
    int units = 0;
    while (!utf8.empty()) units += take_code_point(utf8) > 0xFFFF ? 2 : 1;
    return units;
}

int cell_width(char32_t code_point, int ambiguous_width) {
    if (is_printable_ascii(code_point)) return 1;
    if (ambiguous_width != 1 && is_ambiguous(code_point)) return ambiguous_width;
    // A mark that was saved must stay one, whichever utf8proc the next daemon is built with.
    if (was_widened(code_point)) return 1;
    // utf8proc gives vowel signs such as ા no width, but editors give them a cell.
    if (category_of(code_point) == UTF8PROC_CATEGORY_MC) return 1;
    return utf8proc_charwidth(static_cast<utf8proc_int32_t>(code_point));
}

int cell_width(std::string_view utf8, int ambiguous_width) {
    int cells = 0;
    while (!utf8.empty()) cells += cell_width(take_code_point(utf8), ambiguous_width);
    return cells;
}

bool has_disputed_width(char32_t c) {
    return was_widened(c) || c >= 0x1F000;
}

bool has_spacing_marks(std::string_view utf8) {
    while (!utf8.empty()) {
        const char32_t c = take_code_point(utf8);
        if (!is_printable_ascii(c) && category_of(c) == UTF8PROC_CATEGORY_MC) return true;
    }
    return false;
}

std::size_t first_grapheme_size(std::string_view utf8) {
    if (utf8.empty()) return 0;
    std::string_view rest = utf8;
    auto previous = static_cast<utf8proc_int32_t>(take_code_point(rest));
    utf8proc_int32_t state = 0;
    while (!rest.empty()) {
        std::string_view ahead = rest;
        const auto next = static_cast<utf8proc_int32_t>(take_code_point(ahead));
        if (utf8proc_grapheme_break_stateful(previous, next, &state)) break;
        previous = next;
        rest = ahead;
    }
    return utf8.size() - rest.size();
}

bool is_one_cell_character(std::string_view utf8) {
    if (utf8.empty()) return false;
    const char32_t code_point = take_code_point(utf8);
    const auto category = category_of(code_point);
    const bool letter = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
    const bool sign = category >= UTF8PROC_CATEGORY_ND && category <= UTF8PROC_CATEGORY_SO;
    return utf8.empty() && (letter || sign) && cell_width(code_point) == 1;
}

bool is_white_space(std::string_view utf8) {
    while (!utf8.empty()) {
        const char32_t c = take_code_point(utf8);
        if (!breaks_or_tabs(c) && category_of(c) != UTF8PROC_CATEGORY_ZS) return false;
    }
    return true;
}

bool is_control(char32_t c) {
    return breaks_or_tabs(c) || category_of(c) == UTF8PROC_CATEGORY_CC || reorders_text(c);
}

std::string sanitize_for_display(std::string_view utf8) {
    if (std::ranges::all_of(utf8, is_printable_ascii)) return std::string(utf8);
    std::u32string text = to_code_points(utf8);
    for (char32_t& c : text) {
        if (is_control(c)) c = breaks_or_tabs(c) ? U' ' : U'?';
    }
    return to_utf8(text);
}

std::string excerpt(std::string_view utf8) {
    constexpr int most_code_points = 40;
    std::string_view rest = utf8;
    for (int i = 0; i < most_code_points && !rest.empty(); ++i) take_code_point(rest);
    return sanitize_for_display(utf8.substr(0, utf8.size() - rest.size())) +
           (rest.empty() ? "" : "...");
}

}  // namespace pegd
