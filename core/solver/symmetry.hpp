#pragma once

#include <array>

#include "core/board/hole_set.hpp"

namespace pegd::solver {

/// One of the eight ways to turn or mirror a board. Each maps jumps to jumps, so a position and
/// its image have the same verdict and as many solutions.
class Symmetry {
public:
    static constexpr int count = 8;

    /// Every symmetry of a board, beginning with the one that changes nothing.
    static std::array<Symmetry, count> all_of(const HoleSet& board);

    Hole operator()(Hole hole) const {
        const int row = flips_rows_ ? last_.row() - hole.row() : hole.row();
        const int column = flips_columns_ ? last_.column() - hole.column() : hole.column();
        return transposes_ ? Hole{column, row} : Hole{row, column};
    }

    HoleSet operator()(const HoleSet& holes) const;

    /// Whether `holes` is its own image.
    bool keeps(const HoleSet& holes) const;

private:
    /// The board's bottom right corner.
    Hole last_;
    bool flips_rows_ = false;
    bool flips_columns_ = false;
    bool transposes_ = false;
};

}  // namespace pegd::solver
