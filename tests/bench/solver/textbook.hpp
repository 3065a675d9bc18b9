#pragma once

#include "core/solver/solver.hpp"

namespace pegd::test {

/// The yardstick: depth-first search on a 64-bit board, with a hash set of lost positions.
/// Each call starts afresh. The goal must be one peg.
Verdict textbook_solve(const Position& position, const Budget& budget);

/// The same for each legal jump, with one hash set. False if the budget ran out.
bool textbook_analyze(const Position& position, const Budget& budget);

}  // namespace pegd::test
