#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/coach/evidence.hpp"
#include "core/coach/topics.hpp"
#include "core/game/game.hpp"
#include "core/solver/solver.hpp"

namespace pegd {

/// The jump that turned a winnable game into a lost one.
struct LosingJump {
    /// Its place in `Review::jumps`, from 0.
    std::size_t index = 0;
    Mistake mistake = Mistake::no_plan;
    /// What to show on the board as it was just after the jump: the pegs that are stuck, the
    /// wrong holes where the game can end, or the diamonds concerned. Empty for `Mistake::no_plan`.
    HoleSet concerned;
    /// The jumps that are proven to win in its place. At least one.
    std::vector<Jump> better;
    /// How many jumps to take back, to stand just before it.
    int undo = 0;
    Evidence evidence;
};

struct Review {
    /// Of the puzzle, before any jump.
    Verdict start = Verdict::unknown;
    /// The game's history.
    std::vector<JudgedJump> jumps;
    /// Nothing unless it is proven which jump lost.
    std::optional<LosingJump> losing;
    /// In its place, how far back a position lies that is proven winnable, if one does.
    std::optional<int> undo_at_most;
    Paragraph explanation;
    /// False if a larger budget could tell more.
    bool complete = true;
    /// What ran out, and which setting raises it.
    std::optional<Message> shortage;
};

Review review_of(const Game& game, Solver& solver, const Budget& budget);

}  // namespace pegd
