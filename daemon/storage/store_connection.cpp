#include "daemon/storage/store_connection.hpp"

namespace pegd {

namespace fs = std::filesystem;

StoreConnection::StoreConnection(const fs::path& path, const Work& set_up)
    : paths_(path), database_(path.string(), sqlite::Database::Access::read_write) {
    // These take the database's permissions when they are made, and it may have been read-only.
    for (const fs::path& file : {paths_.log, paths_.index}) {
        std::error_code absent;
        fs::permissions(file, fs::perms::owner_write, fs::perm_options::add, absent);
    }
    set_up(database_);
    checkpoints_ = database_.checkpoints();
    database_file_ = os::file_state(paths_.database);
    log_file_ = os::file_state(paths_.log);
    index_file_ = os::file_state(paths_.index);
}

StoreConnection::~StoreConnection() {
    // A checkpoint begins by waiting for this, which is long enough for a `cp` to slip in.
    if (has_written_) database_.sync_log();
    is_intact();
    if (is_damaged_ || !may_save_log()) {
        database_.leave_file_alone();
    } else if (fate_ == Fate::moved || (fate_ == Fate::intact && has_written_)) {
        // Closing does so only for the last to leave a file that is still in its place.
        database_.checkpoint();
    }
    // A log that has only lost its index is still good, and the next connection recovers it.
    if (fate_ != Fate::intact && fate_ != Fate::index_deleted) discard_log();
}

void StoreConnection::transaction(const Work& work) {
    // Starting a log waits for the disk, lest an old one's frames be revived. Here there are none.
    const bool starts_log = os::file_state(paths_.log).size == 0;
    if (starts_log) database_.set_syncing(false);
    try {
        database_.run("BEGIN IMMEDIATE");
        work(database_);
        database_.run("COMMIT");
    } catch (...) {
        database_.roll_back();
        if (starts_log) database_.set_syncing(true);
        throw;
    }
    if (starts_log) database_.set_syncing(true);
    has_written_ = true;
    // A new log looks like a checkpoint, and would excuse the next change to the database.
    is_intact();
}

bool StoreConnection::is_intact() {
    if (fate_ == Fate::intact && os::open_files_can_be_replaced()) fate_ = inspect();
    return fate_ == Fate::intact;
}

StoreConnection::Fate StoreConnection::inspect() {
    const sqlite::Checkpoints before = database_.checkpoints();
    const os::FileState file = os::file_state(paths_.database);
    const sqlite::Checkpoints after = database_.checkpoints();
    const os::FileState log = os::file_state(paths_.log);

    if (!file.is_same_file(database_file_) || database_.has_moved()) return Fate::moved;
    if (!log.is_same_file(log_file_)) return Fate::log_deleted;
    if (!os::file_state(paths_.index).is_same_file(index_file_)) return Fate::index_deleted;
    // While there is a log, SQLite writes to the database in checkpoints only. None has
    // done so since the log's frames were written, if none has been attempted on them. An empty
    // log's time says nothing: while a file is being emptied, its size changes before its time.
    const bool log_is_fresh = after.frames_attempted == 0 && after.frames > 0;
    const bool is_explained =
        after.may_have_run_since(checkpoints_) && !(log_is_fresh && file.changed > log.modified);
    if (!file.has_same_content(database_file_) && !is_explained) return Fate::overwritten;

    checkpoints_ = before;
    database_file_ = file;
    return Fate::intact;
}

/// Whether the log still belongs with the file that is open, wherever that now is.
bool StoreConnection::may_save_log() const {
    if (fate_ != Fate::log_deleted) return fate_ == Fate::intact || fate_ == Fate::moved;
    // It can still be read from here, and is good unless someone has gone on without it.
    const Fingerprint now(paths_);
    return !now.log.exists() && now.database.has_same_content(database_file_);
}

/// Another daemon may have done so already, and started new ones.
void StoreConnection::discard_log() {
    std::error_code ignored;
    if (os::file_state(paths_.index).is_same_file(index_file_)) fs::remove(paths_.index, ignored);
    if (os::file_state(paths_.log).is_same_file(log_file_)) fs::remove(paths_.log, ignored);
}

}  // namespace pegd
