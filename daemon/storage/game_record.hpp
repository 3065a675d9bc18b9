#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/game/note_history.hpp"
#include "daemon/storage/lineage.hpp"

namespace pegd {

/// A game, and what is saved with it.
struct GameRecord {
    /// False for a game that has only been looked at.
    bool is_touched() const {
        return revision > 0 || !game.line().empty() || !game.notes().empty();
    }

    Game game;
    /// Grows with every change to the jumps, the variations or the notes.
    std::int64_t revision = 0;
    /// Whether a hint, a review or an aid has helped.
    bool aided = false;
    /// In seconds since 1970.
    std::int64_t played_at = 0;
    NoteHistory note_history;
    /// For a game that came with jumps or notes: a hash of that text, to know it again by.
    std::string origin;
    /// The player only came to its puzzle, so it is not listed until it is touched.
    bool is_unlisted = false;
    Lineage lineage;
};

/// A record as plain values, which is how it outlasts a process.
struct GameRow {
    /// The standard form as every release reads it: without variations, and with the undone jumps
    /// too, so that one replay checks those as well.
    std::string text;
    std::int64_t undone = 0;
    std::string code;
    std::string name;
    std::string date;
    std::optional<int> difficulty;
    std::optional<int> par;
    std::int64_t revision = 0;
    bool aided = false;
    std::int64_t played_at = 0;
    /// These four are empty for a game that only an earlier release has saved.
    std::string details;
    std::string origin;
    bool is_unlisted = false;
    std::string lineage;
};

GameRow row_of(const GameRecord& record);

/// Throws `Refusal` unless `row_of` could have given it.
GameRecord replay(const GameRow& row);

}  // namespace pegd
