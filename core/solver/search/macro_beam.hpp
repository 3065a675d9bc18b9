#pragma once

#include <optional>
#include <span>

#include "core/solver/budget.hpp"
#include "core/solver/problem.hpp"
#include "core/solver/table/table.hpp"

namespace pegd::solver {

/// A beam search for a win with as few jumps as it can outside `macros`: runs of jumps that it
/// plays as one step. It always keeps the positions of `win`, so it finds none worse than that.
/// The table is optional. Nothing if the budget runs out.
std::optional<Path> win_by_macros(const Problem& problem, const Path& win,
                                  std::span<const Path> macros, const TableReader* table,
                                  const Budget& budget);

}  // namespace pegd::solver
