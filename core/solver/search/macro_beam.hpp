#pragma once

#include <optional>
#include <span>

#include "core/solver/budget.hpp"
#include "core/solver/problem.hpp"

namespace pegd::solver {

/// A beam search for a win that is easy to remember: one of few steps, where each of `macros` is a
/// run of jumps that counts as one step. It always keeps the positions of `win`, so it cannot fail.
/// Nothing if the budget runs out.
std::optional<Path> win_by_macros(const Problem& problem, const Path& win,
                                  std::span<const Path> macros, const Budget& budget);

}  // namespace pegd::solver
