#include "core/coach/deadlock_search.hpp"

namespace pegd {

DeadlockFindings search_for_deadlocks(const Position& position, Solver& solver,
                                      const Budget& budget) {
    // A few hundredths of a second, and 16 MB at most.
    constexpr std::size_t most_positions = 400'000;
    const Deadlocks proven = static_deadlocks(position);
    const HoleSet settled = settled_pegs(position);
    const Deadlocks suspected{position.pegs - settled - proven.frozen_pegs,
                              position.goal.diamonds() - settled - proven.cut_off_diamonds};
    const auto confirmed = solver.confirm(suspected, position, most_positions, budget);
    if (!confirmed) return {proven, budget.is_spent()};
    return {{proven.frozen_pegs | confirmed->frozen_pegs,
             proven.cut_off_diamonds | confirmed->cut_off_diamonds}};
}

}  // namespace pegd
