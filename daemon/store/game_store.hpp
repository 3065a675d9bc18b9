#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "core/puzzles/achievements.hpp"
#include "daemon/store/record.hpp"
#include "daemon/store/store_file.hpp"

namespace pegd {

/// One game cannot be read. The rest of the store is not affected.
struct DamagedGame : StoreError {
    using StoreError::StoreError;
};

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

struct GameQuery {
    enum class Which { all, listed, touched, under_way, not_under_way, deleted };
    static constexpr int no_limit = std::numeric_limits<int>::max();

    bool takes(const GameRecord& record) const {
        if (which == Which::all || which == Which::listed)
            return which == Which::all || record.is_listed();
        return record.is_touched() &&
               (which == Which::touched || record.is_under_way() == (which == Which::under_way));
    }

    int limit = no_limit;
    std::optional<std::int64_t> cursor;
    Which which = Which::all;
};

/// The games of one puzzle. If that is a daily puzzle, only those that were begun as it.
struct PuzzleQuery {
    bool takes(const GameRecord& record) const {
        const Puzzle& its = record.game.puzzle();
        return record.is_touched() == touched && (puzzle.date.empty() || its.date == puzzle.date) &&
               puzzle_key(its) == puzzle_key(puzzle);
    }

    const Puzzle& puzzle;
    bool touched = true;
};

/// What one commit saves.
struct Batch {
    struct Entry {
        std::string id;
        /// Absent if the game has not changed, and has only become the last played.
        std::optional<GameRecord> record;
    };

    /// In the order in which they were played.
    std::vector<Entry> games;
    Achievements achievements;
};

/// Games and achievements in SQLite, shared by every daemon of one user. Each call throws
/// `StoreError` if the file cannot serve it.
class GameStore {
public:
    GameStore(const std::filesystem::path& path, std::function<bool()> may_write,
              std::function<void()> on_job_done = nullptr)
        : file_(path, std::move(on_job_done)), may_write_(std::move(may_write)) {}

    StoreFile& file() { return file_; }

    /// False for a daemon that saves nothing.
    bool may_write() const { return may_write_(); }

    /// Replays the game, and throws `DamagedGame` if that fails.
    std::optional<GameRecord> load(const std::string& id);

    struct Summary {
        std::int64_t revision;
        bool aided;
        Lineage lineage;

        bool is_of(const GameRecord& record) const {
            return revision == record.revision && aided == record.aided &&
                   lineage == record.lineage;
        }
    };
    /// Enough to tell whether a game has changed, without loading it.
    std::optional<Summary> summary(const std::string& id);
    bool is_deleted(const std::string& id);

    /// Lists games, with the last played or the last deleted first.
    GamePage list(const GameQuery& query);
    std::int64_t count();

    using Accept = std::function<bool(const std::string& id, const GameRecord&)>;
    /// The id of the last played game that can be read and is accepted.
    std::optional<std::string> latest(const PuzzleQuery& query, const Accept& accept);
    /// Those of the puzzles' keys whose latest touched game is begun and not won.
    std::set<std::string> puzzles_under_way(const std::vector<std::string>& keys);

    /// The game that a script last asked the editors to show, if it asked after `since`. In that
    /// case `since` is set to the time of the request.
    std::optional<std::string> shown_after(std::chrono::system_clock::time_point& since);

    Achievements achievements();

    /// Copies a consistent snapshot of the store to a new file.
    void copy_to(const std::filesystem::path& file);

    /// Locks, does `work` and commits, all on this thread.
    void transaction(const std::function<void()>& work);

    // These need the file to be locked.

    void save(const Batch& batch);
    void save_and_commit_in_background(std::shared_ptr<const Batch> batch);
    /// The game can be restored for 30 days. Returns nothing if there was no such game.
    std::optional<ListedGame> remove(const std::string& id);
    void forget_old_deletions();
    void ask_to_show(const std::string& id);
    /// Returns false if no deleted game has this id.
    bool undelete(const std::string& id);

private:
    ListedGame listing_from(const sqlite::Rows& row) const;

    StoreFile file_;
    std::function<bool()> may_write_;
};

/// For work that can wait. If the store is failing, the next save will report it.
void if_store_allows(const std::function<void()>& action);

}  // namespace pegd
