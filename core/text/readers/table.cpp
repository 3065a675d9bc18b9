#include <algorithm>
#include <set>
#include <utility>

#include "core/text/fault.hpp"
#include "core/text/readers/fields.hpp"
#include "core/text/readers/margins.hpp"
#include "core/text/readers/readers.hpp"
#include "core/words/strings.hpp"

namespace pegd::text {
namespace {

/// Far more than a table has, so that junk is refused before it takes up memory.
constexpr std::size_t most_lines = 1000;

/// The |---|:-:| under a Markdown table's first line.
bool is_rule(const Record& record) {
    return !record.fields.empty() &&
           std::ranges::all_of(record.fields, [](const RecordField& field) {
               return holds_only(field.source, "-:+");
           });
}

class TableParser {
public:
    TableParser(char separator, const Legend& legend) : separator_(separator), legend_(legend) {}

    RawBoard read(const SourceLines& lines) && {
        sort(lines);
        const bool numbered = take_numbers();
        if (separator_ == ',') rejoin_diamonds();
        if (separator_ == '|') require_like_edges();
        if (separator_ == ' ') require_like_widths();
        int row = 0;
        for (const Row& each : rows_) {
            // A spreadsheet saves a row without holes and a stray empty row alike.
            if (each.after_gap && !numbered) {
                throw TextFault(Message{"text.empty-row"}, *each.after_gap);
            }
            for (const RecordField& field : each.record.fields) add(row, field);
            ++row;
        }
        return std::move(raw_);
    }

private:
    struct Row {
        std::string_view line;
        Record record;
        /// A line of bare separators between this row and the one before.
        std::optional<std::string_view> after_gap;
    };

    /// Into rows, prose, and what can be dropped.
    void sort(const SourceLines& lines) {
        std::vector<Row> margins;
        std::optional<std::string_view> gap;
        int lines_with_bars = 0;
        for (const std::string_view line : lines) {
            if (rows_.size() + margins.size() == most_lines) {
                throw TextFault::past_limit("text.too-tall", grid_size, line);
            }
            if (trim_blanks(line).starts_with("sep="))
                continue;  // Excel's way to name the separator.
            const bool is_words = separator_ == ' ' && is_prose(line, legend_);
            Record record = split_fields(line, is_words ? '\n' : separator_);
            lines_with_bars += separator_ == '|' && record.width > 1;
            if (is_rule(record) && (lines_with_bars == 2 || line.find("--") != line.npos)) {
                if (lines_with_bars == 2) drop_markdown_heading(margins);
            } else if (record.fields.empty()) {
                if (!rows_.empty()) gap = line;
            } else if (const int headings = count_headings(record); headings > 0) {
                headings_ = headings;
            } else if (rows_.empty() && count_labels(record) > 1) {
                throw TextFault(Message{"text.bad-headings"}, trim_blanks(line))
                    .as(TextFault::Kind::bad_label);
            } else if (is_row(record, line)) {
                rows_.push_back({line, std::move(record), std::exchange(gap, std::nullopt)});
            } else {
                margins.push_back({line, std::move(record)});
            }
        }
        for (const Row& margin : margins) keep_as_prose(margin);
    }

    /// Whatever stands above the rule is a heading, unless it has cells in it.
    void drop_markdown_heading(std::vector<Row>& margins) {
        if (!margins.empty() && margins.back().record.width > 1) margins.pop_back();
        if (rows_.size() == 1 && count_cells(rows_.front().record, legend_) == 0) rows_.clear();
    }

    /// How many columns a line heads, if it counts through them. Where the headings stand does not
    /// matter, since people and programs often leave out the corner above the row numbers.
    int count_headings(const Record& record) const {
        std::vector<int> numbers;
        for (const RecordField& field : record.fields) {
            const auto number = column_number(field.value());
            const bool is_corner = &field == &record.fields.front() && !content_of(field, legend_);
            if (!number && !is_corner) return 0;
            if (number) numbers.push_back(*number);
        }
        const auto skips = [](int a, int b) { return b != a + 1; };
        if (numbers.empty() || std::ranges::adjacent_find(numbers, skips) != numbers.end())
            return 0;
        // 0, 1 and o are labels as well as cells: "0,1" and "14,o" are rows, and so is "3,,".
        const int cells = count_cells(record, legend_);
        const bool is_row = cells == std::ssize(record.fields) || record.width == 1 ||
                            (numbers.front() > 1 && (cells > 0 || numbers.size() == 1));
        return is_row ? 0 : static_cast<int>(numbers.size());
    }

