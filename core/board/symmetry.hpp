#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/board/hole_set.hpp"

namespace pegd {

/// A way to turn or mirror a board, from `Lattice::symmetries_of`. It maps jumps to jumps, so a
/// position and its image have the same verdict and as many solutions.
class Symmetry {
public:
    /// What a step down and a step right become.
    struct Turn {
        Step down;
        Step right;

        constexpr Step operator()(Hole hole) const {
            return {hole.row() * down.rows + hole.column() * right.rows,
                    hole.row() * down.columns + hole.column() * right.columns};
        }
    };

    /// Turns `board` and slides it up to row 1 and column a. Nothing if it then leaves the grid.
    static std::optional<Symmetry> of(const HoleSet& board, Turn turn);

    /// `hole` must be on the board.
    Hole operator()(Hole hole) const {
        const Step turned = turn_(hole);
        return {turned.rows - corner_.rows, turned.columns - corner_.columns};
    }

    HoleSet operator()(const HoleSet& holes) const;
    std::vector<Jump> operator()(std::span<const Jump> line) const;

    /// Whether `holes` is its own image.
    bool keeps(const HoleSet& holes) const;

private:
    Symmetry(Turn turn, Step corner) : turn_(turn), corner_(corner) {}

    Turn turn_;
    /// The top left corner of the turned board.
    Step corner_;
};

}  // namespace pegd
