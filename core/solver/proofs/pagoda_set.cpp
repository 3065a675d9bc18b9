#include "core/solver/proofs/pagoda_set.hpp"

#include <algorithm>
#include <numeric>

namespace pegd::solver {

bool PagodaSet::learn_to_refute(Wide pegs) {
    if (!finder_) {
        finder_.emplace(problem_);
        weights_.resize(problem_.holes.size());
        changes_.resize(problem_.jumps.size());
    }
    const auto pagoda = finder_->refute(pegs);
    if (!pagoda) return false;

    const int lane =
        learnt_ < Slack::lanes ? learnt_ : std::ranges::min_element(uses_) - uses_.begin();
    const std::vector<int>& weights = pagoda->weights;
    of_no_pegs_.set(lane, -pagoda->needed);
    for (int hole = 0; hole < problem_.size(); ++hole) weights_[hole].set(lane, weights[hole]);
    for (int jump = 0; jump < std::ssize(changes_); ++jump) {
        const auto [from, over, to] = problem_.jumps[jump];
        changes_[jump].set(lane, weights[to] - weights[from] - weights[over]);
    }
    // Old merit fades, and the newcomer starts as an average member.
    for (float& uses : uses_) uses *= 0.95F;
    uses_[lane] = 1 + std::accumulate(uses_.begin(), uses_.end(), 0.0F) / Slack::lanes;
    ++learnt_;
    return true;
}

void PagodaSet::credit(const Slack& slack) {
    int lane = 0;
    while (slack[lane] >= 0) ++lane;
    ++uses_[lane];
}

}  // namespace pegd::solver
