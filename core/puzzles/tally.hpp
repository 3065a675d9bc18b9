#pragma once

#include <span>

#include "core/puzzles/achievements.hpp"
#include "core/puzzles/library.hpp"

namespace pegd {

/// How many of some puzzles the player has solved, and how well.
struct Tally {
    int total = 0;
    int solved = 0;
    int unaided = 0;
    int at_par = 0;

    static Tally of_library(const Library& library, const Achievements& won);

    Tally& add(std::span<const Puzzle> puzzles, const Achievements& won);
    Message sentence() const;
};

/// Where the player stands with each puzzle of the library.
struct Standings {
    bool is_at_par(const Puzzle& puzzle) const;
    bool is_under_way(const Puzzle& puzzle) const { return under_way.contains(puzzle_key(puzzle)); }
    /// "solved", "at par", "with help" and "under way", as far as they hold.
    std::vector<Message> words_for(const Puzzle& puzzle) const;

    Achievements won;
    /// The keys of the puzzles whose latest game is begun and not won.
    std::set<std::string> under_way;
};

/// The tally of the whole library, and the daily streak.
Paragraph progress_report(const Library& library, const Achievements& won,
                          std::chrono::sys_days today);

}  // namespace pegd
