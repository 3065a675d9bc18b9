#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "core/board/refusal.hpp"
#include "daemon/storage/sqlite.hpp"

namespace pegd {

/// Saved games could not be read or written. The message names the cause and the path.
struct StoreError : Refusal {
    using Refusal::Refusal;
};

/// The store's file: opens it when it is first needed, checks its format, and explains what goes
/// wrong with it. After a failure it starts afresh, so saving resumes once the cause is gone.
/// It never replaces or deletes a file.
class StoreFile {
public:
    using Work = std::function<void(sqlite::Database&)>;

    /// `path` may be empty, if there is nowhere to save.
    explicit StoreFile(std::filesystem::path path);

    bool exists() const;

    std::string shown_path() const;

    /// Does nothing if there is no file yet. Unless `may_write`, it leaves no trace.
    void read(bool may_write, const Work& work);

    /// Runs `work` in a transaction that excludes other writers, and commits unless it throws.
    /// `read` and `write` may be called from within it.
    void write(const Work& work);

    /// Changes whenever another process has written, or the file had to be opened again.
    std::pair<int, std::int64_t> generation();

private:
    void guarded(const std::function<void()>& action);
    sqlite::Database& connection();
    void visit(const Work& work);
    bool is_current(sqlite::Database& database) const;
    Message explain(const sqlite::Error& error) const;

    std::filesystem::path path_;
    std::unique_ptr<sqlite::Database> database_;
    int connections_made_ = 0;
    bool in_transaction_ = false;
    /// Having waited for a lock in vain, do not make every move wait for it again.
    bool found_locked_ = false;
    std::chrono::steady_clock::time_point deadline_;
};

}  // namespace pegd
