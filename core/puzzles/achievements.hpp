#pragma once

#include <chrono>
#include <map>
#include <set>
#include <string>

#include "core/game/game.hpp"

namespace pegd {

/// The player's best on one puzzle. The two may come from different games.
struct Best {
    int moves = 0;
    bool unaided = false;

    friend bool operator==(const Best&, const Best&) = default;
};

/// What a puzzle's games and results are found by: the share code of its starting position. A
/// lesson goes by its name instead, so that an earlier win of the same board does not spoil it.
std::string puzzle_key(const Puzzle& puzzle);

inline std::string daily_key(const std::string& date) {
    return "daily-" + date;
}

/// What the player has won, and how near they have come where they have not.
struct Achievements {
    /// By `puzzle_key`, so a puzzle counts however the player came by it. A daily puzzle is here
    /// under its `daily_key` too.
    std::map<std::string, Best> best;
    /// The days on which that day's daily puzzle was won.
    std::set<std::string> dailies;
    /// By `puzzle_key`, the fewest pegs that a game has been stuck with.
    std::map<std::string, int> endings;

    bool empty() const { return best.empty() && dailies.empty() && endings.empty(); }
    void add(const Achievements& more);

    /// Null if it has not been solved.
    const Best* best_for(const Puzzle& puzzle) const;

    /// The fewest that a game of it has ended with, won or stuck. Nothing if none has ended.
    std::optional<int> fewest_pegs_for(const Puzzle& puzzle) const;

    const Best* best_for_daily(const std::string& date) const;

    /// Daily puzzles solved in a row, up to today's; or up to yesterday's, while today's is open.
    /// One that was earned in a time zone further east holds.
    int streak(std::chrono::sys_days today) const;

    friend bool operator==(const Achievements&, const Achievements&) = default;
};

}  // namespace pegd
