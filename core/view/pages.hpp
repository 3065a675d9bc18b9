#pragma once

#include "core/coach/guide.hpp"
#include "core/coach/review.hpp"
#include "core/puzzles/tally.hpp"
#include "core/view/typesetter.hpp"

// The panes that are read rather than played. They fit the window's width, and scroll.

namespace pegd {

Lines draw_guide(const Game& game, const Typesetter& setter);

/// What a review leaves out until it is asked for.
struct ReviewParts {
    /// The jumps that would have won.
    bool answer = false;
    /// Without it, each run of jumps that have the same verdict is folded into a line.
    bool every_jump = false;
};
Lines draw_review(const Game& game, const Review& review, ReviewParts parts,
                  const Typesetter& setter);
/// One board with the blocks of the hint's whole win numbered, and each step's jumps.
Lines draw_plan(const Game& game, const Hint& hint, const Typesetter& setter);
/// The front door: every pack with its progress, the daily puzzle, and the classic boards.
Lines draw_packs(const Library& library, const Standings& standings, std::chrono::sys_days today,
                 const Typesetter& setter);
Lines draw_pack(const Pack& pack, const Standings& standings, const Typesetter& setter);
Lines draw_lessons(const Standings& standings, const Typesetter& setter);
Lines draw_puzzles(const Library& library, const Standings& standings, const Typesetter& setter);
Lines draw_progress(const Library& library, const Standings& standings, std::chrono::sys_days today,
                    const Typesetter& setter);

/// "Level 2, 5 pegs, par 3", for lists of puzzles.
Message summary_of(const Puzzle& puzzle);

/// "3 pegs left", for lists of games.
Message summary_of(const Game& game);
/// The same, then its jumps, its notes and its level.
std::vector<Message> details_of(const Game& game);

}  // namespace pegd
