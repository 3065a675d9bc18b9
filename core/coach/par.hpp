#pragma once

#include "core/coach/plan.hpp"
#include "core/solver/solver.hpp"

namespace pegd {

/// The jumps that finish the game in the fewest moves, or in as few as the budget allows: the
/// solution has a `reason` unless they are proven the fewest. It keeps to `followed` if nothing is
/// shorter.
Solution shortest_finish(const Game& game, Solver& solver, const Budget& budget,
                         const Plan& followed = {});

/// The moves of the whole game, if `rest` finishes it.
int moves_with(const Game& game, std::span<const Jump> rest);

/// Whether a game that can be won can still be won at par. Nothing if that or its par is unknown.
std::optional<bool> is_par_possible(const Game& game, Solver& solver, const Budget& budget);

/// For the start and for each of the first `winnable_jumps` jumps, the moves of the shortest win
/// that begins with the jumps so far. It works back from the last, until a position has more than
/// `most_pegs` or the budget runs out.
struct FewestMoves {
    std::vector<std::optional<int>> after_jumps;
    bool is_cut_short = false;
};
FewestMoves fewest_moves_along(Game game, std::size_t winnable_jumps, int most_pegs, Solver& solver,
                               const Budget& budget);

}  // namespace pegd
