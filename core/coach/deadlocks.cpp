#include "core/coach/deadlocks.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

namespace pegd {
namespace {

/// Conway's argument. Weigh each hole by its distance from a goal, with falling Fibonacci
/// numbers. No jump adds to the pegs' total weight, so pegs that weigh less than the goal does
/// can never put a peg on it.
class Weights {
public:
    Weights(const Position& board, Hole goal) : goal_(goal) {
        // The 40th and 39th Fibonacci numbers. Past that distance, every hole weighs 1.
        std::int32_t weight = 102'334'155;
        std::int32_t next = 63'245'986;
        HoleSet unweighed = board.holes;
        for (HoleSet ring{goal}; !ring.empty();
             ring = neighbours_of(ring, board.lattice) & unweighed) {
            for (const Hole hole : ring) weights_[hole.cell()] = weight;
            unweighed = unweighed - ring;
            weight = std::exchange(next, std::max(weight - next, 1));
        }
    }

    Hole goal() const { return goal_; }

    bool may_reach_goal(const HoleSet& pegs) const {
        std::int64_t total = 0;
        for (const Hole peg : pegs) total += weights_[peg.cell()];
        return total >= weights_[goal_.cell()];
    }

private:
    static HoleSet neighbours_of(const HoleSet& holes, Lattice lattice) {
        HoleSet neighbours;
        for (const Hole hole : holes) neighbours = neighbours | lattice.neighbours(hole);
        return neighbours;
    }

    Hole goal_;
    std::array<std::int32_t, std::size_t{grid_size} * grid_size> weights_{};
};

/// Every state that each hole might ever be in, and more: it forgets which go together.
struct Possibilities {
    HoleSet filled;
    HoleSet emptied;
    HoleSet landed_on;

    bool might_allow(Jump jump) const {
        return filled.contains(jump.from) && filled.contains(jump.over) &&
               emptied.contains(jump.to);
    }
};

class StaticAnalysis {
public:
    explicit StaticAnalysis(const Position& position)
        : position_(position), jumps_(position.possible_jumps()) {
        for (const Hole hole : position.holes) weights_.emplace_back(position, hole);
    }

    /// Until a jump first uses the peg, it is only a wall to the others.
    bool is_frozen(Hole peg) const {
        Possibilities others = possibilities_of(position_.pegs - HoleSet{peg});
        others.filled.insert(peg);
        return std::ranges::none_of(jumps_, [&](Jump jump) {
            return (jump.from == peg || jump.over == peg) && others.might_allow(jump);
        });
    }

    HoleSet cut_off(const HoleSet& holes) const {
        return holes - possibilities_of(position_.pegs).landed_on;
    }

private:
    Possibilities possibilities_of(const HoleSet& movers) const {
        HoleSet near_enough;
        for (const Weights& weights : weights_) {
            if (weights.may_reach_goal(movers)) near_enough.insert(weights.goal());
        }
        Possibilities found{movers, position_.holes - position_.pegs, {}};
        std::vector<Jump> waiting = jumps_;
        const auto take_if_possible = [&](Jump jump) {
            if (!found.might_allow(jump) || !near_enough.contains(jump.to)) return false;
            found.emptied = found.emptied | HoleSet{jump.from, jump.over};
            found.filled.insert(jump.to);
            found.landed_on.insert(jump.to);
            return true;
        };
        while (std::erase_if(waiting, take_if_possible) > 0) {
        }
        return found;
    }

    Position position_;
    std::vector<Jump> jumps_;
    std::vector<Weights> weights_;
};

}  // namespace

HoleSet settled_pegs(const Position& position) {
    return position.goal.is_pattern() ? position.pegs & position.goal.diamonds() : HoleSet{};
}

Deadlocks static_deadlocks(const Position& position) {
    const HoleSet settled = settled_pegs(position);
    const StaticAnalysis analysis(position);
    Deadlocks deadlocks{.cut_off_diamonds = analysis.cut_off(position.goal.diamonds() - settled)};
    for (const Hole peg : position.pegs - settled) {
        if (analysis.is_frozen(peg)) deadlocks.frozen_pegs.insert(peg);
    }
    return deadlocks;
}

}  // namespace pegd
