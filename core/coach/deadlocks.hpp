#pragma once

#include "core/board/position.hpp"

namespace pegd {

/// What is proven to be stuck in every continuation of a position.
struct Deadlocks {
    /// The pegs that can never move or be jumped.
    HoleSet frozen_pegs;
    /// Whether the board has a diamond on which no jump can ever land.
    bool diamond_cut_off = false;
};

/// What can be proven from walls and distances alone, in well under a millisecond for each peg.
/// It is never wrong, but a search may prove more.
Deadlocks static_deadlocks(const Position& position);

}  // namespace pegd
