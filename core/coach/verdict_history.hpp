#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/game/game.hpp"
#include "core/solver/solver.hpp"

namespace pegd {

/// What is proven about the way that a game has come.
struct VerdictHistory {
    /// The start, and the position after each jump.
    std::vector<Position> positions;
    /// One for each of those: some winnable, then some unknown, then some lost.
    std::vector<Verdict> verdicts;
    /// A win from the last position that is known to be winnable.
    std::vector<Jump> winning_line;
    /// Why the last position is lost, if a search of that position showed it.
    std::optional<Message> why_lost;
    /// What ran out, if a verdict is unknown.
    std::optional<Message> shortage;

    bool is_complete() const;

    /// The place in the history of the jump that lost, if that is proven.
    std::optional<std::size_t> losing_jump() const;

    /// How many jumps back the last position lies that is known to be winnable. Nothing if there is
    /// none, or if it is the game's own.
    std::optional<int> way_back() const;

    /// All that is known, for a history that is not complete.
    Paragraph say_what_is_known() const;
};

/// `now` is the solver's answer for the game's position.
VerdictHistory judge_history(const Game& game, const Solution& now, Solver& solver,
                             const Budget& budget);

}  // namespace pegd
