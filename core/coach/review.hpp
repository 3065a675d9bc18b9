#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/coach/evidence.hpp"
#include "core/coach/hint.hpp"
#include "core/coach/regions.hpp"

namespace pegd {

/// Why a game is lost after one of its jumps, and what would have won. That jump is the one that
/// lost, unless the review `is_vague`.
struct Loss {
    /// Its place in `Review::jumps`, from 0.
    std::size_t index = 0;
    Mistake mistake = Mistake::no_plan;
    /// What to show on the board as it was just after the jump: the pegs that are stuck, the
    /// wrong holes where the game can end, or the diamonds concerned. Empty for `Mistake::no_plan`.
    HoleSet concerned;
    Evidence evidence;
    std::optional<StuckRegion> region;
    /// What the mistake, the region and the evidence show.
    Paragraph why;

    /// How many jumps to take back, to stand on the last position that is proven winnable.
    int undo = 0;
    /// The jumps that are proven to win from there, and a hint that begins with one of them.
    std::vector<Jump> better;
    Hint instead;
    /// Those two in words.
    Paragraph answer;
};

struct Review {
    /// Of the puzzle, before any jump.
    Verdict start = Verdict::unknown;
    /// The game's history.
    std::vector<JudgedJump> jumps;
    /// For the start and then each jump, as far as it is proven: the moves of the shortest win that
    /// begins with the jumps so far.
    std::vector<std::optional<int>> fewest_moves;
    /// Nothing unless one position is proven winnable, and a later one lost.
    std::optional<Loss> loss;
    /// Unless it is proven which jump lost: how far back a position lies that is proven winnable.
    std::optional<int> undo_at_most;
    /// The findings without the loss's `why` and `answer`, and then with them.
    Paragraph summary;
    Paragraph explanation;
    /// False if a larger budget could tell more.
    bool complete = true;
    /// What ran out, and which setting raises it.
    std::optional<Message> shortage;

    /// Whether undecided positions lie between the winnable ones and the lost ones.
    bool is_vague() const { return undo_at_most.has_value(); }
    /// How many moves longer a jump made the shortest win. It is 0 too where that is not proven.
    int cost_of(std::size_t index) const;
};

Review review_of(const Game& game, Solver& solver, const Budget& budget);

}  // namespace pegd
