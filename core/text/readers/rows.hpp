#pragma once

#include <string_view>
#include <vector>

#include "core/text/legend.hpp"
#include "core/text/scanning.hpp"

namespace pegd::text {

/// A row of a drawn board, without its number.
struct Row {
    std::string_view symbols;
    /// How far to the right `symbols` starts.
    int offset = 0;
};

struct Rows {
    std::vector<Row> rows;
    SourceLines prose;
    bool numbered = false;
    /// How many columns have a heading.
    int headings = 0;
};

/// Tells a drawing's rows from what is around them. Throws `TextFault`.
Rows find_rows(const SourceLines& lines, const Legend& legend);

}  // namespace pegd::text
