#pragma once

#include <vector>

#include "core/board/puzzle.hpp"

// The packs that lead from the small puzzles to the classic boards, without their pars.

namespace pegd {

/// The pack's own starts, which are permanent: two lessons, then four puzzles for each number of
/// pegs from 13 to 28. Each was made by undoing purges at random from one peg.
std::vector<Puzzle> purge_puzzles();

/// Every way to go from one empty hole to one peg on the English board, up to symmetry.
std::vector<Puzzle> english_problems();

}  // namespace pegd
