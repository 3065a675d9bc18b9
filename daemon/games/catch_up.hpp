// Brings a game in memory up to date with what other daemons have saved of it.
//
// A game remembers what the store held when it last looked (`stored`). If only the store has moved
// on from that, its version is taken. If both have, they are joined by a three-way merge, and if
// they changed the same thing, ours is set aside to become a game of its own.
//
// A deleted game leaves its row, and each version descends from the last. So a game that is
// missing, or does not descend from `stored`, means that the file was replaced. Ours is then saved
// again, and the store's version is set aside if it has anything that ours lacks.

#pragma once

#include "daemon/games/open_game.hpp"
#include "daemon/store/game_store.hpp"

namespace pegd {

struct CatchUp {
    /// The store had lost the game, or some of its changes.
    bool was_lost = false;
    /// A version that could not be merged, and becomes a game of its own.
    std::optional<GameRecord> set_aside;
};

/// If it throws `StoreError`, it has changed nothing.
CatchUp catch_up(OpenGame& open, GameStore& store);

}  // namespace pegd
