#include <algorithm>
#include <limits>
#include <numeric>

#include "core/text/fault.hpp"
#include "core/text/readers/margins.hpp"
#include "core/text/readers/readers.hpp"
#include "core/words/strings.hpp"

namespace pegd::text {
namespace {

/// A row of a drawing, without its number.
struct Row {
    std::string_view symbols;
    /// How far to the right `symbols` starts.
    int offset = 0;
};

/// Splits "o../.oo/.o*" or "o . . / . o o / . o *" into rows.
SourceLines split_at_slashes(std::string_view line) {
    if (std::ranges::count(line, '/') > std::ptrdiff_t{most_lines})
        throw TextFault::past_limit("text.too-tall", grid_size, line);
    SourceLines rows = split(line, '/');
    std::erase_if(rows, [](std::string_view row) { return trim_blanks(row).empty(); });
    if (rows.size() < 2) return rows;
    const std::string_view bare = trim_left_blanks(rows.front());
    bool is_padded = true;
    bool are_equal = true;
    for (std::size_t i = 1; i < rows.size(); ++i) {
        is_padded = is_padded && rows[i - 1].ends_with(' ') && rows[i].starts_with(' ');
        are_equal = are_equal && count_characters(rows[i]) == count_characters(rows.front());
    }
    if (is_padded && are_equal && !holds_any(trim_blanks(bare), " "))
        throw TextFault(Message{"text.unclear-indentation"}, rows[1].substr(0, 1));
    std::size_t widest = 0;
    bool is_rectangle = true;
    for (std::string_view& row : std::span(rows).subspan(1)) {
        if (is_padded) row.remove_prefix(1);
        widest = std::max(widest, count_characters(row));
        is_rectangle = is_rectangle && count_characters(row) == count_characters(bare) &&
                       trim_left_blanks(row) == row;
    }
    // Spaces before the first row are gaps, unless they push it out past all the other rows. Then
    // they are indentation if gaps are drawn as dashes, or if they are too wide to be gaps.
    const std::size_t indentation = count_characters(rows.front()) - count_characters(bare);
    if (indentation == 0 || indentation + count_characters(trim_blanks(bare)) <= widest)
        return rows;
    if (holds_any(line, "-") || indentation >= widest || line.starts_with('\t')) {
        rows.front() = bare;
    } else if (is_rectangle) {
        throw TextFault(Message{"text.unclear-indentation"}, first_character(line));
    }
    return rows;
}

/// Returns the lines from the first row to the last, and sorts the others into `prose` and
/// `headings`. Words between two rows are left in, so that they are refused.
SourceLines board_lines(const SourceLines& lines, const Legend& legend, SourceLines& prose,
                        int& headings) {
    const auto is_ruled = [](std::string_view line) {
        return line.size() >= 3 && (holds_only(line, "-=_+") || holds_only(line, "*"));
    };
    std::size_t widest = 0;
    bool is_spaced = false;
    const bool has_ruled = std::ranges::any_of(lines, is_ruled, trim_blanks);
    for (const std::string_view line : std::span(lines).first(has_ruled ? lines.size() : 0)) {
        if (is_ruled(trim_blanks(line)) ||
            !(legend.draws(line) || row_number(start_of(line).label)))
            continue;
        widest = std::max(widest, count_characters(line));
        is_spaced = is_spaced || holds_any(trim_blanks(line), " ");
    }
    // A line such as "-----" or "+---+" is there for looks, unless it fits in with the rows.
    const auto is_for_looks = [&](const std::string_view& line) {
        const std::string_view bare = trim_blanks(line);
        if (!is_ruled(bare)) return false;
        const bool stands_out = is_spaced || (widest > 0 && bare.size() > widest);
        if (bare.front() == '*' && stands_out && !legend.definition("*"))
            throw TextFault::quoting("text.unclear-ornament", bare.substr(0, 1));
        const std::string_view above = &line == lines.data() ? "" : trim_blanks((&line)[-1]);
        const bool underlines = count_characters(above) == bare.size() && is_prose(above, legend);
        return bare.front() != '*' && (stands_out || underlines || !legend.draws(bare));
    };
    const auto is_margin = [&](const std::string_view& line) {
        if (is_for_looks(line) || count_headings(line, legend) > 0) return true;
        if (!is_prose(line, legend)) return false;
        // "3 easy jumps" is prose, but "Row 3: o . ." is a row in spite of its word.
        auto [label, rest] = start_of(line);
        return !row_number(label) || !legend.draws(take_word(rest));
    };
    const auto first = std::ranges::find_if_not(lines, is_margin);
    const auto last =
        std::find_if_not(lines.rbegin(), std::reverse_iterator(first), is_margin).base();
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        if ((line >= first && line < last) || is_for_looks(*line)) continue;
        const int count = count_headings(*line, legend);
        if (count > 0) headings = count;
        if (count == 0) prose.push_back(trim_blanks(*line));
    }
    return {first, last};
}

/// Splits lines into rows, and takes off the numbers and the tabs that the rows start with.
std::vector<Row> rows_in(const SourceLines& lines, const Legend& legend, RawBoard& raw) {
    std::vector<Row> rows;
    std::vector<RowStart> starts;
    for (const std::string_view line : lines) {
        for (const std::string_view row : split_at_slashes(line)) {
            if (rows.size() == most_lines)
                throw TextFault::past_limit("text.too-tall", grid_size, row);
            rows.push_back({row});
            starts.push_back(start_of(row));
        }
    }
    if (are_numbered(starts, legend)) {
        raw.is_numbered = true;
        // If "9 o" leaves no room for a second digit, then "10 o" is in line with it.
        bool is_padded = true;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const std::string_view whole = rows[i].symbols;
            rows[i] = {starts[i].rest,
                       cell_width(whole.substr(0, offset_in(whole, starts[i].rest)))};
            is_padded = is_padded && (rows[i].offset > rows[0].offset ||
                                      rows[i].symbols.find_first_not_of(' ') != 1);
        }
        for (Row& row : rows) row.offset = is_padded ? row.offset : 0;
    }
    // Tabs can only indent all rows alike, since nobody knows how wide a tab is.
    std::optional<std::ptrdiff_t> usual_tabs;
    for (Row& row : rows) {
        const std::size_t indentation = offset_in(row.symbols, trim_left_blanks(row.symbols));
        if (indentation == row.symbols.size()) continue;
        const auto tabs = std::ranges::count(row.symbols.substr(0, indentation), '\t');
        if (tabs != std::exchange(usual_tabs, tabs).value_or(tabs))
            throw TextFault(Message{"text.uneven-tabs"}, first_character(row.symbols));
        if (tabs > 0) row = {row.symbols.substr(row.symbols.rfind('\t', indentation) + 1), 0};
    }
    return rows;
}

