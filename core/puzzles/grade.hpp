#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "core/board/position.hpp"

namespace pegd {

inline constexpr int easiest = 1;
inline constexpr int hardest = 5;

/// The limits of a small puzzle.
inline constexpr int max_small_holes = 25;
inline constexpr int max_small_pegs = 12;

/// Within those limits; or triangular, and with no more holes than the classic triangle.
bool is_small(const Position& position);

/// Chances are whole parts of this, since floating point differs between machines.
inline constexpr std::uint32_t certain = 1'000'000'000;

/// How hard a puzzle is, measured over every position that can come of it.
struct Grade {
    /// From `easiest` to `hardest`. It follows from the measures below.
    int difficulty = easiest;
    /// The fewest moves that win.
    int par = 0;
    /// That a player who picks each jump at random wins, in parts of `certain`.
    std::uint32_t random_win_chance = 0;
    int first_jumps = 0;
    int losing_first_jumps = 0;
    /// The most jumps that can still be played after one that loses.
    int hidden_for = 0;
};

/// Nothing unless the position is small and can be won. The generator chooses by the grade, so
/// grades can no more change than its puzzles can.
std::optional<Grade> grade(const Position& position);

/// Also nothing, and sooner, if more than `most_positions` can come of it, itself included.
std::optional<Grade> grade_within(const Position& position, std::size_t most_positions);

}  // namespace pegd
