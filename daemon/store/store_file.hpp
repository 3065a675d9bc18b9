// The store's file, which other daemons share, and which a player may copy, replace or delete.
//
// Each read and each transaction opens a connection of its own, and SQLite's rollback journal lasts
// only as long as a commit. So at any other time the store is one whole file, whatever has been put
// in its place is simply what is opened next, and saving resumes once the cause of a failure has
// gone. Nothing here ever replaces or deletes the file.
//
// Threading. Call it from the main thread only. Waiting for the lock and committing can each be
// left to a background job, one at a time. Reads go on meanwhile, without waiting for the disk.

#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <future>
#include <optional>

#include "core/board/refusal.hpp"
#include "daemon/os/file_state.hpp"
#include "daemon/store/sqlite.hpp"

namespace pegd {

/// Saved games could not be read or written. The message names the cause and the path.
struct StoreError : Refusal {
    using Refusal::Refusal;
};

/// Any call may throw `StoreError`.
class StoreFile {
public:
    using Work = std::function<void(sqlite::Database&)>;

    /// `path` is empty if there is nowhere to save. `on_job_done` is called on the job's thread.
    explicit StoreFile(std::filesystem::path path, std::function<void()> on_job_done = nullptr)
        : path_(std::move(path)), on_job_done_(std::move(on_job_done)) {}

    const std::filesystem::path& path() const { return path_; }
    std::string shown_path() const;

    /// Also true if the file cannot be examined, so that a read will then report the cause.
    bool exists() const;

    /// Does nothing if the store is still empty. An older format is read through a converted copy
    /// in memory. Reads within `work` share its connection.
    void read(const Work& work);
    /// Fails at once if another process is committing.
    void read_without_waiting(const Work& work);

    /// Begins a transaction that excludes other writers. Makes the file, or converts an older one.
    void lock();
    bool is_locked() const { return transaction_ != nullptr; }
    /// Within the transaction. If `work` fails, all of the transaction is rolled back.
    void write(const Work& work);
    void commit();
    void roll_back() { transaction_.reset(); }

    void lock_in_background(std::chrono::milliseconds delay);
    /// Does `last_writes`, and then commits.
    void commit_in_background(Work last_writes);
    /// Makes reads wait for the running job, so that they see what it commits.
    void make_reads_wait() { reads_wait_ = true; }
    bool has_job() const { return job_.valid(); }
    bool is_job_done() const { return has_job() && is_job_done_; }
    /// Waits for the job, and throws if it failed.
    void finish_job();

    /// Converts a store of an older format now, and not at its first change.
    void upgrade();

    /// False only if nobody has written to the file or replaced it since `mark_seen`.
    bool may_have_changed() const;
    void mark_seen();

    /// Identifies the file's state after one commit. Times are too coarse to tell two commits
    /// apart.
    struct Version {
        os::FileState state;
        std::int64_t change_counter = 0;
    };
    /// The version from this daemon's last commit. Ask only while no job is running.
    const std::optional<Version>& last_commit() const { return last_commit_; }
    /// Much quicker than a read.
    bool is_still(const Version& version) const;

    /// After a wait for the lock has timed out, calls fail at once for a second. This ends that
    /// period.
    void reset_lock_timeout() { impatient_until_ = {}; }

private:
    using Clock = std::chrono::steady_clock;
    using Connection = std::unique_ptr<sqlite::Database>;

    Clock::duration lock_timeout() const;
    void explaining_errors(const std::function<void()>& action);
    Connection connect(Clock::duration timeout) const;
    Connection connect_to_read(Clock::duration timeout);
    void read_through(sqlite::Database& database, const Work& work);
    Connection begin(Clock::duration timeout) const;
    Connection try_to_begin(Clock::duration timeout) const;
    void commit_and_close(Connection connection, const Work& last_writes);
    void start_job(std::function<Connection()> job);
    std::int64_t format_of(sqlite::Database& database) const;

    const std::filesystem::path path_;
    const std::function<void()> on_job_done_;

    Connection transaction_;
    /// Set during a `read`.
    sqlite::Database* reader_ = nullptr;
    /// An older store in today's format, and the state of the file that it was made from.
    Connection converted_;
    os::FileState converted_from_;

    /// Empty if the last look at the file cannot be trusted to show later changes.
    std::optional<os::FileState> seen_;
    /// An older daemon has kept it in write-ahead mode, where a commit may leave the file as it is.
    bool has_log_ = false;
    Clock::time_point impatient_until_;
    bool may_wait_ = true;
    bool reads_wait_ = false;

    /// See disk_waits.hpp. It guards `is_committing_` and `last_commit_`.
    std::mutex writing_;
    bool is_committing_ = false;
    std::optional<Version> last_commit_;
    std::atomic<bool> is_job_done_ = false;
    /// Declared last, so that the job ends before the other members are destroyed. A job that takes
    /// the lock returns its connection.
    std::future<Connection> job_;
};

}  // namespace pegd
