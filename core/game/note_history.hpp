#pragma once

#include "core/game/game.hpp"

namespace pegd {

/// The last changes to a game's notes, so that they can be taken back and made again.
struct NoteHistory {
    static constexpr std::size_t capacity = 20;

    /// The holes and jumps that one change touched. A note that is not there is an empty one.
    struct Change {
        Notes before;
        Notes after;
        JumpNotes jumps_before;
        JumpNotes jumps_after;

        friend bool operator==(const Change&, const Change&) = default;
    };

    /// Does nothing if the two have the same notes. A new change ends the redo.
    void record(const Game& before, const Game& after);

    /// Both throw `EndOfHistory`.
    void undo(Game& game);
    void redo(Game& game);

    bool remembers(Hole hole, const Note& note) const;
    bool remembers(const std::vector<Jump>& line, const std::string& text) const;

    friend bool operator==(const NoteHistory&, const NoteHistory&) = default;

    std::vector<Change> changes;
    /// The rest have been taken back.
    std::size_t applied = 0;
};

}  // namespace pegd
