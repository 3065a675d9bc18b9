#include "daemon/os/pages.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <memory>

#include "daemon/os/posix/extensions.hpp"

namespace pegd::os {
namespace {

constexpr std::size_t huge_page = std::size_t{2} << 20;

std::size_t in_whole_pages(std::size_t bytes) {
    const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    return (bytes + page - 1) / page * page;
}

void unmap(std::byte* begin, std::byte* end) {
    if (begin < end) munmap(begin, end - begin);
}

}  // namespace

void* SystemPages::allocate(std::size_t bytes) {
    // Huge pages need an aligned address, so ask for more and trim both ends.
    const std::size_t size = in_whole_pages(bytes);
    std::size_t room = size + huge_page;
    void* block = mmap(nullptr, room, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (block == MAP_FAILED) return nullptr;
    auto* const mapped = static_cast<std::byte*>(block);
    auto* const aligned = static_cast<std::byte*>(std::align(huge_page, size, block, room));
    unmap(mapped, aligned);
    unmap(aligned + size, aligned + room);
    prefer_huge_pages(aligned, size);
    return aligned;
}

void SystemPages::shrink(void* block, std::size_t bytes, std::size_t kept) {
    auto* const begin = static_cast<std::byte*>(block);
    unmap(begin + in_whole_pages(kept), begin + in_whole_pages(bytes));
}

void SystemPages::deallocate(void* block, std::size_t bytes) {
    shrink(block, bytes, 0);
}

}  // namespace pegd::os
