#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "core/board/position.hpp"
#include "core/solver/bits.hpp"

namespace pegd::solver {

/// A jump, by the numbers of its holes.
struct IndexedJump {
    std::uint8_t from;
    std::uint8_t over;
    std::uint8_t to;

    Wide touched() const { return bit(from) | bit(over) | bit(to); }
    bool is_legal_in(Wide pegs) const {
        return has_bit(pegs, from) && has_bit(pegs, over) && !has_bit(pegs, to);
    }
};

/// Jumps to play in turn, as indices into `Problem::jumps`.
using Path = std::vector<int>;

/// A position as searches want it: holes numbered from 0 in reading order, and sets as bits.
struct Problem {
    explicit Problem(const Position& position);

    int size() const { return static_cast<int>(holes.size()); }
    bool is_narrow() const { return size() <= word_bits<Narrow>; }
    /// For pegs with no jumps left.
    bool is_goal(Wide pegs) const {
        return ends_anywhere || std::ranges::find(goals, pegs) != goals.end();
    }
    int jumps_left(Wide pegs) const { return count_bits(pegs) - last_pegs; }
    Wide all_holes() const { return ~Wide{0} >> (word_bits<Wide> - size()); }
    int number_of(Hole hole) const { return numbers_[hole.cell()]; }
    Wide bits_of(const HoleSet& set) const;
    HoleSet holes_of(Wide bits) const;
    Jump jump_of(int jump) const;
    std::vector<Jump> jumps_of(const Path& path) const;

    /// Swapping pegs and empty holes turns a jump undone into the same jump played. So a path
    /// from `pegs` to `goal` is, read backwards, a solution of the problem that this returns.
    Problem reversed(Wide pegs, Wide goal) const;

    /// The same start, to be played down to so many pegs in any holes.
    Problem leaving(int pegs) const;

    Lattice lattice;
    std::vector<Hole> holes;
    /// Every jump that fits on the board, in the order of `possible_jumps`.
    std::vector<IndexedJump> jumps;
    Wide start = 0;
    /// The ways for the pegs to stand at the end, and how many pegs each has.
    std::vector<Wide> goals;
    int last_pegs = 1;
    /// Whether any `last_pegs` pegs will do. `goals` then has each hole by itself.
    bool ends_anywhere = false;
    /// Those that leave the board and its goals as they are. The first changes nothing.
    std::vector<Symmetry> symmetries;

private:
    std::array<std::uint8_t, grid_size * grid_size> numbers_{};
};

}  // namespace pegd::solver
