#pragma once

#include "core/board/position.hpp"

namespace pegd::solver {

/// Paint the diagonals in three colours, in turn. A jump touches one hole of each colour, so it
/// flips the parity of all three peg counts, and the parity of the sum of any two never changes.
/// Two such sums for each direction of diagonal make four bits: the colour class.
using ColourClass = unsigned;

inline constexpr int colour_classes = 16;

/// The class of one peg. Classes combine by exclusive or.
constexpr ColourClass colour_class(Hole peg) {
    const ColourClass rising = 1 + (peg.row() + peg.column()) % 3;
    const ColourClass falling = 1 + (peg.row() + 2 * peg.column()) % 3;
    return rising << 2 | falling;
}

constexpr ColourClass colour_class(const HoleSet& pegs) {
    ColourClass sum = 0;
    for (const Hole peg : pegs) sum ^= colour_class(peg);
    return sum;
}

/// The holes where the colour class lets a last peg stand, diamond or not.
constexpr HoleSet holes_in_class(const Position& position) {
    const ColourClass wanted = colour_class(position.pegs);
    HoleSet found;
    for (const Hole hole : position.holes) {
        if (colour_class(hole) == wanted) found.insert(hole);
    }
    return found;
}

/// The holes where a win could end. If there is none, the position is lost.
constexpr HoleSet finishing_holes(const Position& position) {
    const HoleSet allowed = holes_in_class(position);
    return position.target ? allowed & HoleSet{*position.target} : allowed;
}

}  // namespace pegd::solver
