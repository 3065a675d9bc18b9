#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/text/legend.hpp"
#include "core/text/scanning.hpp"

namespace pegd::text {

/// A field of a table's line that is not empty.
struct RecordField {
    int column = 0;
    /// With its quotes, but without the spaces around it.
    std::string_view source;

    /// Without the quotes of CSV, or the emphasis and backslashes of Markdown.
    std::string_view value() const;
};

struct Record {
    std::vector<RecordField> fields;
    /// How many fields there are, with the empty ones.
    int width = 0;
};

/// A line with far more fields than a board has columns is cut short, and its last field takes
/// the rest.
Record split_fields(std::string_view line, char separator);

/// What a field shows, as a symbol or in words.
std::optional<Content> content_of(const RecordField& field, const Legend& legend);

int count_cells(const Record& record, const Legend& legend);

/// The separator that yields the most cells, unless the lines yield more as a drawing.
std::optional<char> find_separator(const SourceLines& lines, const Legend& legend);

}  // namespace pegd::text
