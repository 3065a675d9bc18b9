#include "core/solver/moves/move_costs.hpp"

#include <algorithm>
#include <tuple>

namespace pegd::solver {
namespace {

constexpr int short_game = 14;

/// Larger ones are rarely full for long, and crowd out others. But away from its edges, the
/// triangular lattice has none smaller than a hexagon.
int largest_region(const Problem& problem) {
    const bool is_long = problem.jumps_left(problem.start) > short_game;
    return problem.lattice == Lattice::triangular && is_long ? 7 : 4;
}

/// Adds the least Merson regions that hold `holes`.
void add_regions_around(const Problem& problem, Wide holes, std::vector<Wide>& regions) {
    if (count_bits(holes) > largest_region(problem)) return;
    const auto crossing = std::ranges::find_if(problem.jumps, [&](IndexedJump jump) {
        return has_bit(holes, jump.over) && !has_bit(holes, jump.from) && !has_bit(holes, jump.to);
    });
    if (crossing == problem.jumps.end()) return regions.push_back(holes);
    add_regions_around(problem, holes | bit(crossing->from), regions);
    add_regions_around(problem, holes | bit(crossing->to), regions);
}

/// Without those that a pattern leaves full, which no move need open.
std::vector<Wide> merson_regions(const Problem& problem) {
    std::vector<Wide> regions;
    for (int hole = 0; hole < problem.size(); ++hole) {
        add_regions_around(problem, bit(hole), regions);
    }
    std::ranges::sort(regions);
    regions.erase(std::unique(regions.begin(), regions.end()), regions.end());
    if (problem.last_pegs > 1) {
        std::erase_if(regions, [&](Wide each) { return (each & ~problem.goals.front()) == 0; });
    }
    return regions;
}

}  // namespace

MoveCosts::MoveCosts(const Problem& problem, int mover) : start_(problem.start), mover_(mover) {
    const auto is_full_at_start = [&](Wide region) { return (region & ~problem.start) == 0; };
    std::vector<Wide> regions = merson_regions(problem);
    // Any choice is sound, and a better one only quicker. So greedy tries will do, and few of them
    // if the search is short anyway.
    const int excess = std::max(problem.jumps_left(problem.start) - short_game, 0);
    const Narrow tries = std::min(1 + excess * excess, 200);
    least_moves_ = -1;
    for (Narrow salt = 0; salt < tries; ++salt) {
        std::ranges::sort(regions, {}, [&](Wide region) {
            return std::tuple(!is_full_at_start(region), count_bits(region),
                              hash(hash(region) + salt));
        });
        std::vector<Wide> chosen;
        Wide taken = mover == nobody ? 0 : bit(mover);
        for (const Wide region : regions) {
            if ((region & taken) != 0) continue;
            taken |= region;
            chosen.push_back(region);
        }
        const auto moves = std::ranges::count_if(chosen, is_full_at_start);
        if (moves <= least_moves_) continue;
        least_moves_ = static_cast<int>(moves);
        regions_ = std::move(chosen);
    }
    region_of_.fill(~Wide{0});
    for (const Wide region : regions_) {
        for (const int hole : BitsOf(region)) region_of_[hole] = region;
    }
}

}  // namespace pegd::solver
