#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/puzzles/achievements.hpp"
#include "daemon/storage/game_record.hpp"
#include "daemon/storage/store_file.hpp"

namespace pegd {

struct ListedGame {
    std::string id;
    /// The game, or why it cannot be read.
    std::variant<GameRecord, Message> content;
};

struct GamePage {
    std::vector<ListedGame> games;
    /// Where the next page starts, if there is one.
    std::optional<std::int64_t> next;
};

/// Games and achievements in SQLite, shared by every daemon of one user. Each call throws
/// `StoreError` if the file cannot serve it.
class GameStore {
public:
    GameStore(const std::filesystem::path& folder, std::function<bool()> may_write)
        : file_(folder), may_write_(std::move(may_write)) {}

    /// False for a daemon that saves nothing.
    bool may_write() const { return may_write_(); }

    /// Makes the calls within `work` one change, which no other daemon's can come between.
    void transaction(const std::function<void()>& work);

    /// Replays the game, and refuses it if that fails.
    std::optional<GameRecord> load(const std::string& id);

    struct Summary {
        std::int64_t revision;
        bool aided;
    };
    /// Enough to tell whether a game has changed, without loading it.
    std::optional<Summary> summary(const std::string& id);

    /// The last played first.
    GamePage list(int limit, std::optional<std::int64_t> cursor);

    /// Also makes it the last played.
    void save(const std::string& id, const GameRecord& record);
    void make_last_played(const std::string& id);
    /// False if there was no such game.
    bool remove(const std::string& id);

    Achievements achievements();
    void add(const Achievements& achievements);

    /// Whether another daemon may have written since this was last asked.
    bool has_changed();

private:
    void read(const StoreFile::Work& work) { file_.read(may_write_(), work); }
    GameRecord record_from(const sqlite::Rows& row) const;

    StoreFile file_;
    std::function<bool()> may_write_;
    std::pair<int, std::int64_t> generation_;
};

/// For what can wait: if the store is in trouble, the next save will say so.
void if_store_allows(const std::function<void()>& action);

}  // namespace pegd
