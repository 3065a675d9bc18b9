#pragma once

#include <filesystem>
#include <memory>

namespace pegd::os {

/// A lock between processes, which is released when its process ends. It uses a file that is
/// created for it, and deleted when it is released.
class FileLock {
public:
    /// Null if another process holds the lock. Throws `std::system_error` on any other failure.
    static std::unique_ptr<FileLock> try_lock(const std::filesystem::path& path);

    virtual ~FileLock() = default;
};

}  // namespace pegd::os
