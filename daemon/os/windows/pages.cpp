#include "daemon/os/pages.hpp"

#include "daemon/os/windows/win32.hpp"

namespace pegd::os {

// Large pages need a privilege that players do not have.
void* SystemPages::allocate(std::size_t bytes) {
    return ::VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void SystemPages::shrink(void* block, std::size_t bytes, std::size_t kept) {
    SYSTEM_INFO system{};
    ::GetSystemInfo(&system);
    const std::size_t page = system.dwPageSize;
    const std::size_t kept_pages = (kept + page - 1) / page * page;
    if (kept_pages >= bytes) return;
    ::VirtualFree(static_cast<std::byte*>(block) + kept_pages, bytes - kept_pages, MEM_DECOMMIT);
}

void SystemPages::deallocate(void* block, std::size_t) {
    ::VirtualFree(block, 0, MEM_RELEASE);
}

}  // namespace pegd::os
