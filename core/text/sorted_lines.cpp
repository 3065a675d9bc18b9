#include "core/text/sorted_lines.hpp"

#include <algorithm>

#include "core/text/fault.hpp"
#include "core/text/jump_list.hpp"
#include "core/text/readers/margins.hpp"
#include "core/text/readers/readers.hpp"
#include "core/text/readers/source_code.hpp"
#include "core/words/strings.hpp"

namespace pegd::text {
namespace {

bool is_fence(std::string_view line) {
    return line.starts_with("```") || line.starts_with("~~~");
}

/// Empty unless the line has nothing but numbers of one or two digits.
std::vector<int> numbers_in(std::string_view line) {
    std::vector<int> numbers;
    for (std::string_view word; !(word = take_word(line, ",x")).empty();) {
        if (word.size() > 2 || !holds_only(word, "0123456789")) return {};
        numbers.push_back(std::stoi(std::string(word)));
    }
    return numbers;
}

/// Each line of jumps becomes a header without a key, or goes on with the one before it.
void take_jump_lines(SourceLines& lines, std::vector<Header>& headers) {
    // No game takes more, and junk would take quadratic time.
    constexpr std::size_t most_jump_lines = 1000;
    constexpr std::size_t most_bytes_joined = 2048;
    if (lines.size() > most_jump_lines) return;
    std::erase_if(lines, [&](std::string_view whole) {
        const std::string_view line = trim_blanks(whole);
        const auto after = std::ranges::find_if(
            headers, [&](const Header& header) { return comes_before(line, header.key); });
        if (after != headers.begin() && after[-1].kind == Header::Kind::jumps) {
            std::string_view& above = after[-1].value;
            const std::string_view both = span_of(above, line);
            if (both.size() <= most_bytes_joined && run_goes_on(above, line) &&
                is_jump_list(both)) {
                above = both;
                return true;
            }
        }
        if (!is_jump_list(line)) return false;
        headers.insert(after, {Header::Kind::jumps, line.substr(0, 0), line});
        return true;
    });
}

/// The line before the first row, if it has one or two numbers and is unlike a row.
std::string_view take_size_line(SourceLines& lines, const Legend& legend) {
    const auto first =
        std::ranges::find_if_not(lines, [&](auto line) { return is_prose(line, legend); });
    if (lines.end() - first < 2) return {};
    const std::string_view line = trim_blanks(*first);
    const std::size_t count = numbers_in(line).size();
    if (count == 0 || count > 2 || count == numbers_in(first[1]).size()) return {};
    if (line != "1" && (holds_only(line, "01 ,x") || line == "1 2")) return {};
    lines.erase(first);
    return line;
}

}  // namespace

bool is_comment(std::string_view line, const Legend& legend) {
    if (!line.starts_with('#')) return false;
    if (line.find('#', 1) == std::string_view::npos && !legend.defines("#")) return true;
    bool has_hole = legend.meaning("#") == Content::peg;
    for (std::string_view word; !(word = take_word(line, "#,;")).empty();) {
        if (!legend.spells(word)) return true;
        // As in "# ***** #".
        const bool is_ornament = word.size() >= 3 && holds_only(word, "*.");
        if (is_ornament && !legend.defines("#")) continue;
        has_hole = has_hole || !holds_only(word, "-");
    }
    return !has_hole;
}

SortedLines::SortedLines(std::string_view whole, Legend assumed)
    : text(whole), legend(std::move(assumed)) {
    bool has_title = false;
    for (std::string_view rest = text; !rest.empty();) {
        const auto header = Header::read(take_line(rest));
        if (!header) continue;
        if (header->kind == Header::Kind::title && std::exchange(has_title, true))
            throw TextFault(Message{"text.many-puzzles"}, header->key);
        if (header->kind == Header::Kind::legend) legend = Legend(header->value);
        if (header->kind == Header::Kind::grid) lattice = read_grid(header->value);
    }
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = take_line(rest);
        const std::string_view bare = trim_blanks(line);
        if (bare.empty() || is_fence(bare)) continue;
        if (is_comment(bare, legend)) {
            comments.push_back(bare);
        } else if (const auto header = Header::read(line)) {
            headers.push_back(*header);
        } else {
            others.push_back(line);
        }
    }
}

bool SortedLines::unwrap() {
    const SourceLines before = others;
    take_jump_lines(others, headers);
    size_line = take_size_line(others, legend);
    if (auto literal = read_literal(others)) {
        others = std::move(literal->lines);
        comments.insert(comments.end(), literal->remarks.begin(), literal->remarks.end());
    }
    return others != before;
}

RawBoard SortedLines::board() const {
    const auto is_standard = [](std::string_view line) { return holds_only(line, "o.*@-/ "); };
    // Only to save time: a pack has thousands of these, and no other reader would take one.
    const bool has_row = !others.empty() && trim_blanks(others.front()).size() > 1;
    if (has_row && std::ranges::all_of(others, is_standard))
        return read_drawing(others, legend, lattice);
    // The pane goes first, because its title and its notes can look like any other form.
    if (auto raw = read_pane(others, legend)) return std::move(*raw);
    if (auto raw = read_saved_game(others)) return std::move(*raw);
    if (auto raw = read_game_id(others)) return std::move(*raw);
    if (auto raw = read_table(others, legend)) {
        if (lattice == Lattice::triangular) raw->push_left();
        return std::move(*raw);
    }
    return read_drawing(others, legend, lattice);
}

void check_size(std::string_view size_line, int rows_drawn, int columns) {
    const std::vector<int> size = numbers_in(size_line);
    const auto fits = [&](int high, int wide) { return high == rows_drawn && wide >= columns; };
    const bool agrees = size.size() == 1
                            ? size[0] == 1 || (size[0] == rows_drawn && size[0] == columns)
                            : size.empty() || fits(size[0], size[1]) || fits(size[1], size[0]);
    if (!agrees) throw TextFault::quoting("text.unclear-numbers", size_line);
}

}  // namespace pegd::text
