#pragma once

#include <string>

#include "core/game/note_history.hpp"

// What the first release's row has no place for, as JSON. docs/saving.md has the format.

namespace pegd {

struct GameDetails {
    Variations variations;
    NoteHistory note_history;
    Credits credits;
};

std::string write_details(const Game& game, const NoteHistory& note_history);

/// Empty text has none. Throws `Refusal` for what `write_details` could not have written.
GameDetails read_details(const std::string& text, const Position& start);

}  // namespace pegd
