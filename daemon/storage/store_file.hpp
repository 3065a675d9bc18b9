// The store's file, which other daemons share, and which a player may copy, replace or delete.
//
// It is connected to only while it is in use. A tick or two after the last write, the log is
// copied into the database and the connection is closed. So an idle store is one whole file, and
// whatever is put in its place is simply what is opened next. Meanwhile others' changes are seen
// from outside (`StoreWatch`). For the moments when it is connected, each use first checks that
// the files are still the same ones, and starts afresh if not (`StoreConnection`).
//
// It also starts afresh after a failure, so saving resumes once the cause is gone. What cannot be
// written to is read by a visit: a connection for one read, which makes no file. The database is
// never replaced or deleted.

#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "core/board/refusal.hpp"
#include "daemon/storage/store_connection.hpp"

namespace pegd {

/// Saved games could not be read or written. The message names the cause and the path.
struct StoreError : Refusal {
    using Refusal::Refusal;
};

class StoreFile {
public:
    using Work = StoreConnection::Work;

    /// `path` may be empty, if there is nowhere to save.
    explicit StoreFile(const std::filesystem::path& path) : path_(path), watch_(path) {}

    std::string shown_path() const;

    /// Also true if that cannot be told, so that reading gives the cause.
    bool exists() const;

    /// Does nothing if there is no file yet. Unless `may_write`, it leaves no trace. `work` is run
    /// again if the file changed under it.
    void read(bool may_write, const Work& work);

    /// Runs `work` in a transaction that excludes other writers, and commits unless it throws.
    /// `read` and `write` may be called from within it.
    void write(const Work& work);

    /// Whether it may have been written to or replaced since this was last asked.
    bool has_changed();

    /// Whether it is closed, and as it was when `has_changed` last said no.
    bool is_quiet() const { return !connection_ && watch_.is_quiet(); }

    /// Call it at every tick. Closes the connection, unless it has written since the last.
    void rest();

    /// The next call waits the full time for a lock, even if the last one did so in vain.
    void be_patient() { impatient_until_ = {}; }

private:
    using Clock = std::chrono::steady_clock;

    void guarded(const std::function<void()>& action);
    void drop_stale_connection();
    StoreConnection& connection();
    void visit(const Work& work);
    void visit_once(sqlite::Database::Access access, const Work& work) const;
    bool is_current(sqlite::Database& database) const;
    Message explain(const sqlite::Error& error) const;

    std::filesystem::path path_;
    StoreWatch watch_;
    std::optional<StoreConnection> connection_;
    bool in_transaction_ = false;
    bool wrote_since_tick_ = false;
    /// Having waited for a lock in vain, do not make every move wait for it again.
    Clock::time_point impatient_until_;
    Clock::time_point deadline_;
};

}  // namespace pegd
