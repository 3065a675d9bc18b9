#pragma once

#include "core/coach/reach.hpp"
#include "core/solver/solver.hpp"

namespace pegd {

struct NeverFindings {
    Never never;
    /// The search was stopped, and with more time might have proven more.
    bool cut_short = false;
};

/// Exact, unless the budget or the search's own 12 MB run out first. What it reports is proven
/// either way.
NeverFindings find_what_never_happens(const Position& position, const Budget& budget);

}  // namespace pegd
