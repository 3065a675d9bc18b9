#include "core/solver/proofs/pagoda_set.hpp"

#include <algorithm>
#include <numeric>

namespace pegd::solver {

bool PagodaSet::learn_to_refute(Wide pegs) {
    if (!finder_) {
        finder_.emplace(problem_);
        weights_.resize(problem_.holes.size());
        costs_.resize(problem_.leaps.size());
    }
    const auto pagoda = finder_->refute(pegs);
    if (!pagoda) return false;

    const auto lane = learnt_ < lanes ? learnt_ : std::ranges::min_element(uses_) - uses_.begin();
    const std::vector<int>& weights = pagoda->weights;
    of_no_pegs_[lane] = -pagoda->needed;
    for (int hole = 0; hole < problem_.size(); ++hole) weights_[hole][lane] = weights[hole];
    for (int leap = 0; leap < std::ssize(costs_); ++leap) {
        const auto [from, over, to] = problem_.leaps[leap];
        costs_[leap][lane] = weights[from] + weights[over] - weights[to];
    }
    // Old merit fades, and the newcomer starts as an average member.
    for (float& uses : uses_) uses *= 0.95F;
    uses_[lane] = 1 + std::accumulate(uses_.begin(), uses_.end(), 0.0F) / lanes;
    ++learnt_;
    return true;
}

void PagodaSet::credit(const Slack& slack) {
    ++uses_[std::ranges::find_if(slack, [](int lane) { return lane < 0; }) - slack.begin()];
}

}  // namespace pegd::solver
