#pragma once

#include <functional>

#include "core/coach/guide.hpp"
#include "core/coach/review.hpp"
#include "core/view/typesetter.hpp"

// The panes that are read rather than played. They fit the window's width, and scroll.

namespace pegd {

using IsSolved = std::function<bool(const Puzzle&)>;

Lines draw_guide(const Game& game, const Typesetter& setter);
Lines draw_review(const Game& game, const Review& review, const Typesetter& setter);
Lines draw_lessons(const IsSolved& is_solved, const Typesetter& setter);
Lines draw_puzzles(const IsSolved& is_solved, const Typesetter& setter);

/// "Level 2, 5 pegs, par 3", for lists of puzzles.
Message summary_of(const Puzzle& puzzle);

}  // namespace pegd
