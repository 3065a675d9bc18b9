#include <algorithm>
#include <utility>

#include "core/text/fault.hpp"
#include "core/text/readers/fields.hpp"
#include "core/text/readers/margins.hpp"
#include "core/text/readers/readers.hpp"

namespace pegd::text {
namespace {

/// Lines beyond these have no say in what the separator is, and are too many for a table.
constexpr std::size_t most_lines = 1000;

int count_cells(const Record& record, const Legend& legend) {
    return std::ranges::count_if(record.fields,
                                 [&](const Field& f) { return content_of(f, legend).has_value(); });
}

/// How many cells a line would give a drawing.
int count_symbols(std::string_view line, const Legend& legend) {
    if (const RowStart start = start_of(line); row_number(start.label)) line = start.rest;
    if (strip(line).find_first_of("\t,;|") != std::string_view::npos) return 0;
    int symbols = 0;
    for (std::string_view word; !(word = take_word(line, "/-")).empty();) {
        if (legend.spells(word)) symbols += count_characters(word);
    }
    return symbols;
}

/// The separator that yields the most cells, unless the lines yield more as a drawing.
std::optional<char> find_separator(const Lines& lines, const Legend& legend) {
    const auto sample = std::span(lines).first(std::min(lines.size(), most_lines));
    int most_cells = 0;
    for (const std::string_view line : sample) most_cells += count_symbols(line, legend);
    std::optional<char> best;
    for (const char separator : {',', ';', '\t', '|'}) {
        int cells = 0;
        bool splits = false;
        for (const std::string_view line : sample) {
            const Record record = split_fields(line, separator);
            cells += count_cells(record, legend);
            splits = splits || record.width > 1;
        }
        // Without any separator, a column of words is still a table.
        if (cells > most_cells || (best && splits && cells == most_cells)) {
            most_cells = cells;
            best = separator;
        }
    }
    return best;
}

/// The |---|:-:| under a Markdown table's first line.
bool is_rule(const Record& record) {
    return !record.fields.empty() && std::ranges::all_of(record.fields, [](const Field& field) {
        return field.source.find_first_not_of("-:+") == std::string_view::npos;
    });
}

class Table {
public:
    Table(char separator, const Legend& legend) : separator_(separator), legend_(legend) {}

    Sketch read(const Lines& lines) && {
        sort(lines);
        const bool numbered = take_numbers();
        if (separator_ == ',') rejoin_diamonds();
        if (separator_ == '|') require_like_edges();
        int row = 0;
        for (const Row& each : rows_) {
            // A spreadsheet saves a row without holes and a stray empty row alike.
            if (each.after_gap && !numbered) {
                throw TextFault(Message{"text.empty-row"}, *each.after_gap);
            }
            for (const Field& field : each.record.fields) add(row, field);
            ++row;
        }
        return std::move(sketch_);
    }

private:
    struct Row {
        std::string_view line;
        Record record;
        /// A line of bare separators between this row and the one before.
        std::optional<std::string_view> after_gap;
    };

    /// Into rows, prose, and what can be dropped.
    void sort(const Lines& lines) {
        std::vector<Row> margins;
        std::optional<std::string_view> gap;
        int lines_with_bars = 0;
        for (const std::string_view line : lines) {
            if (rows_.size() + margins.size() == most_lines) {
                throw TextFault::past_limit("text.too-tall", grid_size, line);
            }
            Record record = split_fields(line, separator_);
            lines_with_bars += separator_ == '|' && record.width > 1;
            if (is_rule(record) && (lines_with_bars == 2 || line.find("--") != line.npos)) {
                if (lines_with_bars == 2) drop_markdown_heading(margins);
            } else if (record.fields.empty()) {
                if (!rows_.empty()) gap = line;
            } else if (is_heading(record) || strip(line).starts_with("sep=")) {
                continue;
            } else if (rows_.empty() && count_labels(record) > 1) {
                throw TextFault(Message{"text.bad-headings"}, strip(line));
            } else if (is_row(record, line)) {
                rows_.push_back({line, std::move(record), std::exchange(gap, std::nullopt)});
            } else {
                margins.push_back({line, std::move(record)});
            }
        }
        for (const Row& margin : margins) keep_as_prose(margin);
    }

    static void drop_markdown_heading(std::vector<Row>& margins) {
        if (!margins.empty() && margins.back().record.width > 1) margins.pop_back();
    }

