#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/board/hole_set.hpp"
#include "core/board/symmetry.hpp"

namespace pegd {

/// Paint the grid in three colours so that every jump touches one hole of each. A jump flips the
/// parity of all three peg counts, so the parity of the sum of any two never changes. That makes
/// two bits for each such painting: the colour class. Classes combine by exclusive or.
using ColourClass = unsigned;

/// How holes are joined: which lie next to which, and so where a peg can jump.
class Lattice {
public:
    /// Jumps run along rows and columns.
    static const Lattice square;
    /// Jumps also run along a1-b2-c3. Each row is drawn half a column left of the one above.
    static const Lattice triangular;

    /// The most that any lattice has.
    static constexpr int max_axes = 3;
    static constexpr int max_symmetries = 12;
    static constexpr int max_colour_classes = 16;

    /// The square one.
    constexpr Lattice() = default;

    /// Reads an `id`.
    static std::optional<Lattice> named(std::string_view id);

    /// "square" or "triangular"
    std::string_view id() const;

    /// In the reading order of the holes that they lead to. The second half leads forward, each
    /// the opposite of one in the first.
    std::span<const Direction> directions() const;

    /// One direction of each opposite pair: the one that leads forward in reading order.
    std::span<const Direction> axes() const { return directions().last(directions().size() / 2); }

    /// The places in the grid that are one step from `hole`.
    HoleSet neighbours(Hole hole) const;

    /// The fewest steps from one place to another, with or without holes between them.
    int distance(Hole from, Hole to) const;

    /// The square of the length, as the crow flies, of so many rows down and columns across.
    template <class Number>
    constexpr Number squared_length(Number down, Number across) const {
        return down * down + across * across - (is_triangular_ ? down * across : 0);
    }

    /// Whether some number of steps in one direction leads from one place to the other.
    bool in_line(Hole from, Hole to) const;

    /// Every jump that fits on a board, whatever its pegs, in reading order.
    std::vector<Jump> jumps_on(const HoleSet& holes) const;

    /// Every way to turn or mirror a board that leaves it in the grid, beginning with the one that
    /// changes nothing: 8 on the square lattice, and up to 12 on the triangular one.
    std::vector<Symmetry> symmetries_of(const HoleSet& board) const;

    /// The square lattice has two paintings, one for each diagonal, and the triangular lattice one.
    constexpr ColourClass colour_class(Hole peg) const {
        const ColourClass rising = 1 + (peg.row() + peg.column()) % 3;
        const ColourClass falling = 1 + (peg.row() + 2 * peg.column()) % 3;
        return is_triangular_ ? rising : rising << 2 | falling;
    }

    ColourClass colour_class(const HoleSet& pegs) const;

    /// How far right a hole is drawn, in half columns from a1. It can be negative.
    constexpr int half_column(Hole hole) const {
        return 2 * hole.column() - (is_triangular_ ? hole.row() : 0);
    }

    /// The least and the greatest `half_column` of a board.
    struct Extent {
        int left = 0;
        int right = 0;
    };
    Extent extent_of(const HoleSet& board) const;

    friend constexpr auto operator<=>(Lattice, Lattice) = default;

private:
    explicit constexpr Lattice(bool is_triangular) : is_triangular_(is_triangular) {}

    bool is_triangular_ = false;
};

inline constexpr Lattice Lattice::square{false};
inline constexpr Lattice Lattice::triangular{true};

inline constexpr std::array all_lattices{Lattice::square, Lattice::triangular};

}  // namespace pegd
