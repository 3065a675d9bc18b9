#pragma once

#include <optional>

#include "core/solver/enumeration/enumeration_budget.hpp"

namespace pegd::solver {

/// As `Solver::survey`. Throws `OutOfBudget`.
std::optional<Survey> survey_of(const Problem& problem, std::size_t most_positions,
                                EnumerationBudget& budget);

}  // namespace pegd::solver
