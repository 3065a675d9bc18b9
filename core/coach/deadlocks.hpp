#pragma once

#include "core/solver/solver.hpp"

namespace pegd {

/// The pegs that a win need never touch: those on the diamonds of a pattern.
HoleSet settled_pegs(const Position& position);

/// What can be proven from walls and distances alone, in well under a millisecond for each peg.
/// It is never wrong, but a search may prove more. Settled pegs are left out.
Deadlocks static_deadlocks(const Position& position);

}  // namespace pegd
