#pragma once

#include <functional>
#include <list>
#include <optional>
#include <string>

#include "daemon/games/open_game.hpp"

namespace pegd {

/// At this many, opening another pushes the least recently used out of memory.
inline constexpr std::size_t max_open_games = 256;

struct NoSuchGame : Refusal {
    using Refusal::Refusal;
};

struct StaleRevision : Refusal {
    explicit StaleRevision(std::int64_t current)
        : Refusal(Message{"game.stale"}.with("revision", current)), revision(current) {}

    std::int64_t revision;
};

/// Throws `StaleRevision` if one is given and the game has moved on from it.
void require_revision(const OpenGame& open, std::optional<std::int64_t> revision);

/// The games in memory, kept in step with the store. Trouble with the store never stops play: the
/// change is made anyway, the game is marked `unsaved`, and `sync` keeps trying.
///
/// A reference to an `OpenGame` lasts until the next call that can open or close one.
class Games {
public:
    using Id = std::optional<std::string>;

    struct Hooks {
        std::function<bool()> saves;
        std::function<void(OpenGame&)> changed;
        std::function<void(const Message&)> warn;
    };

    Games(const std::filesystem::path& folder, Hooks hooks);

    /// Both make it the current game. Without an id, `open` takes the last played.
    OpenGame& start(Game game);
    OpenGame& open(const Id& id);

    /// The game as it now is, loaded if need be. Without an id, the current game.
    OpenGame& find(const Id& id);
    /// Only if it is in memory.
    OpenGame* peek(const Id& id);

    /// Applies `change` to the game as the store has it, with other daemons locked out, and saves
    /// the result. If `change` throws, or `revision` is stale, nothing changes.
    void edit(OpenGame& open, std::optional<std::int64_t> revision,
              const std::function<void(Game&)>& change);

    void mark_aided(OpenGame& open);
    void close(const Id& id);
    void remove(const std::string& id);

    /// The last played first, starting with those that only this daemon has.
    GamePage list(int limit, std::optional<std::int64_t> cursor);

    Achievements achievements();
    /// For when a broken store should not stand in the way of a game.
    Achievements achievements_at_hand();

    /// Takes up other daemons' changes, and tries again to save what is unsaved.
    void sync();

private:
    OpenGame& admit(std::string id, GameRecord record);
    void make_room();
    std::string last_played();
    void apply(OpenGame& open, const std::function<void(Game&)>& change);
    void save(OpenGame& open, const std::function<void()>& first = nullptr);
    void catch_up(OpenGame& open);
    void reconcile(OpenGame& open, GameRecord theirs);

    Hooks hooks_;
    GameStore store_;
    /// The most recently used first.
    std::list<OpenGame> games_;
    Id current_;
    Achievements unsaved_wins_;
};

}  // namespace pegd
