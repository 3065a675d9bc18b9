#include "core/text/readers/fields.hpp"

#include <algorithm>

#include "core/text/scanning.hpp"

namespace pegd::text {
namespace {

constexpr std::size_t most_fields = 1000;

/// Up to the first separator that is not in quotes.
std::size_t field_size(std::string_view rest, char separator) {
    const std::size_t start = std::min(rest.find_first_not_of(' '), rest.size());
    const bool in_quotes = rest.substr(start).starts_with('"');
    const std::size_t from = in_quotes ? rest.find('"', start + 1) : start;
    return std::min(rest.find(separator, from), rest.size());
}

}  // namespace

std::string_view Field::value() const {
    std::string_view text = source;
    for (const std::string_view wrapper : {"\"", "**", "`"}) {
        const bool has_room = text.size() >= 2 * wrapper.size();
        if (has_room && text.starts_with(wrapper) && text.ends_with(wrapper)) {
            text = strip(text.substr(wrapper.size(), text.size() - 2 * wrapper.size()));
        }
    }
    return text.starts_with('\\') ? text.substr(1) : text;
}

Record split_fields(std::string_view line, char separator) {
    Record record;
    for (;;) {
        const bool full = record.fields.size() == most_fields;
        const std::size_t size = full ? line.size() : field_size(line, separator);
        const Field field{record.width++, strip(line.substr(0, size))};
        if (!field.source.empty() && field.source != "\"\"") record.fields.push_back(field);
        if (size == line.size()) return record;
        line.remove_prefix(size + 1);
    }
}

std::optional<Content> content_of(const Field& field, const Legend& legend) {
    const auto content = legend.meaning(field.value());
    return content ? content : read_words(field.value());
}

}  // namespace pegd::text
