#include "core/solver/proofs/regional_set.hpp"

#include <algorithm>
#include <cstdlib>

namespace pegd::solver {
namespace {

constexpr int most_regional_functions = 2 * Lanes::count;
constexpr int holes_in_open_part = 6;

}  // namespace

bool RegionalSet::learn_to_refute(Wide pegs, const Budget& budget) {
    if (problem_.ends_anywhere) return false;
    if (!finder_) cut_into_parts();
    const auto function = finder_->refute(pegs, budget);
    cost_ = (cost_ + finder_->last_cost()) / 2;
    if (function) keep(*function, problem_.jumps_left(pegs));
    return function.has_value();
}

void RegionalSet::cut_into_parts() {
    place_.resize(problem_.size());
    Wide rest = problem_.all_holes();
    int placed = 0;
    const auto add_part = [&](Wide holes) {
        parts_.push_back({holes, count_bits(holes), states_});
        states_ += 1 << count_bits(holes);
        for (const int hole : BitsOf(holes)) place_[hole] = bit(placed++);
        rest &= ~holes;
    };
    std::ranges::for_each(finder_.emplace(problem_).regions(), add_part);
    while (rest != 0) {
        Wide later = rest;
        for (int i = 0; i < holes_in_open_part; ++i) later &= later - 1;
        add_part(rest ^ later);
    }
}

void RegionalSet::keep(const RegionalPagoda::Function& function, int jumps_left) {
    using Weight = RegionalPagoda::Weight;
    constexpr Weight hopeless = -RegionalPagoda::never;
    std::vector<Weight> slacks(states_);
    Weight largest = std::abs(function.needed);
    for (std::size_t index = 0; index < parts_.size(); ++index) {
        const auto of_state = std::span(slacks).subspan(parts_[index].first_state);
        int states = 1;
        for (const int hole : BitsOf(parts_[index].holes)) {
            for (int i = 0; i < states; ++i)
                of_state[states + i] = of_state[i] + function.weights[hole];
            states *= 2;
        }
        for (int state = 0; state < states; ++state) {
            const Weight loss = index < function.losses.size() ? function.losses[index][state] : 0;
            of_state[state] = loss == RegionalPagoda::never ? hopeless : of_state[state] - loss;
            if (of_state[state] != hopeless) largest = std::max(largest, std::abs(of_state[state]));
        }
    }

    // No sum of one number for each part, and one more, can overflow a lane.
    const Weight most = INT16_MAX / (std::ssize(parts_) + 1);
    const Weight unit = largest / most + 1;
    const auto rounded_up = [&](Weight slack) {
        return static_cast<int>(std::max(slack / unit + (slack % unit > 0 ? 1 : 0), -most));
    };
    const int place = learnt_++ % most_regional_functions;
    if (place / Lanes::count == std::ssize(blocks_)) {
        blocks_.push_back({{}, std::vector<Lanes>(states_), std::vector<Lanes>(problem_.size())});
    }
    Functions& block = blocks_[place / Lanes::count];
    const int lane = place % Lanes::count;
    block.of_no_pegs.set(lane, rounded_up(-function.needed));
    for (int i = 0; i < states_; ++i) block.of_state[i].set(lane, rounded_up(slacks[i]));
    for (int left = 0; left < problem_.size(); ++left) {
        block.holds_for[left].set(lane, left <= jumps_left ? -1 : 0);
    }
}

}  // namespace pegd::solver
