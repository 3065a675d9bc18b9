#pragma once

#include <optional>
#include <string>

#include "core/board/note.hpp"
#include "core/board/position.hpp"

namespace pegd {

/// What a puzzle's text says besides the puzzle. All of it is safe to show, and may be empty.
struct Credits {
    std::string author;
    std::string source;
    /// Lines that start with '#', without the last one's ending.
    std::string comments;
    /// What the author tells the player.
    std::string description;

    friend bool operator==(const Credits&, const Credits&) = default;
};

/// A position to start from, and what is known about it.
struct Puzzle {
    Position start;
    /// As its author gave it, or in English for one of ours. May be empty.
    std::string title;
    /// Its name in the library, or empty.
    std::string name;
    /// "2026-12-25" for a daily puzzle, or empty.
    std::string date;
    /// 1 to 5.
    std::optional<int> difficulty;
    /// The fewest moves that win.
    std::optional<int> par;
    Credits credits;
    /// Those of a pack's author. A `Game` takes them over as its own.
    Notes notes;
    JumpNotes jump_notes;

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

}  // namespace pegd
