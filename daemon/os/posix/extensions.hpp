// The calls that differ between POSIX systems, each with a standard fallback. PEGD_POSIX_ONLY
// chooses the fallbacks on Linux too, so that the tests can run them.

#pragma once

#include <poll.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <cstddef>

namespace pegd::os {

#if defined(__linux__) && !defined(PEGD_POSIX_ONLY)

/// What `poll` reports once the writer has finished, even by closing only its half of a socket.
inline constexpr short writer_has_finished = POLLHUP | POLLRDHUP;

inline void prefer_huge_pages(void* block, std::size_t bytes) {
    ::madvise(block, bytes, MADV_HUGEPAGE);
}

#else

inline constexpr short writer_has_finished = POLLHUP;

inline void prefer_huge_pages(void*, std::size_t) {}

#endif

#ifdef __APPLE__
inline timespec modified_at(const struct stat& status) {
    return status.st_mtimespec;
}
inline timespec changed_at(const struct stat& status) {
    return status.st_ctimespec;
}
#else
inline timespec modified_at(const struct stat& status) {
    return status.st_mtim;
}
inline timespec changed_at(const struct stat& status) {
    return status.st_ctim;
}
#endif

}  // namespace pegd::os
