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

    const int place =
        learnt_ < capacity ? learnt_ : std::ranges::min_element(uses_) - uses_.begin();
    const auto set = [place](Slack& slack, int value) {
        slack[place / Lanes::count].set(place % Lanes::count, value);
    };
    const std::vector<int>& weights = pagoda->weights;
    set(of_no_pegs_, -pagoda->needed);
    for (int hole = 0; hole < problem_.size(); ++hole) set(weights_[hole], weights[hole]);
    for (int jump = 0; jump < std::ssize(changes_); ++jump) {
        const auto [from, over, to] = problem_.jumps[jump];
        set(changes_[jump], weights[to] - weights[from] - weights[over]);
    }
    // Old merit fades, and the newcomer starts as an average member.
    for (float& uses : uses_) uses *= 0.99F;
    uses_[place] = 1 + std::accumulate(uses_.begin(), uses_.end(), 0.0F) / capacity;
    blocks_ = std::max(blocks_, place / Lanes::count + 1);
    ++learnt_;
    return true;
}

}  // namespace pegd::solver
