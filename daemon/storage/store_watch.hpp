// Watches a store from outside, by the sizes and times of its files. Nothing here opens one:
// closing any descriptor of a file would drop all the locks that SQLite holds on it.

#pragma once

#include <filesystem>
#include <optional>

#include "daemon/os/file_state.hpp"

namespace pegd {

/// SQLite keeps a write-ahead log and its index beside the database, past any symbolic link.
struct StorePaths {
    explicit StorePaths(const std::filesystem::path& path);

    std::filesystem::path database;
    std::filesystem::path log;
    std::filesystem::path index;
};

/// Differs after any write to the store, unless it was taken while `is_recent`.
struct Fingerprint {
    explicit Fingerprint(const StorePaths& paths);

    /// An empty log counts as none: it comes and goes with every reader.
    bool operator==(const Fingerprint& other) const;

    bool has_log() const { return log.size > 0; }

    /// File times are coarse, so a write that follows closely on the last may not show.
    bool is_recent() const;

    os::FileState log;
    os::FileState database;
};

/// Tells, without a connection, whether a store may have been written to.
class StoreWatch {
public:
    explicit StoreWatch(std::filesystem::path path) : path_(std::move(path)) {}

    /// Since this was last asked.
    bool has_changed();

    /// Whether `has_changed` last said no, and would again.
    bool is_quiet() const;

    /// Makes `has_changed` say yes.
    void assume_changed() { seen_.reset(); }

    /// If the database has just been replaced, waits a moment: for the copying to begin, and for
    /// whoever holds the old one's log to take that away.
    void wait_out_replacement();

private:
    Fingerprint look() const { return Fingerprint(StorePaths(path_)); }

    std::filesystem::path path_;
    std::optional<Fingerprint> seen_;
    bool last_answer_ = true;
    os::FileState waited_for_in_vain_;
};

}  // namespace pegd
