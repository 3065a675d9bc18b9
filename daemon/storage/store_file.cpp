#include "daemon/storage/store_file.hpp"

#include <system_error>
#include <utility>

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
constexpr auto impatience = 1s;

/// Holds a flag true for a scope.
class Raised {
public:
    explicit Raised(bool& flag) : flag_(flag) { flag_ = true; }
    ~Raised() { flag_ = false; }

private:
    bool& flag_;
};

}  // namespace

std::string StoreFile::shown_path() const {
    return harmless(path_.string());
}

bool StoreFile::exists() const {
    std::error_code error;
    return std::filesystem::status(path_, error).type() != std::filesystem::file_type::not_found;
}

void StoreFile::read(bool may_write, const Work& work) {
    if (in_transaction_) return work(connection_->database());
    guarded([&] {
        if (!connection_ && !exists()) return;
        if (!may_write) return visit(work);
        try {
            connection();
        } catch (const sqlite::Error& error) {
            // What cannot be written to can still be read.
            if (error.kind == Kind::damaged || error.kind == Kind::locked) throw;
            return visit(work);
        }
        work(connection_->database());
    });
}

void StoreFile::write(const Work& work) {
    if (in_transaction_) return work(connection_->database());
    if (path_.empty()) throw StoreError(Message{"store.no-folder"});
    guarded([&] {
        connection().transaction([&](sqlite::Database& database) {
            be_patient();
            is_current(database);  // A newer daemon may have migrated it since it was opened.
            const Raised raised(in_transaction_);
            work(database);
        });
        wrote_since_tick_ = true;
    });
}

bool StoreFile::has_changed() {
    drop_stale_connection();
    return watch_.has_changed();
}

void StoreFile::rest() {
    drop_stale_connection();
    if (!std::exchange(wrote_since_tick_, false)) connection_.reset();
}

void StoreFile::guarded(const std::function<void()>& action) {
    drop_stale_connection();
    if (!connection_) watch_.wait_out_replacement();
    const auto now = Clock::now();
    deadline_ = now + (now < impatient_until_ ? lock_patience_once_locked : lock_patience);
    if (connection_) connection_->database().wait_until(deadline_);
    try {
        action();
    } catch (const sqlite::Error& error) {
        watch_.assume_changed();  // What could not be read now must be read later.
        if (connection_ && error.kind == Kind::damaged) connection_->mark_damaged();
        if (error.kind == Kind::locked) {
            impatient_until_ = Clock::now() + impatience;
        } else {
            connection_.reset();
        }
        throw StoreError(explain(error));
    }
}

void StoreFile::drop_stale_connection() {
    if (!connection_ || in_transaction_ || connection_->is_intact()) return;
    connection_.reset();
    watch_.assume_changed();
}

StoreConnection& StoreFile::connection() {
    if (connection_) return *connection_;
    try {
        os::create_private_file(path_);
    } catch (const std::system_error& error) {
        throw sqlite::Error::from_system(error.code());
    }
    return connection_.emplace(path_, [this](sqlite::Database& database) {
        database.wait_until(deadline_);
        const bool needs_migration = !is_current(database);  // Before anything is written.
        database.use_write_ahead_log();
        if (needs_migration) store_format::migrate(database);
    });
}

void StoreFile::visit(const Work& work) {
    const StorePaths paths(path_);
    do {
        // Even a read-only connection creates the log's files, so it is used only for a log.
        const Fingerprint before(paths);
        if (before.has_log()) return visit_once(Access::read_only, work);
        // This takes no lock, so neither its result nor its failure counts if a writer came by.
        try {
            visit_once(Access::untouched, work);
        } catch (...) {
            if (Fingerprint(paths) == before) throw;
        }
        if (Fingerprint(paths) == before) return;
    } while (Clock::now() < deadline_);
    throw sqlite::Error(Kind::locked, "it keeps changing");
}

void StoreFile::visit_once(Access access, const Work& work) const {
    sqlite::Database database(path_.string(), access);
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
