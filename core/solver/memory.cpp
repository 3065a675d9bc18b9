// The memory budget: one count of bytes for all searches and tables. A `Block` is counted from
// before it is allocated until after it is freed, so the total never passes the limit. Small blocks
// are exempt. When a block does not fit, idle tables are evicted, and for the player other work is
// preempted; then `try_allocate` gives up, and `allocate` waits.
//
// Threading: any thread may allocate. The mutex guards only the count, and is not held while
// evicting, since an evicted table comes back here to release its block. A waiter polls, because it
// must also notice a deadline, a cancellation and a table that has become idle.
//
// Waiting cannot deadlock. Searches never wait, a table waits while it holds nothing, and of the
// enumerations, which hold one block while they wait for the next, `Query` lets one run at a time.

#include "core/solver/memory.hpp"

#include <cassert>
#include <cstdlib>
#include <new>
#include <thread>
#include <utility>

namespace pegd::solver {
namespace {

/// The system provides a page when it is first touched. Doing that here, with an eye on the budget,
/// keeps long stalls out of the searches. Linux also gives huge pages most readily to a write.
bool touch_pages(const Block& block, const Budget& budget) {
    constexpr std::size_t page = 4096;
    const auto bytes = block.as<volatile char>();
    for (std::size_t at = 0; at < bytes.size(); at += page) {
        if (at % (256 * page) == 0 && budget.is_spent()) return false;
        bytes[at] = 0;
    }
    return true;
}

}  // namespace

Block::~Block() {
    if (heap_ != nullptr) {
        std::free(heap_);
    } else if (data_ != nullptr) {
        owner_->pages_->deallocate(data_, size_);
    }
    if (owner_ != nullptr) owner_->release(size_);
}

void Block::shrink(std::size_t bytes) {
    assert(data_ != nullptr);
    if (heap_ != nullptr || bytes >= size_) return;
    owner_->pages_->shrink(data_, size_, bytes);
    owner_->release(std::exchange(size_, bytes) - bytes);
}

void Block::swap(Block& other) noexcept {
    std::swap(data_, other.data_);
    std::swap(size_, other.size_);
    std::swap(heap_, other.heap_);
    std::swap(owner_, other.owner_);
}

Memory::~Memory() {
    assert(used_ == 0 && "a block outlives its budget");
}

Block Memory::try_allocate(std::size_t bytes, const Budget& budget) {
    return grant(bytes, budget, false);
}

Block Memory::allocate(std::size_t bytes, const Budget& budget) {
    return grant(bytes, budget, true);
}

void Memory::hurry(const Budget& budget) {
    if (budget.is_urgent && waiters_ > 0 && reclaim_.preempt) reclaim_.preempt();
}

Block Memory::grant(std::size_t bytes, const Budget& budget, bool waits) {
    if (bytes <= small_block) return make_block(bytes, false);
    if (budget.at_once || bytes > limit_) return {};
    while (!reserve(bytes)) {
        if (budget.is_spent()) return {};
        if (reclaim_.evict && reclaim_.evict()) continue;
        const bool is_coming = budget.is_urgent && reclaim_.preempt && reclaim_.preempt();
        if (!is_coming && !waits) return {};
        ++waiters_;
        std::this_thread::sleep_for(poll_interval);
        --waiters_;
    }
    Block block = make_block(bytes, true);
    if (!block) release(bytes);
    return touch_pages(block, budget) ? std::move(block) : Block{};
}

bool Memory::reserve(std::size_t bytes) {
    const std::lock_guard lock(mutex_);
    if (bytes > limit_ - used_) return false;
    used_ += bytes;
    return true;
}

void Memory::release(std::size_t bytes) {
    const std::lock_guard lock(mutex_);
    assert(bytes <= used_);
    used_ -= bytes;
}

Block Memory::make_block(std::size_t bytes, bool counted) {
    assert(counted == (bytes > small_block));
    constexpr std::size_t alignment = 64;
    Block block;
    if (counted && pages_ != nullptr) {
        block.data_ = pages_->allocate(bytes);
    } else {
        std::size_t room = bytes + alignment;
        block.data_ = block.heap_ = std::calloc(room, 1);
        if (block) std::align(alignment, bytes, block.data_, room);
    }
    if (!block && !counted) throw std::bad_alloc();
    if (block) block.size_ = bytes;
    if (block && counted) block.owner_ = this;
    return block;
}

}  // namespace pegd::solver
