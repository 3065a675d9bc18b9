#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <utility>

namespace pegd::os {

/// What can be known of a file without opening it. All zero if it is missing or cannot be examined.
struct FileState {
    using Time = std::chrono::sys_time<std::chrono::nanoseconds>;

    /// Its device and inode, which no other file can have while this one is open.
    std::pair<std::uint64_t, std::uint64_t> identity;
    std::int64_t size = 0;
    Time modified;
    /// When it was last modified, renamed or given other permissions.
    Time changed;

    bool exists() const { return identity != FileState{}.identity; }

    friend bool operator==(const FileState&, const FileState&) = default;
};

/// Follows symbolic links.
FileState file_state(const std::filesystem::path& path);

}  // namespace pegd::os
