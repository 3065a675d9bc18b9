#pragma once

#include <optional>

#include "core/game/note_history.hpp"

namespace pegd {

/// Joins two games that were both played on from `base`. The jumps, and each part of a note, are
/// taken from the side that changed them, and the variations from both. Nothing if both sides
/// changed the same thing differently.
std::optional<Game> merge(const Game& base, const Game& ours, const Game& theirs);

/// Whether every line, name and note of `part` is in `whole`, or for a note, in `history`.
bool includes(const Game& whole, const Game& part, const NoteHistory& history = {});

}  // namespace pegd
