#include "core/text/readers/rows.hpp"

#include <algorithm>

#include "core/text/fault.hpp"
#include "core/text/readers/margins.hpp"
#include "core/words/strings.hpp"

namespace pegd::text {
namespace {

/// Far more than a board has, so that junk is refused before it takes up memory.
constexpr std::size_t most_rows = 1000;

/// A line that is there for looks, unless the legend makes holes of its signs. Even then, one
/// that is as long as the words above it underlines them.
bool is_rule(std::string_view line, std::string_view above, const Legend& legend) {
    line = trim_blanks(line);
    if (line.size() < 3 || !holds_only(line, "-=_+")) return false;
    const bool has_holes = legend.spells(line) && std::ranges::any_of(line, [&](const char& sign) {
                               return legend.meaning({&sign, 1}) != Content::no_hole;
                           });
    return !has_holes ||
           (count_characters(trim_blanks(above)) == line.size() && is_prose(above, legend));
}

/// Spaces before a line's first row may be gaps in that row or the indentation of the line.
/// They are taken for gaps unless they push the row out past all the others, and something
/// else speaks against gaps: dashes, a tab, their number, or a rectangle that they would spoil.
void settle_indentation(SourceLines& rows, std::string_view line) {
    const std::string_view bare = trim_left_blanks(rows.front());
    const std::size_t indentation = count_characters(rows.front()) - count_characters(bare);
    std::size_t widest = 0;
    for (std::size_t i = 1; i < rows.size(); ++i) {
        widest = std::max(widest, count_characters(rows[i]));
    }
    if (indentation == 0 || indentation + count_characters(trim_blanks(bare)) <= widest) return;
    const bool gaps_are_dashes = line.find('-') != std::string_view::npos;
    if (!gaps_are_dashes && indentation < widest && !line.starts_with('\t')) {
        const bool rectangle_without_them =
            std::all_of(rows.begin() + 1, rows.end(), [&](std::string_view row) {
                return count_characters(row) == count_characters(bare) &&
                       trim_left_blanks(row) == row;
            });
        if (!rectangle_without_them) return;
        throw TextFault(Message{"text.unclear-indentation"}, first_character(line));
    }
    rows.front() = bare;
}

/// The rows of "o../.oo/.o*", or of "o . . / . o o / . o *".
SourceLines split_at_slashes(std::string_view line) {
    if (std::ranges::count(line, '/') > std::ptrdiff_t{most_rows}) {
        throw TextFault::past_limit("text.too-tall", grid_size, line);
    }
    SourceLines rows = split(line, '/');
    std::erase_if(rows, [](std::string_view row) { return trim_blanks(row).empty(); });
    if (rows.size() < 2) return rows;
    const auto size_of = [](std::string_view row) { return count_characters(row); };
    bool padded = true;
    bool equal = true;
    for (std::size_t i = 1; i < rows.size(); ++i) {
        padded = padded && rows[i - 1].ends_with(' ') && rows[i].starts_with(' ');
        equal = equal && size_of(rows[i]) == size_of(rows.front());
    }
    if (padded && equal && trim_blanks(rows.front()).find(' ') == std::string_view::npos) {
        throw TextFault(Message{"text.unclear-indentation"}, rows[1].substr(0, 1));
    }
    for (std::size_t i = 1; padded && i < rows.size(); ++i) rows[i].remove_prefix(1);
    settle_indentation(rows, line);
    return rows;
}

/// Tabs can only indent rows alike, since nobody knows how wide they are.
void skip_tabs(std::vector<Row>& rows) {
    std::optional<std::ptrdiff_t> usual_tabs;
    for (Row& row : rows) {
        const std::string_view symbols = trim_left_blanks(row.symbols);
        if (symbols.empty()) continue;
        const std::string_view indentation = row.symbols.substr(0, offset_in(row.symbols, symbols));
        const auto tabs = std::ranges::count(indentation, '\t');
        if (tabs != usual_tabs.value_or(tabs)) {
            throw TextFault(Message{"text.uneven-tabs"}, first_character(row.symbols));
        }
        usual_tabs = tabs;
        if (tabs > 0) row = {row.symbols.substr(indentation.rfind('\t') + 1), 0};
    }
}

void skip_numbers(std::span<const RowStart> starts, std::vector<Row>& rows) {
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const std::string_view whole = rows[i].symbols;
        rows[i] = {starts[i].rest, cell_width(whole.substr(0, offset_in(whole, starts[i].rest)))};
    }
    // If "9 o" leaves no room for a second digit, then "10 o" is in line with it.
    const int shortest = std::ranges::min(rows, {}, &Row::offset).offset;
    const bool unpadded = std::ranges::any_of(rows, [&](const Row& row) {
        return row.offset == shortest && row.symbols.find_first_not_of(' ') == 1;
    });
    for (Row& row : rows) row.offset = unpadded ? 0 : row.offset;
}

/// Not "3 easy jumps", but "Row 3: o . ." in spite of its word.
bool is_numbered_row(std::string_view line, const Legend& legend) {
    auto [label, rest] = start_of(line);
    return row_number(label) && legend.spells(take_word(rest));
}

/// The board's lines, from the first to the last. Words between them are left for the reader to
/// stumble over.
SourceLines board_lines(const SourceLines& lines, const Legend& legend, Rows& found) {
    const auto is_for_looks = [&](const std::string_view& line) {
        return is_rule(line, &line == lines.data() ? "" : (&line)[-1], legend);
    };
    const auto is_margin = [&](const std::string_view& line) {
        if (is_for_looks(line) || count_headings(line, legend) > 0) return true;
        return is_prose(line, legend) && !is_numbered_row(line, legend);
    };
    auto first = std::ranges::find_if_not(lines, is_margin);
    auto last = std::find_if_not(lines.rbegin(), std::reverse_iterator(first), is_margin).base();
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        if ((line >= first && line < last) || is_for_looks(*line)) continue;
        if (const int headings = count_headings(*line, legend); headings > 0) {
            found.headings = headings;
        } else {
            found.prose.push_back(trim_blanks(*line));
        }
    }
    return {first, last};
}

}  // namespace

Rows find_rows(const SourceLines& lines, const Legend& legend) {
    Rows found;
    std::vector<RowStart> starts;
    for (const std::string_view line : board_lines(lines, legend, found)) {
        for (const std::string_view row : split_at_slashes(line)) {
            if (starts.size() == most_rows)
                throw TextFault::past_limit("text.too-tall", grid_size, row);
            found.rows.push_back({row});
            starts.push_back(start_of(row));
        }
    }
    found.numbered = are_numbered(starts, legend);
    if (found.numbered) skip_numbers(starts, found.rows);
    skip_tabs(found.rows);
    return found;
}

}  // namespace pegd::text
