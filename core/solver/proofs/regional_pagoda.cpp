#include "core/solver/proofs/regional_pagoda.hpp"

#include <algorithm>
#include <cmath>

#include "core/solver/proofs/jump_equations.hpp"

namespace pegd::solver {
namespace {

constexpr int region_side = 3;
constexpr int most_regions = 4;
constexpr int most_pricing_rounds = 200;

/// Weights are rounded to whole numbers of up to this size.
constexpr double heaviest_weight = 1e9;

/// The holes in each square of the grid.
std::vector<Wide> windows_of(const Problem& problem) {
    std::vector<Wide> windows(std::size_t{grid_size} * grid_size);
    for (int number = 0; number < problem.size(); ++number) {
        const Hole hole = problem.holes[number];
        const auto first = [](int last) { return std::max(last - region_side + 1, 0); };
        for (int top = first(hole.row()); top <= hole.row(); ++top) {
            for (int left = first(hole.column()); left <= hole.column(); ++left) {
                windows[Hole(top, left).cell()] |= bit(number);
            }
        }
    }
    std::erase(windows, 0);
    return windows;
}

double crossings_per_hole(const Problem& problem, Wide holes) {
    const auto crossings = std::ranges::count_if(problem.jumps, [&](IndexedJump jump) {
        return (jump.touched() & holes) != 0 && (jump.touched() & ~holes) != 0;
    });
    return static_cast<double>(crossings) / count_bits(holes);
}

std::vector<std::int64_t> in_whole_numbers(std::span<const double> weights) {
    const double largest =
        std::abs(std::ranges::max(weights, {}, [](double w) { return std::abs(w); }));
    std::vector<std::int64_t> whole;
    whole.reserve(weights.size());
    for (const double weight : weights) {
        whole.push_back(std::llround(weight * heaviest_weight / std::max(largest, 1e-9)));
    }
    return whole;
}

}  // namespace

unsigned RegionalPagoda::Region::state_of(Wide pegs) const {
    unsigned state = 0;
    int place = 0;
    for (const int hole : BitsOf(holes)) state |= unsigned{has_bit(pegs, hole)} << place++;
    return state;
}

RegionalPagoda::RegionalPagoda(const Problem& problem) : problem_(problem) {
    std::vector<std::pair<double, Wide>> windows;
    for (const Wide holes : windows_of(problem)) {
        windows.emplace_back(crossings_per_hole(problem, holes), holes);
    }
    std::ranges::sort(windows);
    Wide taken = 0;
    for (const auto& [crossings, holes] : windows) {
        if ((holes & taken) != 0 || regions_.size() == most_regions) continue;
        add_region(holes, taken);
        taken |= holes;
    }
    for (const IndexedJump jump : problem.jumps) {
        if ((jump.touched() & taken) == 0) open_jumps_.push_back(jump);
    }
}

std::vector<Wide> RegionalPagoda::regions() const {
    std::vector<Wide> holes(regions_.size());
    std::ranges::transform(regions_, holes.begin(), &Region::holes);
    return holes;
}

void RegionalPagoda::add_region(Wide holes, Wide taken) {
    Region& region = regions_.emplace_back(Region{holes});
    for (int index = 0; index < std::ssize(problem_.jumps); ++index) {
        const IndexedJump jump = problem_.jumps[index];
        if ((jump.touched() & holes) == 0) continue;
        region.steps.push_back(
            {region.state_of(jump.touched()), region.state_of(jump.touched() ^ bit(jump.to)),
             (jump.touched() & taken) == 0 ? std::optional(index) : std::nullopt});
    }
    region.ways_in.resize(std::size_t{1} << count_bits(holes));
    for (unsigned state = 0; state < region.ways_in.size(); ++state) {
        for (int i = 0; i < std::ssize(region.steps); ++i) {
            const Step& step = region.steps[i];
            if ((~state & step.touched) != step.needed) continue;
            region.ways_in[state].push_back(
                {static_cast<std::uint16_t>(state ^ step.touched), static_cast<std::uint8_t>(i)});
        }
    }
}

/// Bellman and Ford's search, back from the finishes a step at a time. A loss can be negative, but
/// no route has more steps than the game has jumps left.
auto RegionalPagoda::cheapest_routes(const Region& region, Wide pegs,
                                     const std::vector<Weight>& losses) -> Routes {
    constexpr std::uint8_t rests = 0xff;
    const std::size_t states = region.ways_in.size();
    std::vector<Weight> cheapest(states, never);
    std::vector<std::pair<unsigned, Weight>> improved;
    for (const Wide goal : problem_.goals) {
        cheapest[improved.emplace_back(region.state_of(goal), 0).first] = 0;
    }
    // For each number of steps and each state, the first step of the cheapest way from there.
    std::vector<std::uint8_t> first_steps;
    std::vector<Weight> step_losses;
    step_losses.reserve(region.steps.size());
    for (const Step& step : region.steps) step_losses.push_back(step.jump ? losses[*step.jump] : 0);
    for (int left = problem_.jumps_left(pegs); left > 0 && !improved.empty(); --left) {
        first_steps.resize(first_steps.size() + states, rests);
        const auto first = std::span(first_steps).last(states);
        for (const auto& [state, loss] : improved) {
            work_ += std::ssize(region.ways_in[state]);
            for (const auto [before, step] : region.ways_in[state]) {
                // Without a branch, since it could not be foreseen.
                const Weight total = loss + step_losses[step];
                const std::uint8_t if_cheaper = total < cheapest[before] ? 0xff : 0;
                first[before] ^= (first[before] ^ step) & if_cheaper;
                cheapest[before] = std::min(cheapest[before], total);
            }
        }
        work_ += states;
        improved.clear();
        for (unsigned state = 0; state < states; ++state) {
            if (first[state] != rests) improved.emplace_back(state, cheapest[state]);
        }
    }

    unsigned state = region.state_of(pegs);
    Routes routes{std::move(cheapest)};
    for (std::size_t end = first_steps.size(); end > 0; end -= states) {
        const std::uint8_t first = first_steps[end - states + state];
        if (first == rests) continue;
        const Step& step = region.steps[first];
        if (step.jump) routes.jumps.push_back(*step.jump);
        state ^= step.touched;
    }
    return routes;
}

auto RegionalPagoda::refute(Wide pegs, const Budget& budget) -> std::optional<Function> {
    work_ = 0;
    JumpEquations equations(problem_, open_jumps_, static_cast<int>(regions_.size()));
    for (int round = 0; round < most_pricing_rounds && !budget.poll(); ++round) {
        const auto obstacle = equations.obstacle(pegs);
        work_ += problem_.size() * problem_.size() * problem_.size() / 8;
        if (!obstacle) break;

        // From here the arithmetic is exact, and holds for any weights.
        const auto weights = in_whole_numbers(std::span(*obstacle).first(problem_.size()));
        const auto weigh = [&](Wide holes) {
            Weight total = 0;
            for (const int hole : BitsOf(holes)) total += weights[hole];
            return total;
        };
        const auto loss_of = [&](IndexedJump jump) {
            return weights[jump.from] + weights[jump.over] - weights[jump.to];
        };
        std::vector<Weight> losses(problem_.jumps.size());
        std::ranges::transform(problem_.jumps, losses.begin(), loss_of);
        // Rounding can let an open jump gain a little.
        Weight least_loss = 0;
        for (const IndexedJump jump : open_jumps_) least_loss = std::min(least_loss, loss_of(jump));
        const Wide lightest = std::ranges::min(problem_.goals, {}, weigh);
        Function function{weights, weigh(lightest) + least_loss * problem_.jumps_left(pegs)};

        Weight slack = weigh(pegs) - function.needed;
        bool has_routes = true;
        bool can_go_on = false;
        for (int index = 0; index < std::ssize(regions_); ++index) {
            Routes routes = cheapest_routes(regions_[index], pegs, losses);
            const Weight loss = routes.losses[regions_[index].state_of(pegs)];
            function.losses.push_back(std::move(routes.losses));
            has_routes = has_routes && loss != never;
            if (!has_routes) continue;
            slack -= loss;
            can_go_on |= equations.add_if_helpful(index, routes.jumps, *obstacle);
        }
        if (!has_routes || slack < 0) return function;
        if (!can_go_on) break;
    }
    return std::nullopt;
}

}  // namespace pegd::solver
