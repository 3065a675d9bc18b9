#pragma once

#include <doctest/doctest.h>

#include "core/solver/memory.hpp"
#include "tests/core/solver/boards.hpp"

namespace pegd::test {

inline const Budget unlimited;

inline solver::Memory& memory() {
    static solver::Memory shared(std::size_t{64} << 20);
    return shared;
}

/// Calls `check(position, is_winnable)` on boards of one row, in pieces, without a diamond, and of
/// more than 64 holes, on both lattices and with goals of one to five pegs.
template <class Check>
void on_random_positions(int most_holes, Check check) {
    std::mt19937 random(3);
    const std::array<int, 3> sizes[] = {{1, 16, 9}, {16, 1, 9}, {2, 9, 10}, {3, 3, 7},
                                        {4, 4, 13}, {5, 5, 12}, {4, 7, 9},  {10, 12, 7}};
    for (const auto& [rows, columns, pegs] : sizes) {
        for (int i = 0; i < 400 && rows * columns <= most_holes; ++i) {
            // Brute force has far more to try with six directions, or with more pegs on the board.
            const Kind kind = kind_for(i);
            const int fewer = (kind.lattice == Lattice::square ? 0 : 2) + kind.last_pegs / 2;
            const Position position = random_position(random, rows, columns, pegs - fewer, kind);
            INFO(rows_of(position));
            check(position, BruteForce{}.solve(position).verdict == Verdict::winnable);
        }
    }
}

}  // namespace pegd::test
