#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/board/hole_set.hpp"

namespace pegd {

inline constexpr int max_holes = 128;

enum class Status { playing, won, stuck };

/// A board, its pegs and its diamond: all that the rules need. A small value, cheap to copy.
/// The pegs and the diamond are on the board, and row 1 and column a each hold a hole.
struct Position {
    HoleSet holes;
    HoleSet pegs;
    /// The diamond. Without one, a single peg anywhere wins.
    std::optional<Hole> target;

    int rows() const;
    int columns() const;
    int jumps_left() const { return pegs.size() - 1; }

    bool is_empty_hole(Hole hole) const { return holes.contains(hole) && !pegs.contains(hole); }
    bool is_won() const { return pegs.size() == 1 && (!target || pegs.contains(*target)); }
    Status status() const;

    bool allows(Jump jump) const {
        return pegs.contains(jump.from) && pegs.contains(jump.over) && is_empty_hole(jump.to);
    }

    /// In reading order of `from`, then of `to`.
    std::vector<Jump> legal_jumps() const;
    std::vector<Jump> legal_jumps_from(Hole from) const;

    /// The jump from one hole to another. Throws `IllegalJump` if the rules forbid it.
    Jump checked_jump(Hole from, Hole to) const;

    /// Throws `IllegalJump` if the board has no such hole.
    void require_hole(Hole hole) const;

    /// `jump` must be legal.
    Position after(Jump jump) const { return {holes, pegs ^ touched_by(jump), target}; }

    /// `jump` must be one that could have led here.
    Position before(Jump jump) const { return after(jump); }

    friend bool operator==(const Position&, const Position&) = default;

private:
    static HoleSet touched_by(Jump jump) { return {jump.from, jump.over, jump.to}; }
};

/// Throws `IllegalJump` for a name, such as "z99", that no board has.
Hole hole_named(std::string_view name);

/// Every jump that fits on a board, whatever its pegs.
std::vector<Jump> possible_jumps(const HoleSet& holes);

/// "c2-a2 a1-a3"
std::string names_of(std::span<const Jump> jumps);

/// A run of jumps by one peg is one move.
int count_moves(std::span<const Jump> jumps);

}  // namespace pegd
