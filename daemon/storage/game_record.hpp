#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/game/game.hpp"

namespace pegd {

/// A game, and what is saved with it.
struct GameRecord {
    Game game;
    /// Grows with every change to the jumps or the notes.
    std::int64_t revision = 0;
    /// Whether a hint, a review or an aid has helped.
    bool aided = false;
    /// In seconds since 1970.
    std::int64_t played_at = 0;
};

/// A record as plain values, which is how it outlasts a process.
struct GameRow {
    /// The standard form. It lists the undone jumps too, so that one replay checks those as well.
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
};

GameRow row_of(const GameRecord& record);

/// Throws `Refusal` unless `row_of` could have given it.
GameRecord replay(const GameRow& row);

}  // namespace pegd
