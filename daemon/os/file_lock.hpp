#pragma once

#include <filesystem>
#include <memory>

namespace pegd::os {

/// A lock that other processes see, and that ends with this one. It is a file, which is made for
/// the purpose and deleted with the lock.
class FileLock {
public:
    /// Null if another holds it. Throws `std::system_error` if it cannot be had at all.
    static std::unique_ptr<FileLock> try_lock(const std::filesystem::path& path);

    virtual ~FileLock() = default;
};

}  // namespace pegd::os
