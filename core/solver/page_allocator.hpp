#pragma once

#include <cstddef>

namespace pegd {

/// Where searches and tables get their large blocks. May be called from several threads at once.
class PageAllocator {
public:
    virtual ~PageAllocator() = default;

    /// A block of zeros, aligned to 64 bytes, or null if the system has no more.
    virtual void* allocate(std::size_t bytes) = 0;

    /// Gives back all but the first `kept` bytes of a block, which stay where they are.
    virtual void shrink(void* block, std::size_t bytes, std::size_t kept) = 0;

    virtual void deallocate(void* block, std::size_t bytes) = 0;
};

}  // namespace pegd
