#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/coach/hint.hpp"
#include "core/game/game.hpp"

namespace pegd {

/// Help that would spoil the puzzle, so both are off until the player asks.
struct Aids {
    bool verdict = false;
    bool safe_landings = false;
    /// Marks the jumps that have been tried from here. It spoils nothing, so it is not one of
    /// `any`.
    bool tried = false;

    bool any() const { return verdict || safe_landings; }
    friend bool operator==(const Aids&, const Aids&) = default;
};

/// A hint on show, and how far the player has followed it.
struct ShownHint {
    Hint hint;
    bool gentle = false;
    std::size_t followed = 0;

    /// The rest of the win, beyond what is shown too.
    std::span<const Jump> line_ahead() const { return std::span(hint.line).subspan(followed); }

    const Paragraph& explanation() const {
        return gentle ? hint.gentle_explanation : hint.explanation;
    }

    /// The numbered jumps that are still to be made.
    std::span<const Jump> jumps_shown() const;

    /// Null unless one is under way.
    const Purge* purge() const;
};

/// What one client sees of a game besides the game itself. None of it is saved.
struct View {
    std::optional<Hole> selected;
    std::optional<ShownHint> hint;
    /// For the aids.
    std::optional<Analysis> analysis;
    std::optional<bool> is_par_possible;
    /// In a lesson, the hint that its teaching draws on. It is not shown as a hint.
    std::optional<Hint> lead;

    // What is above belongs to one position. What is below lasts for the game.

    /// The win that the coach gave last, so that the next hint keeps to it.
    Plan plan;
    bool is_plan_shortest = false;
    /// On a classic board that cannot come down to one peg, the best that can be done.
    std::optional<Message> outlook;

    /// The jump that tapping `hole` would make.
    std::optional<Jump> jump_onto(const Position& position, Hole hole) const;

    /// A tap that makes no jump: picks a peg, or drops the pick.
    void toggle_pick(const Position& position, Hole hole);

    /// Drops what no longer holds. A hint stays for as long as the player follows it.
    void follow(const Position& before, const Position& after);
};

}  // namespace pegd
