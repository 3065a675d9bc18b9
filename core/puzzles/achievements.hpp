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
};

/// What the player has won.
struct Achievements {
    /// By share code, so a puzzle counts however the player came by it.
    std::map<std::string, Best> best;
    /// The dates of the daily puzzles that were solved.
    std::set<std::string> dailies;

    bool empty() const { return best.empty() && dailies.empty(); }
    void add_win(const Game& game, bool unaided);
    void add(const Achievements& more);

    /// Null if it has not been solved.
    const Best* best_for(const Puzzle& puzzle) const;

    /// Daily puzzles solved in a row, up to today's; or up to yesterday's, while today's is open.
    /// One that was earned in a time zone further east holds.
    int streak(std::chrono::sys_days today) const;
};

/// "2026-12-25"
std::string iso_date(std::chrono::sys_days day);

}  // namespace pegd
