#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "core/coach/plan.hpp"
#include "core/coach/topics.hpp"
#include "core/solver/solver.hpp"

namespace pegd {

/// A hint shows, and speaks of, no more jumps than this.
inline constexpr std::size_t max_hint_jumps = 3;

/// Which win a hint is taken from.
enum class Aim {
    /// The one that is the easiest to follow. On a large board, that is made of purges.
    win,
    /// One that is made of purges as far as it can be, on a board of any size.
    plan,
    /// The one with the fewest moves.
    par,
};

struct Hint {
    Verdict verdict = Verdict::unknown;
    /// When winnable, every jump to the win.
    std::vector<Jump> line;
    /// How many of them to show: up to where a purge begins or ends, and at most `max_hint_jumps`.
    std::size_t shown = 0;
    /// The purge that those jumps are in, and how many of its jumps are left.
    std::optional<Purge> purge;
    std::size_t left_in_purge = 0;
    /// For a hint that aims at par, the moves that the whole game takes if it follows `line`.
    std::optional<int> moves;
    /// When lost, the fewest jumps to take back. Nothing if the game was lost from the start, or
    /// if the budget ran out before that number was proven.
    std::optional<int> undo;
    /// In its place, how far back a position lies that is proven winnable, if one does.
    std::optional<int> undo_at_most;
    /// When lost, the solver's reason.
    std::optional<Message> why_lost;
    /// When there is a jump to make.
    std::optional<Technique> technique;
    Paragraph explanation;
    /// Names only the peg to move, which is `line.front().from`. With no jump to make, it is the
    /// same as `explanation`.
    Paragraph gentle_explanation;
    /// False if a larger budget could tell more.
    bool complete = true;
    /// What ran out, and which setting raises it.
    std::optional<Message> shortage;
};

/// `line` must win from the game's position.
Hint hint_to_win(const Game& game, const std::vector<Jump>& line);

/// While the game keeps to its lesson's plan, or to `followed`, so does the hint.
Hint hint_for(const Game& game, Solver& solver, const Budget& budget, const Plan& followed = {},
              Aim aim = Aim::win);

}  // namespace pegd
