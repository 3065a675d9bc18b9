#pragma once

#include <optional>
#include <vector>

#include "core/solver/enumeration/enumeration_budget.hpp"
#include "core/solver/problem.hpp"

namespace pegd::solver {

/// An `Arrangement`: of these holes, just those pegs stand.
struct PegsAmong {
    Wide holes = 0;
    Wide pegs = 0;
};

/// Bounds on all that can still happen: a hole outside a set is sure to stay outside it.
struct Reachability {
    /// What a win must do, from `pegs` that have a jump still to make. One last peg has to land on
    /// its diamond, whereas a peg of a pattern may have stood there all along.
    static Reachability needed(Wide pegs, Wide diamonds);

    /// Quick and generous. It pretends that a hole, once filled or emptied, can be either at will.
    static Reachability estimated(const Problem& problem, Wide pegs);

    /// Exact, by visiting every position that can come of the start, unless it sees all that is
    /// `wanted` sooner. Nothing if there are more than `most_positions`. Throws `OutOfBudget`.
    /// It also looks for each of `unseen`, and removes those that it sees.
    static std::optional<Reachability> explored(const Problem& problem, const Reachability& wanted,
                                                std::size_t most_positions,
                                                EnumerationBudget& budget,
                                                std::vector<PegsAmong>* unseen = nullptr);

    bool covers(const Reachability& other) const {
        return (other.touched & ~touched) == 0 && (other.landed & ~landed) == 0;
    }

    /// The holes that take part in some jump, and those that some jump lands in.
    Wide touched = 0;
    Wide landed = 0;
};

/// The pegs that no chain of jumps links with the first. One last peg draws on every peg, so
/// there must be none. A pattern can be made in separate parts, and gives none.
Wide cut_off_pegs(const Problem& problem, Wide pegs);

/// Whether these bounds alone refute a position that has a jump still to make.
bool is_out_of_reach(const Problem& problem, Wide pegs);

}  // namespace pegd::solver
