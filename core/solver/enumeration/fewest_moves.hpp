#pragma once

#include "core/solver/enumeration/enumeration_budget.hpp"
#include "core/solver/table/table.hpp"

namespace pegd::solver {

inline constexpr int most_holes_for_fewest_moves = 25;

/// A solution in the fewest moves, for a winnable problem. The table is optional. Throws
/// `OutOfBudget`.
///
/// For each position it works out the fewest moves, and which pegs can begin such a path. A jump
/// costs no move of its own if the peg that lands is one of those. Going on with any other peg
/// could at best save the move that it adds, so nothing more need be known.
Path fewest_moves(const Problem& problem, const TableReader* table, EnumerationBudget& budget);

}  // namespace pegd::solver
