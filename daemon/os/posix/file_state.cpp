#include "daemon/os/file_state.hpp"

#include <sys/stat.h>

#include "daemon/os/posix/extensions.hpp"

namespace pegd::os {

FileState file_state(const std::filesystem::path& path) {
    struct stat status {};
    if (::stat(path.c_str(), &status) != 0) return {};
    const auto time_of = [](const timespec& time) {
        return FileState::Time(std::chrono::seconds(time.tv_sec) +
                               std::chrono::nanoseconds(time.tv_nsec));
    };
    return {.identity = {status.st_dev, status.st_ino},
            .size = status.st_size,
            .modified = time_of(modified_at(status)),
            .changed = time_of(changed_at(status))};
}

}  // namespace pegd::os
