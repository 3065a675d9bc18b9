#pragma once

#include <optional>

#include "core/text/scanning.hpp"

namespace pegd::text {

struct Literal {
    /// The rows without what encloses them, among the lines that are no part of the literal.
    SourceLines lines;
    /// The name that it is given, and the comments in it.
    SourceLines remarks;
};

/// Finds a board as programs write one, in any language. Each string is a row, and so is each
/// innermost bracket that holds no such strings. Nothing if the lines are no such code.
std::optional<Literal> read_literal(const SourceLines& lines);

}  // namespace pegd::text
