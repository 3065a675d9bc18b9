#include "core/text/readers/margins.hpp"

#include <algorithm>
#include <set>

#include "core/text/fault.hpp"
#include "core/text/headers.hpp"
#include "core/words/strings.hpp"

namespace pegd::text {
namespace {

/// Letters of any script count. From U+2000 to U+2BFF there are only signs and shapes.
bool is_letter(std::string_view character) {
    if (character.size() == 1) return is_ascii_letter(character.front());
    return character >= "À" && (character < "\u2000" || character > "\u2BFF");
}

bool starts_like_a_row(std::string_view line, const Legend& legend) {
    const std::string_view first = take_word(line, "/");
    const std::string_view second = take_word(line, "/");
    const bool is_ornament =
        holds_only(first, "-*") && (first.size() >= 2 && !legend.spells(second));
    // A sentence may start with the hole o11.
    if (is_ornament || Hole::is_name(first) || !legend.spells(first)) return false;
    // "1 easy puzzle" and "* a point" start with symbols too, but not with these.
    return holds_only(first, "o.@●○") || count_characters(first) >= 3 || legend.spells(second);
}

std::optional<int> small_number(std::string_view digits) {
    constexpr std::string_view gujarati = "૦૧૨૩૪૫૬૭૮૯";
    if (digits.empty() || count_characters(digits) > 2) return std::nullopt;
    int number = 0;
    while (!digits.empty()) {
        const std::string_view digit = take_character(digits);
        auto value = std::string_view("0123456789").find(digit);
        if (const auto at = gujarati.find(digit); at != digit.npos) value = at / digit.size();
        if (value == std::string_view::npos) return std::nullopt;
        number = number * 10 + static_cast<int>(value);
    }
    return number;
}

/// Returns the one word of a label that is not among `names`, or "" if there are more.
std::string_view key_word(std::string_view label, std::string_view names) {
    std::string_view key;
    for (std::string_view word; !(word = take_word(label, ":)|")).empty();) {
        if (is_among(ascii_lower(word), names)) continue;
        if (!key.empty()) return {};
        key = word;
    }
    return key;
}

}  // namespace

bool is_prose(std::string_view line, const Legend& legend) {
    // "PPHP" is a row, but "Hop" is a word.
    const std::string_view start = trim_left_blanks(line).substr(0, 2);
    const bool is_capitalised = start.size() == 2 && holds_only(start.substr(0, 1), "PHE") &&
                                holds_only(start.substr(1), "oxphe") &&
                                !legend.meaning(start.substr(0, 1));
    if ((legend.draws(line) && !is_capitalised) || starts_like_a_row(line, legend)) return false;
    std::set<std::string_view> foreign_letters;
    bool has_word = false;
    for (std::string_view previous = " "; !line.empty();) {
        const std::string_view character = take_character(line);
        if (is_letter(character) && !legend.meaning(character)) foreign_letters.insert(character);
        if (is_letter(previous) && is_letter(character)) {
            has_word = true;
            // "Box" and "Zoo" have only one letter that is not a symbol.
            const bool capital = previous >= "A" && previous <= "Z" && !legend.meaning(previous);
            if (capital && character >= "a") return true;
        }
        if (has_word && foreign_letters.size() >= 2) return true;
        previous = character;
    }
    return false;
}

std::optional<int> row_number(std::string_view label) {
    // Every row of a board is asked about, and few have a digit or a Gujarati letter.
    const auto may_count = [](char byte) { return (byte >= '0' && byte <= '9') || byte == '\xE0'; };
    if (std::ranges::none_of(label, may_count)) return std::nullopt;
    const std::string_view number = key_word(label, " row પંક્તિ હરોળ ");
    return small_number(number.ends_with('.') ? number.substr(0, number.size() - 1)
                                              : plain_symbol(number));
}

std::optional<int> column_number(std::string_view label) {
    const std::string key = ascii_lower(key_word(label, " column col કૉલમ કોલમ સ્તંભ "));
    if (key.size() == 1 && is_ascii_letter(key.front())) return key.front() - 'a' + 1;
    return small_number(key);
}

int count_headings(std::string_view line, const Legend& legend) {
    const bool compact =
        !holds_any(trim_blanks(line), " \t") && ascii_lower(trim_blanks(line)).starts_with("ab");
    int count = 0;
    int previous = 0;
    bool could_be_row = true;
    if (line == "0 1 2") return 0;  // A row of three digits must not be lost.
    for (line = trim_blanks(line); !line.empty(); ++count) {
        const std::string_view label = compact ? take_character(line) : take_word(line, "|");
        if (label.empty()) break;
        const int number = column_number(label).value_or(-1);
        if (number != previous + 1 && (count != 0 || number != 0)) return 0;
        previous = number;
        could_be_row = could_be_row && legend.spells(label);
    }
    return could_be_row ? 0 : count;
}

RowStart start_of(std::string_view row) {
    const std::string_view whole = row;
    const std::string_view first = take_word(row, "|");
    if (!row_number(first)) {
        std::string_view ahead = row;
        const std::string_view second = take_word(ahead, "|");
        if (row_number({first.data(), second.data() + second.size()})) row = ahead;
    }
    const std::string_view label = trim_blanks(whole.substr(0, offset_in(whole, row)));
    if (trim_left_blanks(row).starts_with('|')) row = trim_left_blanks(row).substr(1);
    return {label, row};
}

bool are_numbered(std::span<const RowStart> rows, const Legend& legend) {
    const bool counts_from_zero = !rows.empty() && row_number(rows.front().label) == 0;
    int expected = counts_from_zero ? 0 : 1;
    std::optional<TextFault> out_of_turn;
    bool has_long_label = false;
    bool has_high_label = false;
    bool has_other_digits = false;
    // Whether some peg is drawn with a symbol other than the digit 1.
    bool has_other_pegs = false;
    for (const auto& [label, rest] : rows) {
        const auto number = row_number(label);
        has_long_label =
            has_long_label || (number && !legend.is_symbol(label) && !legend.spells(label));
        has_high_label = has_high_label || (number > 1 && !legend.meaning(label));
        has_other_digits = has_other_digits || holds_any(rest, "0123456789");
        for (std::string_view cells = rest; !has_other_pegs && !cells.empty();) {
            const std::string_view symbol = take_character(cells);
            has_other_pegs =
                symbol != "1" && (legend.meaning(symbol) == Content::peg || is_letter(symbol));
        }
        if (number != expected && !out_of_turn)
            out_of_turn = TextFault(Message{"text.row-number"}.with("number", expected), label);
        ++expected;
    }
    if (!out_of_turn) return has_long_label || has_high_label || has_other_pegs;
    // Among rows that are all digits, "2" or "22" at the start of a row is just more cells.
    if (has_other_pegs && !has_other_digits && (has_long_label || has_high_label))
        throw TextFault(*out_of_turn);
    return false;
}

void require_one_board(const RawBoard& raw) {
    const std::vector<Cell>& cells = raw.cells;
    SourceLines parted;
    std::size_t row_ends = 0;
    for (std::size_t i = 1; i < cells.size(); ++i) {
        if (cells[i].row == cells[i - 1].row) continue;
        ++row_ends;
        std::string_view between = span_of(cells[i - 1].source, cells[i].source);
        bool parts = false;
        for (take_line(between); !between.empty() && !parts;) {
            const std::string_view line = take_line(between);
            const auto header = Header::read(line);
            parts = trim_blanks(line).empty() || (header && header->kind == Header::Kind::title);
        }
        if (parts) parted.push_back(cells[i].source);
    }
    if (!raw.is_numbered && !parted.empty() && (row_ends == 1 || parted.size() < row_ends))
        throw TextFault(Message{"text.two-boards"}, parted.front());
}

}  // namespace pegd::text