    int count_labels(const Record& record) const {
        if (count_cells(record, legend_) > 0) return 0;
        return std::ranges::count_if(record.fields, [](const RecordField& f) {
            return column_number(f.value()).has_value();
        });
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
        raw_.prose.push_back(fields.size() == 1 ? fields.front().value()
                                                : trim_blanks(margin.line));
    }

    bool take_numbers() {
        std::vector<RowStart> starts;
        for (const Row& row : rows_) {
            const RecordField& first = row.record.fields.front();
            starts.push_back({first.value(), row.line.substr(offset_in(row.line, first.source) +
                                                             first.source.size())});
        }
        // A lone row of ones and zeros has only its headings to show that it starts with a number.
        const bool one_over = rows_.size() == 1 && starts.front().label == "1" && headings_ > 0 &&
                              std::ssize(rows_.front().record.fields) == headings_ + 1;
        if (!one_over && !are_numbered(starts, legend_)) return false;
        for (Row& row : rows_) row.record.fields.erase(row.record.fields.begin());
        return true;
    }

    /// The first field that may be only the start of a cell such as "empty, diamond".
    static auto find_split_diamond(auto& fields) {
        return std::ranges::adjacent_find(fields, [](const RecordField& a, const RecordField& b) {
            return b.column == a.column + 1 && read_words(b.source) == Content::diamond &&
                   read_words({a.source.data(), b.source.data() + b.source.size()});
        });
    }

    /// Without quotes, "empty, diamond" looks like two cells. The rows that have no such pair tell
    /// which it is.
    void rejoin_diamonds() {
        std::set<int> widths;
        for (const Row& row : rows_) {
            const auto& fields = row.record.fields;
            if (find_split_diamond(fields) == fields.end()) widths.insert(row.record.width);
        }
        for (Row& row : rows_) {
            auto& [fields, width] = row.record;
            while (widths != std::set{width}) {
                const auto pair = find_split_diamond(fields);
                if (pair == fields.end()) break;
                const std::string_view second = pair[1].source;
                const std::string_view both{pair->source.data(), second.data() + second.size()};
                const bool spaced = both.find(", ") != both.npos;
                if (widths.empty() && !spaced) break;
                if (widths.size() != 1 || !spaced)
                    throw TextFault::quoting("text.unclear-comma", both);
                pair->source = both;
                std::for_each(fields.erase(pair + 1), fields.end(),
                              [](RecordField& f) { --f.column; });
                // Every pair of the row must be one cell, or none.
                const bool has_more = find_split_diamond(fields) != fields.end();
                if (has_more == widths.contains(--width))
                    throw TextFault::quoting("text.unclear-comma", both);
            }
        }
    }

    /// A bar at the start of a line may be its edge, or the end of an empty cell.
    void require_like_edges() const {
        const auto has_edge = [](const Row& row) { return trim_blanks(row.line).starts_with('|'); };
        const auto unlike = std::ranges::adjacent_find(rows_, [&](const Row& a, const Row& b) {
            return has_edge(a) != has_edge(b) && a.record.width != b.record.width;
        });
        if (unlike == rows_.end()) return;
        throw TextFault(Message{"text.uneven-bars"}, trim_blanks(unlike[1].line));
    }

    /// Spaces cannot stand for an empty cell, so a short row has no place.
    void require_like_widths() const {
        const auto unlike = std::ranges::adjacent_find(
            rows_, std::not_equal_to{}, [](const Row& row) { return row.record.width; });
        if (unlike != rows_.end())
            throw TextFault(Message{"text.uneven-rows"}, trim_blanks(unlike[1].line));
    }

    void add(int row, const RecordField& field) {
        const auto content = content_of(field, legend_);
        if (!content) throw TextFault::quoting("text.unknown-cell", field.source);
        const bool in_words = !field.value().empty() && !legend_.meaning(field.value());
        raw_.add({row, field.column, *content, field.value(), in_words});
    }

    char separator_;
    const Legend& legend_;
    int headings_ = 0;
    std::vector<Row> rows_;
    RawBoard raw_;
};

}  // namespace

std::optional<RawBoard> read_table(const SourceLines& lines, const Legend& legend) {
    const auto separator = find_separator(lines, legend);
    if (!separator) return std::nullopt;
    return TableParser(*separator, legend).read(lines);
}

}  // namespace pegd::text
