#include "daemon/store/store_file.hpp"

#include <cassert>
#include <system_error>
#include <thread>
#include <utility>

#include "core/words/unicode.hpp"
#include "daemon/os/paths.hpp"
#include "daemon/os/system.hpp"
#include "daemon/store/schema.hpp"
#include "daemon/store/stale_journal.hpp"

namespace pegd {
namespace {

using namespace std::chrono_literals;
using sqlite::Database;
using Kind = sqlite::Error::Kind;

/// How long another process may hold the lock without committing anything.
constexpr auto full_lock_timeout = 750ms;
constexpr auto short_lock_timeout = 2ms;
constexpr int most_lock_waits = 20;

/// Gives a variable another value for a scope.
template <class T>
class Temporarily {
public:
    Temporarily(T& variable, T value)
        : variable_(variable), before_(std::exchange(variable, value)) {}
    ~Temporarily() { variable_ = before_; }

private:
    T& variable_;
    T before_;
};

bool is_within(std::chrono::nanoseconds margin, os::FileState::Time time) {
    return std::chrono::abs(std::chrono::system_clock::now() - time) < margin;
}

/// `cp` empties its target before it fills it, and a new store must not be started there meanwhile.
void wait_for_copy(const std::filesystem::path& path, std::chrono::nanoseconds timeout) {
    const auto deadline = std::chrono::steady_clock::now() + timeout;
    // The first look is not trusted, since a file's size changes just before its time does.
    for (bool is_first = true;; is_first = false) {
        const os::FileState file = os::file_state(path);
        if (!file.exists() || file.size > 0 || (!is_first && !is_within(500ms, file.changed)))
            return;
        if (!is_first && std::chrono::steady_clock::now() > deadline)
            throw sqlite::Error(Kind::locked, "it is being copied");
        std::this_thread::sleep_for(1ms);
    }
}

bool is_in_log_mode(Database& database) {
    return database.text("PRAGMA journal_mode") == "wal";
}

/// Earlier releases used a write-ahead log. While one of them has the store open, that has to stay.
void leave_log_mode(Database& database) {
    database.wait_until({});
    try {
        database.run("PRAGMA journal_mode = DELETE");
    } catch (const sqlite::Error& error) {
        if (error.kind != Kind::locked) throw;
    }
}

Message message_for(const sqlite::Error& error) {
    switch (error.kind) {
        case Kind::full:
            return Message{"store.full"};
        case Kind::read_only:
            return Message{"store.read-only"};
        case Kind::damaged:
            return Message{"store.damaged"};
        case Kind::locked:
            return Message{"store.locked"};
        case Kind::other:
            break;
    }
    return Message{"store.failed"}.with("cause", std::string(error.what()));
}

}  // namespace

std::string StoreFile::shown_path() const {
    return sanitize_for_display(path_.string());
}

bool StoreFile::exists() const {
    std::error_code error;
    return std::filesystem::status(path_, error).type() != std::filesystem::file_type::not_found;
}

StoreFile::Clock::duration StoreFile::lock_timeout() const {
    if (!may_wait_) return {};
    return Clock::now() < impatient_until_ ? short_lock_timeout : full_lock_timeout;
}

void StoreFile::explaining_errors(const std::function<void()>& action) {
    const auto fail = [&](const sqlite::Error& error) {
        seen_.reset();  // What could not be read now must be read later.
        if (error.kind == Kind::locked && may_wait_) impatient_until_ = Clock::now() + 1s;
        throw StoreError(message_for(error).with("path", shown_path()));
    };
    try {
        action();
    } catch (const sqlite::Error& error) {
        fail(error);
    } catch (const std::system_error& error) {
        fail(sqlite::Error::from_system(error.code()));
    }
}

std::int64_t StoreFile::format_of(Database& database) const {
    const std::int64_t format = schema::format_of(database);
    if (format <= schema::current_format) return format;
    throw StoreError(Message{"store.newer"}.with("path", shown_path()).with("version", format));
}

StoreFile::Connection StoreFile::connect(Clock::duration timeout) const {
    auto database = std::make_unique<Database>(path_.string(), Database::Access::shared);
    database->wait_until(Clock::now() + timeout);
    discard_stale_journal(*database);
    // EXTRA also syncs the journal's deletion, which is the commit. A Mac needs fullfsync to reach
    // the disk. Without a spill, no page is written before the commit.
    database->run_script(
        "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA cache_spill = OFF;"
        " PRAGMA temp_store = MEMORY");
    return database;
}

// Reading

void StoreFile::read(const Work& work) {
    explaining_errors([&] {
        if (reader_ != nullptr) return work(*reader_);
        if (is_locked()) return work(*transaction_);
        if (has_job() && reads_wait_ && may_wait_) job_.wait();
        const std::lock_guard guard(writing_);
        if (is_committing_) {
            Database database(path_.string(), Database::Access::unlocked);
            return read_through(database, work);
        }
        // Keeping the mutex keeps our own commit from starting until this has been read.
        if (exists()) read_through(*connect_to_read(lock_timeout()), work);
    });
}

void StoreFile::read_without_waiting(const Work& work) {
    const Temporarily hurry(may_wait_, false);
    read(work);
}

StoreFile::Connection StoreFile::connect_to_read(Clock::duration timeout) {
    try {
        Connection database = connect(timeout);
        database->run("BEGIN");
        has_log_ = is_in_log_mode(*database);
        return database;
    } catch (const sqlite::Error& error) {
        // A store in write-ahead mode needs new files beside it even to be read.
        const auto has = [&](const char* suffix) {
            return os::file_state(os::with_suffix(path_, suffix)).size > 0;
        };
        if (error.kind == Kind::damaged || error.kind == Kind::locked || has("-wal") ||
            has("-journal")) {
            throw;
        }
        return std::make_unique<Database>(path_.string(), Database::Access::unlocked);
    }
}

void StoreFile::read_through(Database& database, const Work& work) {
    const std::int64_t format = format_of(database);
    if (format == 0) return;
    if (format == schema::current_format) {
        converted_.reset();
    } else if (const auto file = os::file_state(path_);
               !converted_ || file != converted_from_ ||
               os::file_state(os::with_suffix(path_, "-wal")).size > 0) {
        auto copy = std::make_unique<Database>(":memory:", Database::Access::shared);
        copy->copy_from(database);
        schema::bring_up_to_date(*copy);
        converted_ = std::move(copy);
        converted_from_ = file;
    }
    const Temporarily sharing(reader_, converted_ ? converted_.get() : &database);
    work(*reader_);
}

bool StoreFile::may_have_changed() const {
    return has_log_ || seen_ != os::file_state(path_);
}

bool StoreFile::is_still(const Version& version) const {
    if (os::file_state(path_) != version.state) return false;
    try {
        const Database database(path_.string(), Database::Access::unlocked);
        return database.change_counter() == version.change_counter;
    } catch (const sqlite::Error&) {
        return false;
    }
}

void StoreFile::mark_seen() {
    seen_ = os::file_state(path_);
    // File times are coarse, so a write that follows closely on the last may not show.
    const bool has_whole_seconds = seen_->modified.time_since_epoch() % 1s == 0s;
    if (is_within(has_whole_seconds ? 2s : 50ms, seen_->modified)) seen_.reset();
}

// Writing. `begin` and `commit_and_close` may run as a job, so they change no member but under the
// mutex.

StoreFile::Connection StoreFile::try_to_begin(Clock::duration timeout) const {
    wait_for_copy(path_, timeout);
    os::create_private_file(path_);
    Connection database = connect(timeout);
    if (database->is_read_only()) throw sqlite::Error(Kind::read_only, "it is read-only");
    if (is_in_log_mode(*database) && format_of(*database) > 0) leave_log_mode(*database);
    database->wait_until(Clock::now() + timeout);
    database->run("BEGIN IMMEDIATE");
    if (format_of(*database) < schema::current_format) schema::bring_up_to_date(*database);
    return database;
}

/// Keeps waiting for the lock as long as other processes are making commits.
StoreFile::Connection StoreFile::begin(Clock::duration timeout) const {
    if (path_.empty()) throw StoreError(Message{"store.no-folder"});
    for (int waits = 1;; ++waits) {
        const os::FileState before = os::file_state(path_);
        try {
            return try_to_begin(timeout);
        } catch (const sqlite::Error& error) {
            const bool is_stuck = os::file_state(path_) == before || waits == most_lock_waits;
            if (error.kind != Kind::locked || is_stuck) throw;
        }
    }
}

void StoreFile::lock() {
    assert(!is_locked() && !has_job());
    explaining_errors([&] { transaction_ = begin(lock_timeout()); });
    reset_lock_timeout();
}

void StoreFile::write(const Work& work) {
    assert(is_locked());
    try {
        explaining_errors([&] { work(*transaction_); });
    } catch (...) {
        roll_back();
        throw;
    }
}

void StoreFile::commit_and_close(Connection connection, const Work& last_writes) {
    if (last_writes) last_writes(*connection);
    // In write-ahead mode a commit shuts out no reader.
    const bool shuts_out_readers = !is_in_log_mode(*connection);
    const std::lock_guard guard(writing_);
    const Temporarily committing(is_committing_, shuts_out_readers);
    connection->wait_until(Clock::now() + 4 * full_lock_timeout);
    const std::int64_t counter_before = connection->change_counter();
    last_commit_.reset();
    connection->commit(writing_);
    if (shuts_out_readers) last_commit_ = Version{os::file_state(path_), counter_before + 1};
}

void StoreFile::commit() {
    explaining_errors([&] { commit_and_close(std::move(transaction_), nullptr); });
}

void StoreFile::upgrade() {
    // Two daemons that start at once can each keep the other from leaving write-ahead mode.
    for (int tries = 0; tries < 10; ++tries) {
        bool is_old = false;
        explaining_errors([&] {
            if (os::file_state(path_).size == 0) return;
            const Connection database = connect(lock_timeout());
            is_old = format_of(*database) < schema::current_format || is_in_log_mode(*database);
        });
        if (!is_old) return;
        std::this_thread::sleep_for(tries * 1ms);
        lock();
        commit();
    }
}

// Jobs

void StoreFile::start_job(std::function<Connection()> job) {
    assert(!has_job());
    is_job_done_ = false;
    reads_wait_ = false;
    std::packaged_task<Connection()> task(std::move(job));
    explaining_errors([&] {
        job_ = std::async(std::launch::async, [this, task = std::move(task)]() mutable {
            task();
            is_job_done_ = true;
            if (on_job_done_) on_job_done_();
            return task.get_future().get();
        });
    });
}

void StoreFile::lock_in_background(std::chrono::milliseconds delay) {
    start_job([this, delay, timeout = lock_timeout()] {
        std::this_thread::sleep_for(delay);
        return begin(timeout);
    });
}

void StoreFile::commit_in_background(Work last_writes) {
    start_job([this, connection = std::make_shared<Connection>(std::move(transaction_)),
               last_writes = std::move(last_writes)] {
        commit_and_close(std::move(*connection), last_writes);
        return Connection();
    });
}

void StoreFile::finish_job() {
    explaining_errors([&] { transaction_ = job_.get(); });
    reset_lock_timeout();
}

}  // namespace pegd
