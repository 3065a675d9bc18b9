#pragma once

#include <cstdint>
#include <limits>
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
    using Weight = std::int64_t;
    static constexpr Weight never = std::numeric_limits<Weight>::max();

    /// A function that refutes one position, and any other with no more jumps left whose pegs weigh
    /// less than `needed` plus their regions' losses.
    struct Function {
        std::vector<Weight> weights;
        Weight needed;
        /// For each region and each of its states, the least that it must still lose, or `never`.
        std::vector<std::vector<Weight>> losses;
    };

    /// The regions are the arms or corners of the board: those that the fewest jumps cross into.
    explicit RegionalPagoda(const Problem& problem);

    /// A region's state has a bit for each of these holes, in order.
    std::vector<Wide> regions() const;

    /// Takes about a millisecond. Not for a problem that `ends_anywhere`.
    std::optional<Function> refute(Wide pegs, const Budget& budget);

    /// Roughly how many steps of a search the last `refute` was worth. Counted, not timed.
    std::int64_t last_cost() const { return work_ / work_in_a_step; }

private:
    static constexpr int work_in_a_step = 48;

    /// A jump as a region sees it.
    struct Step {
        unsigned touched;
        unsigned needed;
        /// Its place in `Problem::jumps`, or nothing if another region pays for it.
        std::optional<int> jump;
    };

    /// A step, and the state that it is taken in.
    struct Way {
        std::uint16_t before;
        std::uint8_t step;
    };

    struct Region {
        Wide holes;
        std::vector<Step> steps;
        /// For each state, the ways that lead to it.
        std::vector<std::vector<Way>> ways_in;

        unsigned state_of(Wide pegs) const;
    };

    struct Routes {
        /// The least loss from each state to a finish.
        std::vector<Weight> losses;
        /// The cheapest route from the position in question.
        Path jumps;
    };

    void add_region(Wide holes, Wide taken);
    Routes cheapest_routes(const Region& region, Wide pegs, const std::vector<Weight>& losses);

    const Problem& problem_;
    std::vector<Region> regions_;
    /// Those that touch no region.
    std::vector<IndexedJump> open_jumps_;
    /// The ways that have been tried, and the like.
    std::int64_t work_ = 0;
};

}  // namespace pegd::solver
