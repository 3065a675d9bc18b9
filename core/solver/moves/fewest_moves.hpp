#pragma once

#include <mutex>

#include "core/solver/enumeration/enumeration_budget.hpp"
#include "core/solver/moves/move_costs.hpp"

namespace pegd::solver {

/// Closes in on the fewest moves from both sides. `prove` and `shorten` may run at the same time.
class FewestMoves {
public:
    /// `win` is any solution, of at least one jump.
    FewestMoves(const Problem& problem, Path win);

    /// Rules out one number of moves after another, until the next is that of the best win or gives
    /// a better one. Throws `OutOfBudget`.
    void prove(EnumerationBudget& budget);

    /// Looks for shorter wins with ever wider beams, which can spare `prove` its last and largest
    /// level.
    void shorten(Memory& memory, const Budget& budget);

    Path best() const;
    bool is_proven() const;

private:
    template <class Word>
    void prove_with(EnumerationBudget& budget);
    void offer(Path win);
    void rule_out_fewer_than(int moves);

    const Problem& problem_;
    const Problem reversed_;
    const MoveCosts costs_;
    const MoveCosts reversed_costs_;

    mutable std::mutex mutex_;
    Path best_;
    int most_moves_;
    int least_moves_;
};

}  // namespace pegd::solver
