#pragma once

#include <algorithm>

#include "core/solver/endings.hpp"

// These say whether an answer is final, so that a larger budget could add nothing to it.

namespace pegd {

inline bool is_decided(const Solution& solution) {
    return solution.verdict == Verdict::lost || !solution.reason;
}

inline bool is_decided(const Analysis& analysis) {
    return analysis.verdict != Verdict::unknown &&
           std::ranges::count(analysis.jumps, Verdict::unknown, &JudgedJump::verdict) == 0;
}

inline bool is_decided(const SolutionCount& count) {
    return count.solutions.has_value();
}

inline bool is_decided(const LastHoles& found) {
    return found.undecided.empty();
}

inline bool is_decided(const BestEnding& best) {
    return !best.reason;
}

}  // namespace pegd
