#pragma once

#include "core/coach/deadlocks.hpp"

namespace pegd {

struct DeadlockFindings {
    Deadlocks deadlocks;
    /// The search was stopped, and with more time might have proven more.
    bool cut_short = false;
};

/// Exact, unless the budget runs out first, or there are too many positions to visit. What it
/// reports is proven either way.
DeadlockFindings search_for_deadlocks(const Position& position, Solver& solver,
                                      const Budget& budget);

}  // namespace pegd
