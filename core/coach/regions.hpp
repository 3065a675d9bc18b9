#pragma once

#include <optional>

#include "core/solver/solver.hpp"

namespace pegd {

/// A part of the board that a win must empty, and that no continuation does.
struct StuckRegion {
    /// Where `filled` has the diamonds, the part can be emptied, but only at the cost of the
    /// finish.
    Arrangement never;
    Message sentence;
};

/// Tries each edge and arm of the board, its corners, and several arms together, and gives the
/// simplest that is proven stuck. Nothing if too many positions can come of `lost`.
std::optional<StuckRegion> find_stuck_region(const Position& lost, Solver& solver,
                                             const Budget& budget);

}  // namespace pegd
