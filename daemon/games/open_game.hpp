#pragma once

#include <optional>
#include <string>
#include <utility>

#include "core/view/view.hpp"
#include "daemon/search/latest.hpp"
#include "daemon/storage/game_store.hpp"

namespace pegd {

/// A game in memory, with this client's view of it.
struct OpenGame {
    OpenGame(std::string game_id, GameRecord game_record)
        : id(std::move(game_id)), record(std::move(game_record)) {}

    const Game& game() const { return record.game; }

    /// Whether it holds something that the store does not.
    bool is_ahead_of_store() const {
        return !stored || stored->revision != record.revision || stored->aided != record.aided;
    }

    /// Takes on a new state of the game, and drops what the view can no longer show.
    void become(GameRecord next) {
        view.follow(game().position(), next.game.position());
        record = std::move(next);
    }

    std::string id;
    GameRecord record;
    /// What the store held when we last looked, if anything.
    std::optional<GameRecord> stored;
    /// Why the last attempt to save it failed.
    std::optional<Message> unsaved;

    View view;
    std::optional<Position> being_analysed;
    Latest analysis_work;
};

}  // namespace pegd
