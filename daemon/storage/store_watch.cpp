#include "daemon/storage/store_watch.hpp"

#include <thread>

#include "daemon/os/paths.hpp"

namespace pegd {
namespace {

using namespace std::chrono_literals;

/// A daemon checks its connection at every tick, and this is three of them.
constexpr auto time_to_notice = 300ms;

bool is_within(std::chrono::nanoseconds margin, os::FileState::Time time) {
    return std::chrono::abs(std::chrono::system_clock::now() - time) < margin;
}

bool was_just_modified(const os::FileState& file) {
    const bool has_whole_seconds = file.modified.time_since_epoch() % 1s == 0s;
    return is_within(has_whole_seconds ? 2s : 50ms, file.modified);
}

bool looks_just_replaced(const Fingerprint& files) {
    const auto& [log, database] = files;
    if (!database.exists()) return is_within(time_to_notice, log.modified);
    if (database.size == 0) return true;  // `cp` empties it first, and its time changes only after.
    // A checkpoint leaves an empty log, which may be just as old as the database.
    const bool log_is_older =
        files.has_log() ? log.modified <= database.changed : log.modified < database.changed;
    return is_within(time_to_notice, database.changed) && log.exists() && log_is_older;
}

}  // namespace

StorePaths::StorePaths(const std::filesystem::path& path) : database(path) {
    std::error_code error;
    const std::filesystem::path target =
        is_symlink(path, error) ? weakly_canonical(path, error) : path;
    log = os::with_suffix(target, "-wal");
    index = os::with_suffix(target, "-shm");
}

// The log first: what leaves it between the two looks is then seen in the database.
Fingerprint::Fingerprint(const StorePaths& paths)
    : log(os::file_state(paths.log)), database(os::file_state(paths.database)) {}

bool Fingerprint::operator==(const Fingerprint& other) const {
    return database.has_same_content(other.database) &&
           (log.has_same_content(other.log) || (!has_log() && !other.has_log()));
}

bool Fingerprint::is_recent() const {
    return was_just_modified(database) || (has_log() && was_just_modified(log));
}

bool StoreWatch::has_changed() {
    const Fingerprint now = look();
    last_answer_ = seen_ != now;
    seen_ = now;
    if (now.is_recent()) assume_changed();
    return last_answer_;
}

bool StoreWatch::is_quiet() const {
    return !last_answer_ && seen_ == look();
}

void StoreWatch::wait_out_replacement() {
    if (!os::open_files_can_be_replaced()) return;
    const auto deadline = std::chrono::steady_clock::now() + time_to_notice;
    for (Fingerprint now = look(); looks_just_replaced(now); now = look()) {
        if (now.database.exists() && now.database.has_same_content(waited_for_in_vain_)) return;
        if (std::chrono::steady_clock::now() >= deadline) {
            waited_for_in_vain_ = now.database;
            return;
        }
        std::this_thread::sleep_for(1ms);
    }
}

}  // namespace pegd
