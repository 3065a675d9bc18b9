#pragma once

#include <string>

#include "core/board/position.hpp"
#include "core/solver/proofs/finishes.hpp"

namespace pegd::solver {

/// Which table answers for a position: its lattice, board and finishes, turned to a standard
/// orientation so that turned and mirrored boards share one.
struct TableKey {
    /// The position must have a finish.
    explicit TableKey(const Position& position);

    /// Its name in a `TableStore`.
    std::string text() const;

    /// The same lattice, board and finishes, whatever the symmetry that led there.
    bool operator==(const TableKey& other) const {
        return lattice == other.lattice && holes == other.holes && finishes == other.finishes;
    }

    Lattice lattice;
    HoleSet holes;
    Finishes finishes;
    /// From the position's board to this one.
    Symmetry symmetry;

private:
    TableKey(const Position& position, const std::vector<Symmetry>& symmetries);
};

}  // namespace pegd::solver
