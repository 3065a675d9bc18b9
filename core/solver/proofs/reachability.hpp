#pragma once

#include <optional>

#include "core/solver/problem.hpp"

namespace pegd::solver {

/// Bounds on all that can still happen: a hole outside a set is sure to stay outside it.
struct Reachability {
    /// Quick and generous. It pretends that a hole, once filled or emptied, can be either at will.
    static Reachability estimated(const Problem& problem, Wide pegs);

    /// Exact, by visiting every position. Gives up at a few hundred, or when the answer can no
    /// longer explain a loss.
    static std::optional<Reachability> explored(const Problem& problem, Wide pegs, Wide diamond);

    /// The holes that take part in some jump, and those that some jump lands in.
    Wide touched = 0;
    Wide landed = 0;
};

/// The pegs that no chain of jumps links with the first. The last jump of a win draws on every peg,
/// so there must be none.
Wide cut_off_pegs(const Problem& problem, Wide pegs);

/// Whether these bounds alone refute a position of two pegs or more.
bool is_out_of_reach(const Problem& problem, Wide pegs);

}  // namespace pegd::solver
