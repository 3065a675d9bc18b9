#pragma once

#include <string>

#include "core/solver/enumeration/enumeration_budget.hpp"
#include "core/solver/table/table.hpp"

namespace pegd::solver {

/// The number of wins that differ in more than the order of their jumps, in decimal. The table is
/// optional. Throws `OutOfBudget`.
///
/// It plays out the wins, sorts the jumps of each, and counts the different lists. Once all wins
/// that begin with jump A are done, A is not played again until a jump has made it illegal: until
/// then it could have been moved to the front, so those wins have been seen.
std::string count_distinct_solutions(const Problem& problem, const TableReader* table,
                                     EnumerationBudget& budget);

}  // namespace pegd::solver
