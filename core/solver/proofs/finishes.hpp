#pragma once

#include <vector>

#include "core/board/position.hpp"

namespace pegd::solver {

/// The holes where the colour class lets a last peg stand, diamond or not.
inline HoleSet holes_in_class(const Position& position) {
    const ColourClass wanted = position.lattice.colour_class(position.pegs);
    HoleSet found;
    for (const Hole hole : position.holes) {
        if (position.lattice.colour_class(hole) == wanted) found.insert(hole);
    }
    return found;
}

/// The wins that the colour class allows. If there is none, the position is lost.
struct Finishes {
    explicit Finishes(const Position& position) : is_pattern(position.goal.is_pattern()) {
        const Lattice lattice = position.lattice;
        const HoleSet& diamonds = position.goal.diamonds();
        if (position.goal.is_anywhere()) {
            holes = holes_in_class(position);
        } else if (lattice.colour_class(diamonds) == lattice.colour_class(position.pegs)) {
            holes = diamonds;
        }
    }

    bool empty() const { return holes.empty(); }

    /// The pegs of each win.
    std::vector<HoleSet> each() const {
        if (is_pattern && !empty()) return {holes};
        std::vector<HoleSet> wins;
        for (const Hole hole : holes) wins.push_back({hole});
        return wins;
    }

    friend bool operator==(const Finishes&, const Finishes&) = default;

    HoleSet holes;
    /// Whether a win fills all the holes, and not just any one.
    bool is_pattern;
};

/// The symmetries that leave a board and its finishes as they are. The first changes nothing.
inline std::vector<Symmetry> symmetries_keeping(Lattice lattice, const HoleSet& board,
                                                const Finishes& finishes) {
    std::vector<Symmetry> symmetries = lattice.symmetries_of(board);
    std::erase_if(symmetries, [&](const Symmetry& symmetry) {
        return !symmetry.keeps(finishes.holes) || !symmetry.keeps(board);
    });
    return symmetries;
}

}  // namespace pegd::solver
