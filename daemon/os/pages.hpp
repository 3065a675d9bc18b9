#pragma once

#include "core/solver/page_allocator.hpp"

namespace pegd::os {

/// Memory straight from the operating system, in huge pages where it offers them. What is given
/// back leaves the process at once, which `free` does not promise.
class SystemPages : public PageAllocator {
public:
    void* allocate(std::size_t bytes) override;
    void shrink(void* block, std::size_t bytes, std::size_t kept) override;
    void deallocate(void* block, std::size_t bytes) override;
};

}  // namespace pegd::os
