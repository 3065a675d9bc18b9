#include "daemon/os/file_lock.hpp"

#include "daemon/os/windows/win32.hpp"

namespace pegd::os {
namespace {

/// A file that is open, and shared with nobody.
struct UnsharedFile : FileLock {
    Handle file;
};

}  // namespace

std::unique_ptr<FileLock> FileLock::try_lock(const std::filesystem::path& path) {
    auto lock = std::make_unique<UnsharedFile>();
    lock->file = owned(::CreateFileW(path.c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS,
                                     FILE_FLAG_DELETE_ON_CLOSE, nullptr));
    if (lock->file) return lock;
    if (::GetLastError() == ERROR_SHARING_VIOLATION) return nullptr;
    throw std::system_error(last_error());
}

}  // namespace pegd::os
