#pragma once

#include "core/solver/problem.hpp"
#include "core/solver/solver.hpp"

namespace pegd::solver {

/// The most readable proof that a position is lost, which it must be. The reason depends only on
/// the position, not on the strategy that gave the verdict.
Message why_lost(const Position& position, const Problem& problem);

/// What a search was short of when it gave up.
enum class Shortage { time, time_and_memory, memory };

Message why_unknown(Shortage shortage, const Budget& budget);

}  // namespace pegd::solver
