#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/solver/budget.hpp"
#include "core/solver/problem.hpp"

namespace pegd::solver {

/// Refutes positions whose jump equations have a solution, but none that can be put in order.
///
/// Give each hole any weight. A win then loses the weight of the pegs less that of the finish.
/// Seen from inside one small region, it is also a path from the region's pegs to their part of the
/// finish, by jumps that are legal as far as the region can tell. The cheapest such path is found
/// exactly. If the regions together must lose more than there is to lose, the position is lost.
///
/// `JumpEquations` proposes the weights, with whole paths in place of the regions' jumps. Each
/// round adds the paths that are cheapest by the last weights (column generation).
class RegionalPagoda {
public:
    /// The regions are the arms or corners of the board: those that the fewest jumps cross into.
    explicit RegionalPagoda(const Problem& problem);

    /// Takes some milliseconds. Not for a problem that `ends_anywhere`.
    bool refutes(Wide pegs, const Budget& budget) const;

private:
    using Weight = std::int64_t;

    /// A jump as a region sees it. A state has a bit for each hole of the region.
    struct Step {
        unsigned touched;
        unsigned needed;
        /// Its place in `Problem::jumps`, or nothing if another region pays for it.
        std::optional<int> jump;
    };

    struct Region {
        Wide holes;
        std::vector<Step> steps;
        /// For each state, a bit for each step that it allows.
        std::vector<Wide> allowed;

        unsigned state_of(Wide pegs) const;
    };

    struct Route {
        Weight loss;
        Path jumps;
    };

    void add_region(Wide holes, Wide taken);
    std::optional<Route> cheapest_route(const Region& region, Wide pegs,
                                        const std::vector<Weight>& losses) const;

    const Problem& problem_;
    std::vector<Region> regions_;
    /// Those that touch no region.
    std::vector<IndexedJump> open_jumps_;
};

}  // namespace pegd::solver
