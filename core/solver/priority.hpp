#pragma once

#include <atomic>
#include <functional>
#include <list>
#include <mutex>

#include "core/solver/budget.hpp"

namespace pegd::solver {

/// Puts the player's searches first. While one runs, the others rest whenever they poll. If it is
/// short of memory they are stopped, which frees theirs, and begun again once the player is served.
class Priority {
public:
    /// Calls `work`, and again each time that it is preempted.
    void run(const Budget& budget, const std::function<void(const Budget&)>& work);

    /// Stops all work that is not urgent. False once none is left.
    bool preempt();

private:
    class Preemptible;

    std::atomic<int> urgent_searches_ = 0;
    std::mutex mutex_;
    std::list<StoppableBudget> others_;
};

}  // namespace pegd::solver
