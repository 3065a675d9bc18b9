#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <string>

#include "daemon/games/saved_games.hpp"
#include "daemon/games/store_sync.hpp"

namespace pegd {

/// One client's games, and which of them is current. Every change to a game goes through here.
///
/// A reference to an `OpenGame` lasts until the next call that can open or close one.
class Games {
public:
    /// If no id is given, the current game is meant.
    using Id = std::optional<std::string>;

    Games(GameStore& store, Wins& wins, GameEvents events, std::function<MayWait()> may_wait);

    /// These functions make their game the current one. Without an id, `open` takes the last
    /// played.
    OpenGame& start(Game game);
    OpenGame& open(const Id& id);
    /// Opens the saved game of the same puzzle under this game's title, or this game if none is
    /// saved.
    OpenGame& resume(Game game);
    /// A share code has no title, so a game that it finds keeps its own.
    OpenGame& resume_by_code(Game game);
    /// Starts a new game of the same puzzle, with the same notes. If the game has no jumps, it is
    /// reused, and only stops counting as aided.
    OpenGame& start_afresh(OpenGame& old);
    /// Brings back a deleted game.
    OpenGame& restore(const std::string& id);
    /// The last played game, or else a game of the first built-in puzzle that is not solved.
    OpenGame& open_last_or_first();
    /// Takes over a game from a daemon that ended before it could save it.
    OpenGame& recover(OpenGame unsaved);

    /// The game as it now is, loaded if need be.
    OpenGame& find(const Id& id);
    /// Null unless the game is in memory.
    OpenGame* peek(const Id& id = std::nullopt) { return cache_.find(id.value_or(current_)); }
    bool is_current(const OpenGame& open) const { return open.id == current_; }

    /// Applies `change` to the game as the store has it, and has the result saved. If `change`
    /// throws, or `revision` is stale, nothing changes.
    void edit(OpenGame& open, const std::function<void(Game&)>& change,
              std::optional<std::int64_t> revision = std::nullopt);

    /// `step` is `NoteHistory::undo` or `redo`.
    void step_notes(OpenGame& open, void (NoteHistory::*step)(Game&),
                    std::optional<std::int64_t> revision = std::nullopt);

    void mark_aided(OpenGame& open);
    /// While an aid is on, whichever game is current counts as aided, unless it is won.
    void set_aid_on(bool is_on);

    /// A game that is waiting to be saved stays in memory until it has been.
    void close(const Id& id);
    /// Deletes all the games or none, and returns them as they were.
    std::vector<ListedGame> remove(const std::vector<std::string>& ids);

    GamePage list(const GameQuery& query);
    Standings standings(const Library& library) {
        return standings_of(library, store_, cache_, wins_);
    }

    /// Asks every editor that is open to show this game. Throws `StoreError`.
    void show_in_editors(OpenGame& open);
    /// For an editor, after each `poll`: opens the game that a script has asked it to show.
    void open_what_is_shown();

    bool has_unsaved() const {
        return std::ranges::any_of(cache_,
                                   [](const OpenGame& open) { return open.unsaved.has_value(); });
    }

    Wins& wins() { return wins_; }
    StoreSync& saving() { return sync_; }

    /// Call it at every tick. Takes up other daemons' changes, and tries again to save what is
    /// unsaved.
    void poll();
    /// Call this when the daemon ends. Games that still cannot be saved go to a file beside the
    /// store.
    void save_or_rescue();

private:
    OpenGame& begin(GameRecord record);
    void add_missing_notes(OpenGame& open, const Game& from);
    void revise(OpenGame& open, const std::function<void(GameRecord&)>& change,
                std::optional<std::int64_t> revision);
    OpenGame& admit(OpenGame open);
    OpenGame& make_current(OpenGame& open);
    void drop(std::string id);
    std::string last_played();
    bool shows_aid(const OpenGame& open) const;

    GameStore& store_;
    Wins& wins_;
    GameEvents events_;
    GameCache cache_;
    StoreSync sync_;
    /// Empty if there is no current game.
    std::string current_;
    /// Deleted games that the store never had, the latest first.
    std::list<OpenGame> deleted_here_;
    bool aid_is_on_ = false;
};

}  // namespace pegd
