#pragma once

#include <optional>
#include <vector>

#include "core/solver/proofs/jump_equations.hpp"

namespace pegd::solver {

/// A weight for each hole, such that no jump raises the total weight of the pegs. Pegs that weigh
/// less than every goal are lost.
struct Pagoda {
    /// Checks the weights, in exact arithmetic. Nothing if some jump would gain by them.
    static std::optional<Pagoda> checked(const Problem& problem, std::vector<int> weights);

    int weigh(Wide pegs) const;
    bool refutes(Wide pegs) const { return weigh(pegs) < needed; }

    std::vector<int> weights;
    /// The weight of the lightest goal.
    int needed = 0;
};

/// Finds a pagoda function that refutes a position: an obstacle to the jump equations is one.
/// Floating point only proposes, and `Pagoda::checked` decides.
class PagodaFinder {
public:
    explicit PagodaFinder(const Problem& problem)
        : problem_(problem), equations_(problem, problem.jumps) {}

    /// Quickest for a position like the last.
    std::optional<Pagoda> refute(Wide pegs);

private:
    const Problem& problem_;
    JumpEquations equations_;
};

}  // namespace pegd::solver
