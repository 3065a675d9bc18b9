#include <algorithm>
#include <set>

#include "core/text/fault.hpp"
#include "core/text/readers/margins.hpp"
#include "core/text/readers/readers.hpp"
#include "core/words/strings.hpp"

namespace pegd::text {
namespace {

/// A field of a table that is not empty.
struct TableField {
    int column = 0;
    std::string_view source;
    /// `source` without the quotes of CSV, or the emphasis and backslashes of Markdown.
    std::string_view value;
};

/// A line of a table.
struct Record {
    std::string_view line;
    std::vector<TableField> fields;
    /// How many fields the line has, with the empty ones.
    int width = 0;
    /// How many of `fields` could be cells of a board.
    int cells = 0;
};

std::string_view bare_value(std::string_view text) {
    for (const std::string_view wrapper : {"\"", "'", "**", "`"}) {
        if (text.size() >= 2 * wrapper.size() && text.starts_with(wrapper) &&
            text.ends_with(wrapper))
            text = trim_blanks(text.substr(wrapper.size(), text.size() - 2 * wrapper.size()));
    }
    return text.starts_with('\\') ? text.substr(1) : text;
}

bool is_cell(const TableField& field, const Legend& legend) {
    return legend.is_symbol(field.value) || read_words(field.value);
}

Record split_fields(std::string_view line, char separator, const Legend& legend) {
    Record record{line};
    for (;;) {
        if (separator == ' ') line = trim_blanks(line);
        const std::size_t start = std::min(line.find_first_not_of(' '), line.size());
        const std::size_t after_quotes =
            line.substr(start).starts_with('"') ? line.find('"', start + 1) : start;
        const std::size_t end =
            record.fields.size() == most_lines ? line.npos : line.find(separator, after_quotes);
        // A row of source code may take several lines.
        const std::string_view source = trim_blanks(trim_ascii_space(line.substr(0, end)));
        const TableField field{record.width++, source, bare_value(source)};
        if (!field.value.empty())
            record.cells += is_cell(record.fields.emplace_back(field), legend);
        if (end == line.npos) return record;
        line.remove_prefix(end + 1);
    }
}

/// Whether spaces part cells that are longer than a character, as in "-1 0 1" or "1. 0. 1.".
bool has_long_cells(std::string_view line, const Legend& legend) {
    if (holds_any(line, "\t,;|") || !legend.draws(line)) return false;
    const std::vector<TableField> words = split_fields(line, ' ', legend).fields;
    const auto is_long = [&](const TableField& word) {
        return count_characters(word.source) > 1 && legend.is_symbol(word.source);
    };
    const bool has_minus_one = std::ranges::count(words, "-1", &TableField::source) > 0;
    return words.size() > 1 && (std::ranges::all_of(words, is_long) ||
                                (has_minus_one && (words.size() > 2 || is_long(words.front()))));
}

/// Returns the separator that yields the most cells, unless the lines yield more as a drawing.
std::optional<char> find_separator(const SourceLines& lines, const Legend& legend) {
    int most_cells = 0;
    for (std::string_view line : lines) {
        if (has_long_cells(line, legend)) return ' ';
        if (const RowStart start = start_of(line); row_number(start.label)) line = start.rest;
        if (holds_any(trim_blanks(line), "\t,;|")) continue;
        for (std::string_view word; !(word = take_word(line, "/-")).empty();) {
            if (legend.draws(word) && !is_prose(word, legend)) most_cells += count_characters(word);
        }
    }
    std::optional<char> best;
    for (const char separator : {',', ';', '\t', '|'}) {
        const bool splits = std::ranges::any_of(
            lines, [&](auto line) { return line.find(separator) != line.npos; });
        // A column of words is a table although it has no separator, so the comma is always tried.
        if (!splits && separator != ',') continue;
        int cells = 0;
        for (const std::string_view line : lines)
            cells += split_fields(line, separator, legend).cells;
        if (cells > most_cells || (best && cells == most_cells)) best = separator;
        most_cells = std::max(most_cells, cells);
    }
    return best;
}

/// Returns how many columns a line heads, if it counts through them. Where the headings stand does
/// not matter, since people and programs often leave out the corner above the row numbers.
int count_headings(const Record& record, const Legend& legend) {
    std::vector<int> numbers;
    std::size_t symbols = 0;
    for (const TableField& field : record.fields) {
        const auto number = column_number(field.value);
        const bool is_corner = &field == record.fields.data() && !is_cell(field, legend);
        if (number ? !numbers.empty() && *number != numbers.back() + 1 : !is_corner) return 0;
        if (number) numbers.push_back(*number);
        symbols += legend.meaning(plain_symbol(field.value)).has_value();
    }
    // 0, 1 and o are labels as well as cells: "0,1" and "14,o" are rows, and so is "3,,".
    const bool is_row = numbers.empty() || symbols == record.fields.size() || record.width == 1 ||
                        (numbers.front() > 1 && (symbols > 0 || numbers.size() == 1));
    return is_row ? 0 : static_cast<int>(numbers.size());
}

/// Returns the rows without their numbers, and adds the lines of words around them to `raw`.
std::vector<Record> find_records(const SourceLines& lines, char separator, const Legend& legend,
                                 RawBoard& raw) {
    std::vector<Record> rows;
    std::vector<Record> words;
    std::vector<RowStart> starts;
    SourceLines empty_rows;
    int headings = 0;
    int lines_with_bars = 0;
    for (const std::string_view line : lines) {
        // Excel names the separator in a line of its own.
        if (trim_blanks(line).starts_with("sep=")) continue;
        const bool has_words = is_prose(line, legend);
        Record record =
            split_fields(line, separator == ' ' && has_words ? '\n' : separator, legend);
        const auto& fields = record.fields;
        lines_with_bars += separator == '|' && record.width > 1;
        const bool is_ruled =
            std::ranges::all_of(fields, [](auto& f) { return holds_only(f.source, "-:+"); });
        const auto labels = std::ranges::count_if(
            fields, [](auto& f) { return column_number(f.value).has_value(); });
        if (fields.empty()) {
            if (!rows.empty()) empty_rows.push_back(line);
        } else if (is_ruled && lines_with_bars == 2) {
            // Whatever stands above Markdown's |---| is a heading, unless it has cells.
            if (!words.empty() && words.back().width > 1) words.pop_back();
            if (rows.size() == 1 && rows.front().cells == 0) rows.clear();
        } else if (const int count = count_headings(record, legend); count > 0) {
            headings = count;
        } else if (rows.empty() && record.cells == 0 && labels > 1) {
            throw TextFault(Message{"text.bad-headings"}, trim_blanks(line));
        } else if (!is_ruled || line.find("--") == line.npos) {
            const bool has_cells = (record.cells > 0 || row_number(fields.front().value)) &&
                                   (separator != '|' || record.width > 1);
            (has_cells || !has_words ? rows : words).push_back(std::move(record));
        }
    }
    const auto is_within = [&](std::string_view line) {
        return !rows.empty() && comes_before(rows.front().line, line) &&
               comes_before(line, rows.back().line);
    };
    for (const auto& [line, fields, width, cells] : words) {
        if (is_within(line) ||
            (!rows.empty() && fields.size() > 1 && fields.size() >= rows.front().fields.size()))
            throw TextFault::quoting("text.unknown-cell", fields.front().source);
        raw.prose.push_back(fields.size() == 1 ? fields.front().value : trim_blanks(line));
    }
    for (const Record& row : rows) {
        const TableField& first = row.fields.front();
        starts.push_back({first.value, row.line.substr(offset_in(row.line, first.source) +
                                                       first.source.size())});
    }
    // A lone row of ones and zeros has only its headings to show that it starts with a number.
    const bool is_one_over = rows.size() == 1 && starts.front().label == "1" && headings > 0 &&
                             std::ssize(rows.front().fields) == headings + 1;
    raw.is_numbered = is_one_over || are_numbered(starts, legend);
    if (raw.is_numbered) {
        for (Record& row : rows) row.fields.erase(row.fields.begin());
    } else if (const auto empty_row = std::ranges::find_if(empty_rows, is_within);
               empty_row != empty_rows.end()) {
        // A spreadsheet saves a row without holes and a stray empty row alike.
        throw TextFault(Message{"text.empty-row"}, *empty_row);
    }
    return rows;
}

/// Without quotes, "empty, diamond" looks like two cells. The rows that have no such pair show how
/// wide the table is, and so whether the pairs of another row are single cells.
void rejoin_diamonds(std::vector<Record>& rows) {
    const auto is_pair = [](const TableField& a, const TableField& b) {
        return b.column == a.column + 1 && read_words(b.source) == Content::diamond &&
               read_words(span_of(a.source, b.source));
    };
    std::set<int> widths;
    for (const Record& row : rows) {
        if (std::ranges::adjacent_find(row.fields, is_pair) == row.fields.end())
            widths.insert(row.width);
    }
    for (auto& [line, fields, width, cells] : rows) {
        if (widths == std::set{width}) continue;
        std::string_view both;
        for (auto pair = fields.end();
             (pair = std::ranges::adjacent_find(fields, is_pair)) != fields.end(); --width) {
            if (widths.empty() && pair[1].source.data()[-1] != ' ') break;
            pair->source = pair->value = both = span_of(pair->source, pair[1].source);
            std::for_each(fields.erase(pair + 1), fields.end(), [](auto& f) { --f.column; });
        }
        if (!both.empty() && (widths != std::set{width} || both.find(", ") == both.npos))
            throw TextFault::quoting("text.unclear-comma", both);
    }
}

}  // namespace

std::optional<RawBoard> read_table(const SourceLines& lines, const Legend& legend,
                                   std::optional<Lattice> lattice) {
    const auto separator = find_separator(lines, legend);
    if (!separator) return std::nullopt;
    RawBoard raw;
    std::vector<Record> rows = find_records(lines, *separator, legend, raw);
    if (separator == ',') rejoin_diamonds(rows);
    for (int row = 0; row < std::ssize(rows); ++row) {
        const std::string_view line = trim_blanks(rows[row].line);
        // A space cannot stand for an empty cell, and a first bar may be an edge or end such a
        // cell.
        if (row > 0 && rows[row].width != rows[row - 1].width) {
            if (separator == ' ') throw TextFault(Message{"text.uneven-rows"}, line);
            if (line.starts_with('|') != trim_blanks(rows[row - 1].line).starts_with('|'))
                throw TextFault(Message{"text.uneven-bars"}, line);
        }
        for (const TableField& field : rows[row].fields) {
            if (!is_cell(field, legend))
                throw TextFault::quoting("text.unknown-cell", field.source);
            const auto content =
                legend.is_symbol(field.value) ? std::nullopt : read_words(field.value);
            raw.add({row, field.column, field.value, content});
        }
    }
    require_one_board(raw);
    if (lattice == Lattice::triangular) raw.push_left();
    return raw;
}

}  // namespace pegd::text
