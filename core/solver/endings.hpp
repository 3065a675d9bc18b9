#pragma once

#include "core/solver/solver.hpp"

// How a position can end, whatever its diamonds.

namespace pegd {

struct LastHoles {
    /// Where one last peg is proven able to end.
    HoleSet holes;
    /// Those for which the budget ran out.
    HoleSet undecided;
    /// What ran out.
    std::optional<Message> reason;
};

LastHoles last_holes(Solver& solver, const Position& position, const Budget& budget);

struct BestEnding {
    /// The fewest pegs that were reached, anywhere, and the jumps that leave them.
    int pegs = 0;
    std::vector<Jump> jumps;
    /// What ran out, unless it is proven that no line leaves fewer.
    std::optional<Message> reason;
};

BestEnding best_ending(Solver& solver, const Position& position, const Budget& budget);

}  // namespace pegd
