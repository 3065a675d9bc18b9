#pragma once

#include <algorithm>
#include <random>

#include "core/solver/symmetry.hpp"
#include "tests/support/positions.hpp"

namespace pegd::test {

inline constexpr std::string_view english_game =
    "--ooo--/--ooo--/ooooooo/ooo*ooo/ooooooo/--ooo--/--ooo--";

/// `way` is from 0 to 7.
inline Position turned(const Position& position, int way) {
    const solver::Symmetry symmetry = solver::Symmetry::all_of(position.holes)[way];
    Position image{symmetry(position.holes), symmetry(position.pegs)};
    if (position.target) image.target = symmetry(*position.target);
    return image;
}

inline HoleSet rectangle(int rows, int columns) {
    HoleSet holes;
    for (int i = 0; i < rows * columns; ++i) holes.insert({i / columns, i % columns});
    return holes;
}

/// A winnable position: one peg on a random diamond, and up to `jumps` jumps undone at random.
inline Position undone(std::mt19937& random, const HoleSet& holes, int jumps) {
    const Hole diamond = *std::next(holes.begin(), static_cast<int>(random() % holes.size()));
    Position position{holes, {diamond}, diamond};
    for (; jumps > 0; --jumps) {
        std::vector<Jump> options = possible_jumps(holes);
        std::erase_if(options, [&](Jump jump) { return !position.before(jump).allows(jump); });
        if (options.empty()) break;
        position = position.before(options[random() % options.size()]);
    }
    return position;
}

}  // namespace pegd::test
