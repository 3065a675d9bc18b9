#pragma once

#include <algorithm>
#include <random>

#include "core/puzzles/shapes.hpp"
#include "tests/support/brute_force.hpp"
#include "tests/support/positions.hpp"

namespace pegd::test {

inline constexpr std::string_view english_game =
    "--ooo--/--ooo--/ooooooo/ooo*ooo/ooooooo/--ooo--/--ooo--";

/// `way` goes round the lattice's symmetries.
inline Position turned(const Position& position, int way) {
    const std::vector<Position> images = images_of(position);
    return images[way % images.size()];
}

inline HoleSet triangle(int side) {
    HoleSet holes;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column <= row; ++column) holes.insert({row, column});
    }
    return holes;
}

inline HoleSet rectangle(int rows, int columns) {
    HoleSet holes;
    for (int i = 0; i < rows * columns; ++i) holes.insert({i / columns, i % columns});
    return holes;
}

/// A winnable position: pegs on random diamonds, and up to `jumps` jumps undone at random.
inline Position undone(std::mt19937& random, const HoleSet& holes, int jumps, Kind kind = {}) {
    HoleSet diamonds;
    while (diamonds.size() < kind.last_pegs) {
        diamonds.insert(*std::next(holes.begin(), static_cast<int>(random() % holes.size())));
    }
    Position position{holes, diamonds, Goal{diamonds}, kind.lattice};
    for (; jumps > 0; --jumps) {
        std::vector<Jump> options = position.possible_jumps();
        std::erase_if(options, [&](Jump jump) { return !position.before(jump).allows(jump); });
        if (options.empty()) break;
        position = position.before(options[random() % options.size()]);
    }
    return position;
}

}  // namespace pegd::test
