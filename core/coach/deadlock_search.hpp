#pragma once

#include "core/coach/deadlocks.hpp"
#include "core/solver/solver.hpp"

namespace pegd {

struct DeadlockFindings {
    Deadlocks deadlocks;
    /// The search was stopped, and with more time might have proven more.
    bool cut_short = false;
};

/// Exact, unless the budget or the search's own 12 MB run out first. What it reports is proven
/// either way.
DeadlockFindings search_for_deadlocks(const Position& position, const Budget& budget);

}  // namespace pegd
