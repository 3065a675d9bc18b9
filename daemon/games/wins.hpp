#pragma once

#include "daemon/store/game_store.hpp"

namespace pegd {

/// The player's achievements, both those in the store and those not yet saved.
class Wins {
public:
    explicit Wins(GameStore& store) : store_(store) {}

    /// Records a game that has ended, won or stuck. If a won game's board is the daily puzzle of
    /// the day on which it was played, that day counts towards the streak, however the game was
    /// opened.
    void add(const GameRecord& record);

    /// The date of the daily puzzle that this is: its own, or today's if it has today's board.
    /// Empty if it is none.
    std::string daily_date_of(const Puzzle& puzzle);

    /// Throws `StoreError`.
    const Achievements& all();
    /// Ignores a failure of the store, so that it cannot keep a game from starting.
    const Achievements& at_hand();
    /// Also does not wait for another daemon's commit, so it is safe to use while drawing.
    const Achievements& at_once();

    /// A number that changes when the results do, as far as they are known here.
    std::int64_t standings() const;

    const Achievements& unsaved() const { return unsaved_; }
    void mark_saved(const Achievements& saved);

private:
    bool is_daily_of(const std::string& date, const Position& start);
    void keep(const Achievements& won);

    GameStore& store_;
    Achievements unsaved_;
    /// As of the last time that the store could be read, with all that has been won here since.
    Achievements known_;
    Puzzle last_daily_;
};

}  // namespace pegd
