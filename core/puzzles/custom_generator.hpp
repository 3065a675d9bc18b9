#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/board/puzzle.hpp"
#include "core/solver/solver.hpp"

namespace pegd {

/// What a designer asks of a puzzle. Whatever is left out is the generator's choice.
struct Requirements {
    /// Only its holes, its lattice and its title count.
    std::optional<Puzzle> board;
    std::optional<int> pegs;
    std::optional<int> difficulty;
    /// One solution, apart from the order of its jumps.
    bool unique = false;
};

/// A winnable puzzle with one diamond, its title and its difficulty. Throws `BadPuzzle` if there
/// can be none, or if none is found within the budget.
///
/// The budget decides only whether there is a result. Which one is a promise, as for `generate`.
Puzzle generate_custom(std::string_view seed, const Requirements& wanted, Solver& solver,
                       const Budget& budget);

}  // namespace pegd
