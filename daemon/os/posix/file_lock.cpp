#include "daemon/os/file_lock.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

namespace pegd::os {
namespace {

class RecordLock : public FileLock {
public:
    explicit RecordLock(std::filesystem::path path)
        : path_(std::move(path)),
          file_(
              ::open(path_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, S_IRUSR | S_IWUSR)) {
        if (file_ < 0) throw std::system_error(errno, std::system_category());
    }
    RecordLock(const RecordLock&) = delete;
    ~RecordLock() override {
        if (is_held_) ::unlink(path_.c_str());
        ::close(file_);
    }

    bool take() {
        if (::lockf(file_, F_TLOCK, 0) != 0) {
            if (errno == EACCES || errno == EAGAIN) return false;
            throw std::system_error(errno, std::system_category());
        }
        // The last holder may have deleted the file since it was opened here.
        struct stat status {};
        is_held_ = ::fstat(file_, &status) == 0 && status.st_nlink > 0;
        return is_held_;
    }

private:
    std::filesystem::path path_;
    int file_;
    bool is_held_ = false;
};

}  // namespace

std::unique_ptr<FileLock> FileLock::try_lock(const std::filesystem::path& path) {
    auto lock = std::make_unique<RecordLock>(path);
    return lock->take() ? std::move(lock) : nullptr;
}

}  // namespace pegd::os
