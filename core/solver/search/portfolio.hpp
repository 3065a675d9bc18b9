#pragma once

#include <span>

#include "core/solver/memory.hpp"
#include "core/solver/problem.hpp"
#include "core/solver/solver.hpp"

namespace pegd::solver {

/// With this many pegs or fewer, exact search alone is quick on any board.
inline constexpr int few_pegs = 12;

/// A position to search from, and what is known of it so far.
struct Root {
    Wide pegs;
    Verdict verdict = Verdict::unknown;
    /// When a search has found it winnable, the way to win.
    Path path;
};

/// Decides the roots that are still unknown, as many as the budget allows, on up to `threads`
/// threads. The problem must have a goal, and the roots as many pegs as each other. Returns whether
/// the searches had all the memory that they wanted.
bool run_portfolio(const Problem& problem, std::span<Root> roots, Memory& memory, int threads,
                   const Budget& budget);

enum class Effort { brief, full };

/// Decides the problem's start by the same searches, in a way that no clock, thread or amount of
/// memory can steer. So it gives the same win every time, or else `unknown`.
Root search_repeatably(const Problem& problem, Effort effort, Memory& memory, const Budget& budget);

}  // namespace pegd::solver
