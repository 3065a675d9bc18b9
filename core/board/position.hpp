#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/board/goal.hpp"
#include "core/board/hole_set.hpp"
#include "core/board/lattice.hpp"

namespace pegd {

inline constexpr int max_holes = 128;

enum class Status { playing, won, stuck };

/// A board, its pegs and its goal: all that the rules need. A small value, cheap to copy.
/// The pegs and the diamonds are on the board, there are no more diamonds than pegs, and row 1 and
/// column a each hold a hole.
struct Position {
    HoleSet holes;
    HoleSet pegs;
    Goal goal{};
    Lattice lattice{};

    /// Whether a position that came from outside keeps to the limits above, and to `max_holes`.
    bool is_well_formed() const;

    int rows() const;
    int columns() const;

    /// The game ends when this is 0, even if the pegs of a pattern could jump on.
    int jumps_left() const { return pegs.size() - goal.pegs(); }

    bool is_empty_hole(Hole hole) const { return holes.contains(hole) && !pegs.contains(hole); }
    bool is_won() const { return goal.is_met_by(pegs); }
    Status status() const;

    /// `jump` must run in one of the lattice's directions.
    bool allows(Jump jump) const {
        return pegs.contains(jump.from) && pegs.contains(jump.over) && is_empty_hole(jump.to) &&
               (!goal.is_pattern() || jumps_left() > 0);
    }

    /// Every jump that fits on the board, whatever its pegs.
    std::vector<Jump> possible_jumps() const { return lattice.jumps_on(holes); }

    /// In reading order of `from`, then of `to`.
    std::vector<Jump> legal_jumps() const;
    std::vector<Jump> legal_jumps_from(Hole from) const;

    /// The jump from one hole to another. Throws `IllegalJump` if the rules forbid it.
    Jump checked_jump(Hole from, Hole to) const;

    /// Throws `IllegalJump` if the board has no such hole.
    void require_hole(Hole hole) const;

    Position with_pegs(const HoleSet& others) const { return {holes, others, goal, lattice}; }
    Position with_goal(const Goal& other) const { return {holes, pegs, other, lattice}; }

    /// `jump` must be legal.
    Position after(Jump jump) const { return with_pegs(pegs ^ touched_by(jump)); }

    /// `jump` must be one that could have led here.
    bool can_undo(Jump jump) const {
        return pegs.contains(jump.to) && !pegs.contains(jump.over) && !pegs.contains(jump.from);
    }
    Position before(Jump jump) const { return after(jump); }

    friend bool operator==(const Position&, const Position&) = default;

private:
    static HoleSet touched_by(Jump jump) { return {jump.from, jump.over, jump.to}; }
};

/// Throws `IllegalJump` for a name, such as "z99", that no board has.
Hole hole_named(std::string_view name);

/// "c2-a2 a1-a3"
std::string names_of(std::span<const Jump> jumps);

/// By moves: "c2-a2 a1-a3-c3"
std::string moves_of(std::span<const Jump> jumps);

/// A run of jumps by one peg is one move.
int count_moves(std::span<const Jump> jumps);

}  // namespace pegd
