#pragma once

#include <cstdint>
#include <functional>
#include <limits>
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

struct GameQuery {
    enum class Which { all, listed, touched, deleted };
    static constexpr int no_limit = std::numeric_limits<int>::max();

    bool takes(const GameRecord& record) const {
        return which == Which::all || record.is_touched() ||
               (which == Which::listed && !record.is_unlisted);
    }

    int limit = no_limit;
    std::optional<std::int64_t> cursor;
    Which which = Which::all;
};

/// Games and achievements in SQLite, shared by every daemon of one user. Each call throws
/// `StoreError` if the file cannot serve it.
class GameStore {
public:
    /// `file` may be empty, if there is nowhere for it.
    GameStore(const std::filesystem::path& file, std::function<bool()> may_write)
        : path_(file), file_(file), may_write_(std::move(may_write)) {}

    const std::filesystem::path& path() const { return path_; }
    std::string shown_path() const { return file_.shown_path(); }
    bool exists() { return file_.exists(); }

    /// False for a daemon that saves nothing.
    bool may_write() const { return may_write_(); }

    /// Makes the calls within `work` one change, which no other daemon's can come between.
    void transaction(const std::function<void()>& work);

    /// Replays the game, and refuses it if that fails.
    std::optional<GameRecord> load(const std::string& id);

    struct Summary {
        std::int64_t revision;
        bool aided;
        Lineage lineage;

        bool is_of(const GameRecord& record) const {
            return revision == record.revision && lineage == record.lineage;
        }
    };
    /// Enough to tell whether a game has changed, without loading it.
    std::optional<Summary> summary(const std::string& id);

    /// The last played first, or the last deleted.
    GamePage list(const GameQuery& query);
    std::int64_t count();

    /// The latest game that can be read, is touched or not as asked, and has the origin of
    /// `wanted`, or without one, its puzzle.
    std::optional<std::string> latest_like(const GameRecord& wanted, bool touched);
    /// The latest touched game of each built-in puzzle.
    std::vector<GameRecord> latest_of_each_name();

    /// Also makes it the last played.
    void save(const std::string& id, const GameRecord& record);
    void make_last_played(const std::string& id);
    /// It can be undeleted for 30 days. Nothing if there was no such game.
    std::optional<ListedGame> remove(const std::string& id);
    void forget_old_deletions();
    bool is_deleted(const std::string& id);
    /// False if it is not among the deleted.
    bool undelete(const std::string& id);

    /// To a new file, as the store is at one moment.
    void copy_to(const std::filesystem::path& file);

    Achievements achievements();
    void add(const Achievements& achievements);

    /// Whether another daemon may have written since this was last asked.
    bool has_changed() { return file_.has_changed(); }
    bool is_quiet() const { return file_.is_quiet(); }
    void rest() { file_.rest(); }
    void be_patient() { file_.be_patient(); }

private:
    void read(const StoreFile::Work& work) { file_.read(may_write_(), work); }
    GameRecord record_from(const sqlite::Rows& row) const;
    ListedGame listing_from(const sqlite::Rows& row) const;

    std::filesystem::path path_;
    StoreFile file_;
    std::function<bool()> may_write_;
};

/// For what can wait: if the store is in trouble, the next save will say so.
void if_store_allows(const std::function<void()>& action);

}  // namespace pegd
