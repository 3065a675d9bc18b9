// Keeps games in memory in step with the store, which other daemons write to as well.
//
// A game remembers what the store held when it last looked (`stored`). A change takes the store's
// write lock, catches up with whatever has been written since, is checked against that, and is
// written before the lock is released. So while saving works, there is never a conflict.
//
// Trouble with the store never stops play: the change is made anyway, the game is marked `unsaved`,
// and saving is tried again later. Only then can both sides move on. They are joined by a three-way
// merge with `stored` as its base, and if that fails, our side is kept as a game of its own.
//
// A deleted game leaves a trace, and each version descends from the last. So a game that is
// missing, or does not descend from `stored`, means that the file was replaced or lost its log. It
// is saved again, and the store's version is kept as a game of its own if it has anything that ours
// lacks.
//
// Threading. Main thread only. It waits for another process's lock for 0.75 s at most, and only
// once in a row.

#pragma once

#include <chrono>
#include <functional>

#include "daemon/games/game_cache.hpp"
#include "daemon/games/wins.hpp"

namespace pegd {

class StoreSync {
public:
    using Warn = std::function<void(const Message&)>;

    StoreSync(GameStore& store, GameCache& cache, Wins& wins, Warn warn)
        : store_(store), cache_(cache), wins_(wins), warn_(std::move(warn)) {}

    /// Runs `change` exactly once, under the store's lock if that can be had, and saves the game.
    /// It throws only what `change` does.
    void save(OpenGame& open, const std::function<void()>& change = nullptr);

    /// Takes up other daemons' changes, if the store can be read.
    void refresh(OpenGame& open);

private:
    /// Versions that could not be joined, each to be a game of its own.
    using Copies = std::vector<GameRecord>;

    bool was_lost(const OpenGame& open, const std::optional<GameStore::Summary>& summary);
    void catch_up(OpenGame& open, Copies& copies);
    void recover_from_loss(OpenGame& open, Copies& copies);
    void keep(const Copies& copies, const OpenGame& original);

    GameStore& store_;
    GameCache& cache_;
    Wins& wins_;
    Warn warn_;
    /// This daemon, in the lineage of the games that it saves.
    const std::string writer_ = random_id();
    /// One loss touches many games, and needs one warning.
    std::chrono::steady_clock::time_point quiet_until_;
};

}  // namespace pegd
