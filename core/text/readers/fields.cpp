#include "core/text/readers/fields.hpp"

#include <algorithm>
#include <utility>

#include "core/text/readers/margins.hpp"
#include "core/words/strings.hpp"

namespace pegd::text {
namespace {

constexpr std::size_t most_fields = 1000;
constexpr std::size_t lines_sampled = 1000;

/// Up to the first separator that is not in quotes.
std::size_t field_size(std::string_view rest, char separator) {
    const std::size_t start = std::min(rest.find_first_not_of(' '), rest.size());
    const bool in_quotes = rest.substr(start).starts_with('"');
    const std::size_t from = in_quotes ? rest.find('"', start + 1) : start;
    return std::min(rest.find(separator, from), rest.size());
}

/// How many cells a line would give a drawing.
int count_symbols(std::string_view line, const Legend& legend) {
    if (const RowStart start = start_of(line); row_number(start.label)) line = start.rest;
    if (holds_any(trim_blanks(line), "\t,;|")) return 0;
    int symbols = 0;
    for (std::string_view word; !(word = take_word(line, "/-")).empty();) {
        if (legend.spells(word)) symbols += count_characters(word);
    }
    return symbols;
}

/// Some programs write -1 for no hole. That must not pass for a gap and a peg.
bool has_minus_one(std::string_view line, const Legend& legend) {
    if (line.find("-1") == line.npos || holds_any(line, "\t,;|") || is_prose(line, legend))
        return false;
    const Record words = split_fields(line, ' ');
    const bool is_numbered_row = words.width == 2 && words.fields.front().source != "-1";
    return words.width > 1 && !is_numbered_row &&
           std::ranges::count(words.fields, "-1", &RecordField::source) > 0;
}

}  // namespace

std::string_view RecordField::value() const {
    std::string_view text = source;
    for (const std::string_view wrapper : {"\"", "'", "**", "`"}) {
        const bool has_room = text.size() >= 2 * wrapper.size();
        if (has_room && text.starts_with(wrapper) && text.ends_with(wrapper)) {
            text = trim_blanks(text.substr(wrapper.size(), text.size() - 2 * wrapper.size()));
        }
    }
    return text.starts_with('\\') ? text.substr(1) : text;
}

Record split_fields(std::string_view line, char separator) {
    Record record;
    for (;;) {
        if (separator == ' ') line = trim_blanks(line);
        const bool full = record.fields.size() == most_fields;
        const std::size_t size = full ? line.size() : field_size(line, separator);
        // A row of source code may take several lines.
        const std::string_view source = trim_blanks(line.substr(0, size));
        const RecordField field{record.width++,
                                holds_any(source, "\r\n") ? trim_ascii_space(source) : source};
        if (!field.source.empty() && field.source != "\"\"") record.fields.push_back(field);
        if (size == line.size()) return record;
        line.remove_prefix(size + 1);
    }
}

std::optional<Content> content_of(const RecordField& field, const Legend& legend) {
    if (field.value().empty()) return Content::no_hole;
    const auto content = legend.meaning(field.value());
    return content ? content : read_words(field.value());
}

int count_cells(const Record& record, const Legend& legend) {
    return std::ranges::count_if(
        record.fields, [&](const RecordField& f) { return content_of(f, legend).has_value(); });
}

std::optional<char> find_separator(const SourceLines& lines, const Legend& legend) {
    const auto sample = std::span(lines).first(std::min(lines.size(), lines_sampled));
    if (std::ranges::any_of(sample, [&](auto line) { return has_minus_one(line, legend); }))
        return ' ';
    int most_cells = 0;
    for (const std::string_view line : sample) most_cells += count_symbols(line, legend);
    std::optional<char> best;
    bool tried_whole_lines = false;
    for (const char separator : {',', ';', '\t', '|'}) {
        // Separators that stand nowhere all give the same reading.
        const auto has_it = [&](std::string_view line) {
            return line.find(separator) != line.npos;
        };
        if (std::ranges::none_of(sample, has_it) && std::exchange(tried_whole_lines, true))
            continue;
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

}  // namespace pegd::text
