#pragma once

#include <optional>

#include "core/solver/solver.hpp"

namespace pegd {

inline constexpr int easiest = 1;
inline constexpr int hardest = 5;

/// The limits of a small puzzle.
inline constexpr int max_small_holes = 25;
inline constexpr int max_small_pegs = 12;

/// Within those limits; or triangular, and with no more holes than the classic triangle.
bool is_small(const Position& position);

/// From `easiest` to `hardest`. The generator chooses by it, so it can no more change than the
/// generator's puzzles can.
int difficulty_of(const Survey& survey);

/// How hard a puzzle is.
struct Grade : Survey {
    int difficulty = easiest;
};

/// Nothing unless the position is small and can be won, within the budget.
std::optional<Grade> grade(const Position& position, Solver& solver, const Budget& budget = {});

/// Of a winnable position of any size. Nothing if too many others can come of it: it then counts as
/// `hardest`. No setting and no other search has a say in that.
std::optional<Survey> bounded_survey(const Position& position);

/// As much of a grade as could be had.
struct Rating {
    std::optional<int> difficulty;
    std::optional<int> par;
    bool is_lost = false;
};

/// For a position of any size.
Rating rate(const Position& position, Solver& solver, const Budget& budget);

/// The fewest moves that win, if that is proven within the budget.
std::optional<int> par_of(const Position& position, Solver& solver, const Budget& budget = {});

}  // namespace pegd
