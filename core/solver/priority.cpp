#include "core/solver/priority.hpp"

#include <memory>

namespace pegd::solver {

/// A budget that is among `others_` for as long as this lasts.
class Priority::Preemptible {
public:
    Preemptible(Priority& owner, const Budget& whole) : owner_(owner) {
        const std::lock_guard lock(owner_.mutex_);
        place_ = owner_.others_.emplace(owner_.others_.end(), whole);
        place_->urgent_searches = &owner_.urgent_searches_;
    }
    Preemptible(const Preemptible&) = delete;
    ~Preemptible() {
        const std::lock_guard lock(owner_.mutex_);
        owner_.others_.erase(place_);
    }

    const Budget& budget() const { return *place_; }

private:
    Priority& owner_;
    std::list<StoppableBudget>::iterator place_;
};

void Priority::run(const Budget& budget, const std::function<void(const Budget&)>& work) {
    if (budget.at_once) return work(budget);
    if (budget.is_urgent) {
        const auto leave = [](std::atomic<int>* count) { --*count; };
        const std::unique_ptr<std::atomic<int>, decltype(leave)> counted(&urgent_searches_, leave);
        ++*counted;
        return work(budget);
    }
    for (;;) {
        {
            const Preemptible attempt(*this, budget);
            work(attempt.budget());
            if (!attempt.budget().stop.stop_requested() || budget.stop.stop_requested()) return;
        }
        while (urgent_searches_ > 0 && !budget.is_spent()) {
            std::this_thread::sleep_for(poll_interval);
        }
    }
}

bool Priority::preempt() {
    const std::lock_guard lock(mutex_);
    for (StoppableBudget& other : others_) other.request_stop();
    return !others_.empty();
}

}  // namespace pegd::solver
