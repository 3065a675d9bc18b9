#pragma once

#include "daemon/storage/game_store.hpp"

namespace pegd {

/// The player's achievements: those in the store, and those that it has yet to take.
class Wins {
public:
    explicit Wins(GameStore& store) : store_(store) {}

    /// The game must be won.
    void add(const GameRecord& record);

    /// Throws `StoreError`.
    Achievements all();
    /// For when a broken store should not stand in the way of a game.
    Achievements at_hand();

    const Achievements& unsaved() const { return unsaved_; }
    /// Throws `StoreError`.
    void save();
    void mark_saved() { unsaved_ = {}; }

private:
    GameStore& store_;
    Achievements unsaved_;
};

}  // namespace pegd