/// Returns how many characters apart the columns are. Spaces can also be gaps in a board. But if no
/// two symbols would then be neighbours, a row of three or the headings show that they are not.
int column_step(const std::vector<Cell>& cells, int width, int headings) {
    int narrowest = std::numeric_limits<int>::max();
    int common_step = 0;
    std::string_view odd_one;
    std::string_view third_in_row;
    for (std::size_t i = 1; i < cells.size(); ++i) {
        const auto& [row, column, source, content] = cells[i];
        if (cells[i - 1].row == row) narrowest = std::min(narrowest, column - cells[i - 1].column);
        if (i >= 2 && cells[i - 2].row == row && third_in_row.empty()) third_in_row = source;
        if ((column - cells[0].column) % 2 != 0 && odd_one.empty()) odd_one = source;
        common_step = std::gcd(common_step, column - cells[0].column);
    }
    if (narrowest == 2 && !odd_one.empty())
        throw TextFault(Message{"text.uneven-spacing"}, odd_one);
    const bool is_shown =
        headings > 0 ? width == common_step * (headings - 1) : !third_in_row.empty();
    if (common_step > 2 && is_shown) return common_step;
    if (narrowest > 2 && !third_in_row.empty())
        throw TextFault(Message{"text.wide-spacing"}, third_in_row);
    return odd_one.empty() ? 2 : 1;
}

}  // namespace

RawBoard read_drawing(const SourceLines& lines, const Legend& legend,
                      std::optional<Lattice> lattice) {
    RawBoard raw;
    int headings = 0;
    int row = 0;
    const SourceLines drawn = board_lines(lines, legend, raw.prose, headings);
    // At first a cell's column is its offset in the line.
    for (auto [symbols, offset] : rows_in(drawn, legend, raw)) {
        for (std::string_view rest = symbols; !rest.empty();) {
            const std::string_view symbol = take_character(rest);
            if (is_blank(symbol)) {
                offset += symbol.size() == 1 ? 1 : cell_width(symbol);
            } else if (legend.is_symbol(symbol)) {
                raw.add({row, offset++, symbol});
            } else if (row > 0 && is_prose(symbols, legend)) {
                throw TextFault(Message{"text.words-in-board"}, trim_blanks(symbols));
            } else {
                throw TextFault::quoting("text.unknown-symbol", symbol);
            }
        }
        ++row;
    }
    require_one_board(raw);
    if (raw.cells.empty() || (lattice == Lattice::triangular && raw.push_left())) return raw;

    const auto [left, right] = std::ranges::minmax(raw.cells, {}, &Cell::column);
    int step = 1;
    try {
        step = column_step(raw.cells, right.column - left.column, headings);
    } catch (const TextFault& fault) {
        // Staggered rows are a triangular board if they are centred. Otherwise a row may have
        // slipped.
        const bool is_centred = raw.is_centred();
        if (lattice || !raw.push_left()) throw;
        if (is_centred) return raw;
        throw TextFault(Message{"text.staggered"}, fault.where);
    }
    for (Cell& cell : raw.cells) {
        cell.column = (cell.column - left.column) / step;
        if (headings > 0 && cell.column >= headings)
            throw TextFault(Message{"text.past-headings"}, cell.source);
    }
    return raw;
}

}  // namespace pegd::text