    /// Headings are only counted through. Where they stand does not matter, since people and
    /// programs often leave out the corner above the row numbers.
    bool is_heading(const Record& record) const {
        std::vector<int> numbers;
        bool could_be_row = true;
        for (const Field& field : record.fields) {
            const auto number = column_number(field.value());
            const bool is_cell = content_of(field, legend_).has_value();
            if (!number && (&field != &record.fields.front() || is_cell)) return false;
            if (number) numbers.push_back(*number);
            could_be_row = could_be_row && is_cell;
        }
        const auto skips = [](int a, int b) { return b != a + 1; };
        return !could_be_row && !numbers.empty() && numbers.front() <= 1 && record.width > 1 &&
               std::ranges::adjacent_find(numbers, skips) == numbers.end() &&
               (rows_.empty() || numbers.size() > 1);
    }

    int count_labels(const Record& record) const {
        if (count_cells(record, legend_) > 0) return 0;
        return std::ranges::count_if(
            record.fields, [](const Field& f) { return column_number(f.value()).has_value(); });
    }

    bool is_row(const Record& record, std::string_view line) const {
        if (separator_ == '|' && record.width == 1) return !is_prose(line, legend_);
        return count_cells(record, legend_) > 0 || row_number(record.fields.front().value()) ||
               !is_prose(line, legend_);
    }

    void keep_as_prose(const Row& margin) {
        const auto& fields = margin.record.fields;
        const auto follows = [&](const Row& row) { return row.line.data() > margin.line.data(); };
        const bool between = !rows_.empty() && !follows(rows_.front()) && follows(rows_.back());
        const bool shaped_like_row = !rows_.empty() && fields.size() > 1 &&
                                     fields.size() >= rows_.front().record.fields.size();
        if (between || shaped_like_row) {
            throw TextFault::quoting("text.unknown-cell", fields.front().source);
        }
        sketch_.prose.push_back(fields.size() == 1 ? fields.front().value() : strip(margin.line));
    }

    bool take_numbers() {
        std::vector<RowStart> starts;
        for (const Row& row : rows_) {
            const Field& first = row.record.fields.front();
            starts.push_back({first.value(), row.line.substr(offset_in(row.line, first.source) +
                                                             first.source.size())});
        }
        if (!are_numbered(starts, legend_)) return false;
        for (Row& row : rows_) row.record.fields.erase(row.record.fields.begin());
        return true;
    }

    /// Without quotes, "empty, diamond" looks like two cells. The other rows tell which it is.
    void rejoin_diamonds() {
        for (Row& row : rows_) {
            auto& fields = row.record.fields;
            const auto pair =
                std::ranges::adjacent_find(fields, [](const Field& a, const Field& b) {
                    return b.column == a.column + 1 && read_words(b.source) == Content::diamond &&
                           read_words({a.source.data(), b.source.data() + b.source.size()});
                });
            if (pair == fields.end()) continue;
            const auto others_have = [&](int width) {
                return std::ranges::all_of(rows_, [&](const Row& other) {
                    return &other == &row || other.record.width == width;
                });
            };
            const std::string_view second = pair[1].source;
            const std::string_view both{pair->source.data(), second.data() + second.size()};
            const bool spaced = both.find(", ") != both.npos;
            if (others_have(row.record.width) && (rows_.size() > 1 || !spaced)) continue;
            if (!others_have(row.record.width - 1) || rows_.size() == 1 || !spaced) {
                throw TextFault::quoting("text.unclear-comma", both);
            }
            pair->source = both;
            std::for_each(fields.erase(pair + 1), fields.end(), [](Field& f) { --f.column; });
            --row.record.width;
        }
    }

    /// A bar at the start of a line may be its edge, or the end of an empty cell.
    void require_like_edges() const {
        const auto has_edge = [](const Row& row) { return strip(row.line).starts_with('|'); };
        const auto unlike = std::ranges::adjacent_find(rows_, [&](const Row& a, const Row& b) {
            return has_edge(a) != has_edge(b) && a.record.width != b.record.width;
        });
        if (unlike != rows_.end())
            throw TextFault(Message{"text.uneven-bars"}, strip(unlike[1].line));
    }

    void add(int row, const Field& field) {
        const auto content = content_of(field, legend_);
        if (!content) throw TextFault::quoting("text.unknown-cell", field.source);
        const bool in_words = !legend_.meaning(field.value());
        sketch_.add({row, field.column, *content, field.value(), in_words});
    }

    char separator_;
    const Legend& legend_;
    std::vector<Row> rows_;
    Sketch sketch_;
};

}  // namespace

std::optional<Sketch> read_table(const Lines& lines, const Legend& legend) {
    const auto separator = find_separator(lines, legend);
    if (!separator) return std::nullopt;
    return Table(*separator, legend).read(lines);
}

}  // namespace pegd::text
