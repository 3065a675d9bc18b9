#pragma once

#include <cstdint>
#include <string>

#include "core/game/note_history.hpp"
#include "daemon/store/lineage.hpp"
#include "protocol/field.hpp"

namespace pegd {

/// A game, and what is saved with it.
struct GameRecord {
    /// False for a game that has only been looked at.
    bool is_touched() const {
        return is_fresh_start || !game.is_blank() || !game.variations().dropped.empty() ||
               !note_history.changes.empty();
    }
    bool is_listed() const { return is_touched() || !is_unlisted; }
    /// The notes that a puzzle came with do not count.
    bool is_under_way() const {
        const bool is_own = revision > 0 || is_fresh_start || !game.variations().all.empty();
        return is_own && !game.is_blank() && !game.position().is_won();
    }

    Game game;
    /// Grows with every change to the jumps, the variations or the notes.
    std::int64_t revision = 0;
    /// Whether a hint, a review or an aid has helped.
    bool aided = false;
    /// In seconds since 1970.
    std::int64_t played_at = 0;
    NoteHistory note_history;
    /// If the game was opened from text with jumps or notes, a hash by which to recognise that
    /// text.
    std::string origin;
    /// The player only opened the puzzle, so the game is not listed until it is touched.
    bool is_unlisted = false;
    /// The player started this game in place of an earlier one, so this is the one to resume.
    bool is_fresh_start = false;
    Lineage lineage;
};

// The one form in which a game outlasts a process: in the store, and in a resume token. The readers
// replay every jump, and throw `Refusal` or `rpc::Error` for what could not have been written.

rpc::Json record_json(const GameRecord& record);
GameRecord read_record(const rpc::Field& json);

rpc::Json puzzle_json(const Puzzle& puzzle);
Puzzle read_puzzle(const rpc::Field& json);

}  // namespace pegd
