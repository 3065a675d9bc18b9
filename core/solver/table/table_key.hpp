#pragma once

#include <string>

#include "core/board/position.hpp"
#include "core/solver/symmetry.hpp"

namespace pegd::solver {

/// Which table answers for a position: its board and finishing holes, turned to a standard
/// orientation so that turned and mirrored boards share one.
struct TableKey {
    /// The position must have a finishing hole.
    explicit TableKey(const Position& position);

    /// Its name in a `TableStore`.
    std::string text() const;

    /// The same board and finishes, whatever the symmetry that led there.
    bool operator==(const TableKey& other) const {
        return holes == other.holes && finishes == other.finishes;
    }

    HoleSet holes;
    HoleSet finishes;
    /// From the position's board to this one.
    Symmetry symmetry;
};

}  // namespace pegd::solver
