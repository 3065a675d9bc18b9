#pragma once

#include <string>

#include "core/solver/enumeration/enumeration_budget.hpp"
#include "core/solver/table/table.hpp"

namespace pegd::solver {

/// The number of winning jump sequences, in decimal. The table is optional. Throws `OutOfBudget`.
///
/// It goes forward one jump at a time, with the number of ways to reach each position. Mirror
/// images have the same future, so they share one entry, which holds the ways to reach any of them.
std::string count_solutions(const Problem& problem, const TableReader* table,
                            EnumerationBudget& budget);

}  // namespace pegd::solver
