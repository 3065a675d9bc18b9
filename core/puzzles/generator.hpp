#pragma once

#include <chrono>
#include <optional>
#include <string_view>

#include "core/board/puzzle.hpp"
#include "core/puzzles/dice.hpp"
#include "core/puzzles/shapes.hpp"
#include "core/solver/solver.hpp"

namespace pegd {

/// A small winnable puzzle, with its title, difficulty and par. Any bytes will do for a seed.
/// Throws `BadPuzzle` unless `difficulty` is 1 to 5.
///
/// The result is a promise: the same with every compiler, and in every release.
Puzzle generate(std::string_view seed, int difficulty);

/// With a chosen number of pegs, which must be one that `generate` uses at that difficulty, or 2
/// at the easiest.
Puzzle generate_with_pegs(std::string_view seed, int difficulty, int pegs);

/// A start with so many pegs that can end as `won` stands. Nothing if this seed meets a dead end.
std::optional<Position> start_leading_to(const Position& won, int pegs, std::string_view seed);

/// The same for everybody on a date such as "2026-12-25". Throws `BadPuzzle` for what is no date.
Puzzle daily_puzzle(std::string_view iso_date);

/// The latest daily puzzle within those days that starts so, if any does.
std::optional<Puzzle> find_daily(const Position& start, std::chrono::sys_days earliest,
                                 std::chrono::sys_days latest);

// What `generate_custom` shares with `generate`.

int draw_peg_count(int difficulty, Dice& dice);

/// Those on which so many pegs look neither crowded nor lost.
std::vector<const Shape*> shapes_for(int pegs);

/// Past the very smallest, a puzzle must be possible to lose, and open with a choice.
bool is_worth_playing(const Survey& survey, int pegs);

}  // namespace pegd
