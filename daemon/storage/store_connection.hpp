// A connection that can write to a store, and that outlives a change of the files under it.
//
// SQLite pairs a database with its log by name alone. If the database is replaced, it copies the
// old one's log into the new one, which ruins it. So this remembers which files it opened, and
// how it closes depends on what has become of them. Dropping a log by mistake would lose changes,
// so in doubt the files count as intact.

#pragma once

#include <functional>

#include "daemon/storage/sqlite.hpp"
#include "daemon/storage/store_watch.hpp"

namespace pegd {

class StoreConnection {
public:
    using Work = std::function<void(sqlite::Database&)>;

    /// Opens a file that exists. `set_up` must leave it in write-ahead mode.
    StoreConnection(const std::filesystem::path& path, const Work& set_up);
    ~StoreConnection();
    StoreConnection(const StoreConnection&) = delete;
    StoreConnection& operator=(const StoreConnection&) = delete;

    sqlite::Database& database() { return database_; }

    /// Runs `work` under the write lock, and commits unless it throws.
    void transaction(const Work& work);

    /// Whether the files are still those that it opened. If not, it must not be used again.
    bool is_intact();

    /// Closing normally copies the log into the database, which a damaged one must be spared.
    void mark_damaged() { is_damaged_ = true; }

private:
    enum class Fate { intact, moved, overwritten, log_deleted, index_deleted };

    Fate inspect();
    bool may_save_log() const;
    void discard_log();

    StorePaths paths_;
    os::FileState database_file_;
    sqlite::Database database_;
    os::FileState log_file_;
    os::FileState index_file_;
    /// As it was before `database_file_` was last looked at.
    sqlite::Checkpoints checkpoints_;
    Fate fate_ = Fate::intact;
    bool has_written_ = false;
    bool is_damaged_ = false;
};

}  // namespace pegd
