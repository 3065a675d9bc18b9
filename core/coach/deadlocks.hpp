#pragma once

#include "core/board/position.hpp"

namespace pegd {

/// The pegs that a win need never touch: those on the diamonds of a pattern.
HoleSet settled_pegs(const Position& position);

/// What is proven to be stuck in every continuation of a position, apart from its settled pegs.
struct Deadlocks {
    /// The pegs that can never move or be jumped.
    HoleSet frozen_pegs;
    /// The diamonds on which no jump can ever land.
    HoleSet cut_off_diamonds;
};

/// What can be proven from walls and distances alone, in well under a millisecond for each peg.
/// It is never wrong, but a search may prove more.
Deadlocks static_deadlocks(const Position& position);

}  // namespace pegd
