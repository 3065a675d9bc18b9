#include "daemon/storage/store_file.hpp"

#include <system_error>

#include "core/words/unicode.hpp"
#include "daemon/os/system.hpp"
#include "daemon/storage/format.hpp"

namespace pegd {
namespace {

using namespace std::chrono_literals;
using Access = sqlite::Database::Access;
using Kind = sqlite::Error::Kind;

constexpr auto lock_patience = 750ms;
constexpr auto lock_patience_once_locked = 2ms;

bool file_exists(const std::filesystem::path& path) {
    std::error_code error;
    const bool exists = std::filesystem::exists(path, error);
    if (error) throw sqlite::Error::from_system(error.value());
    return exists;
}

}  // namespace

StoreFile::StoreFile(std::filesystem::path path) : path_(std::move(path)) {}

bool StoreFile::exists() const {
    std::error_code ignored;
    return std::filesystem::exists(path_, ignored);
}

std::string StoreFile::shown_path() const {
    return harmless(path_.string());
}

void StoreFile::read(bool may_write, const Work& work) {
    if (in_transaction_) return work(*database_);
    guarded([&] {
        if (!database_ && (path_.empty() || !file_exists(path_))) return;
        if (!may_write) return visit(work);
        try {
            connection();
        } catch (const sqlite::Error& error) {
            // What cannot be written to can still be read.
            if (error.kind == Kind::damaged || error.kind == Kind::locked) throw;
            return visit(work);
        }
        work(*database_);
    });
}

void StoreFile::write(const Work& work) {
    if (in_transaction_) return work(*database_);
    if (path_.empty()) throw StoreError(Message{"store.no-folder"});
    guarded([&] {
        sqlite::Database& database = connection();
        database.run("BEGIN IMMEDIATE");
        found_locked_ = false;
        in_transaction_ = true;
        try {
            is_current(database);  // A newer daemon may have migrated it since it was opened.
            work(database);
            database.run("COMMIT");
        } catch (...) {
            in_transaction_ = false;
            database.roll_back();
            throw;
        }
        in_transaction_ = false;
    });
}

std::pair<int, std::int64_t> StoreFile::generation() {
    std::int64_t version = 0;
    read(true,
         [&](sqlite::Database& database) { version = database.number("PRAGMA data_version"); });
    return {connections_made_, version};
}

void StoreFile::guarded(const std::function<void()>& action) {
    deadline_ = std::chrono::steady_clock::now() +
                (found_locked_ ? lock_patience_once_locked : lock_patience);
    if (database_ && database_->has_moved()) database_.reset();
    if (database_) database_->wait_until(deadline_);
    try {
        action();
    } catch (const sqlite::Error& error) {
        found_locked_ = error.kind == Kind::locked;
        if (database_ && error.kind == Kind::damaged) database_->leave_file_alone();
        if (!found_locked_) database_.reset();
        throw StoreError(explain(error));
    }
}

sqlite::Database& StoreFile::connection() {
    if (database_) return *database_;
    try {
        os::create_private_file(path_);
    } catch (const std::system_error& error) {
        throw sqlite::Error::from_system(error.code().value());
    }
    auto database = std::make_unique<sqlite::Database>(path_.string(), Access::read_write);
    database->wait_until(deadline_);
    const bool needs_migration = !is_current(*database);  // Before anything is written.
    database->use_write_ahead_log();
    // A commit then survives a killed process without waiting for the disk.
    database->run_script("PRAGMA synchronous = NORMAL");
    if (needs_migration) store_format::migrate(*database);

    ++connections_made_;
    database_ = std::move(database);
    return *database_;
}

void StoreFile::visit(const Work& work) {
    // Even a read-only connection creates the log's files, so it is used only if they exist.
    const bool has_log = file_exists(path_.string() + "-wal");
    sqlite::Database database(path_.string(), has_log ? Access::read_only : Access::untouched);
    database.wait_until(deadline_);
    if (is_current(database)) return work(database);

    sqlite::Database copy(":memory:", Access::read_write);
    copy.copy_from(database);
    store_format::migrate(copy);
    work(copy);
}

/// False if it is older. Throws if it is newer.
bool StoreFile::is_current(sqlite::Database& database) const {
    const std::int64_t version = store_format::version_of(database);
    if (version > store_format::current_version()) {
        throw StoreError(
            Message{"store.newer"}.with("path", shown_path()).with("version", version));
    }
    return version == store_format::current_version() && store_format::has_additions(database);
}

Message StoreFile::explain(const sqlite::Error& error) const {
    const auto about_file = [&](Message message) {
        return std::move(message).with("path", shown_path());
    };
    switch (error.kind) {
        case Kind::full:
            return about_file(Message{"store.full"});
        case Kind::read_only:
            return about_file(Message{"store.read-only"});
        case Kind::damaged:
            return about_file(Message{"store.damaged"});
        case Kind::locked:
            return about_file(Message{"store.locked"});
        case Kind::other:
            break;
    }
    return about_file(Message{"store.failed"}.with("cause", std::string(error.what())));
}

}  // namespace pegd
