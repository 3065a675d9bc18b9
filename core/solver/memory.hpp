#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <functional>
#include <memory>
#include <mutex>
#include <span>

#include "core/solver/budget.hpp"
#include "core/solver/page_allocator.hpp"

namespace pegd::solver {

class Memory;

/// Zeroed bytes, aligned to 64, that return to their budget with the block. Empty if refused.
class Block {
public:
    Block() = default;
    Block(Block&& other) noexcept { swap(other); }
    Block& operator=(Block other) noexcept {
        swap(other);
        return *this;
    }
    ~Block();

    explicit operator bool() const { return data_ != nullptr; }
    std::size_t size() const { return size_; }

    template <class T>
    std::span<T> as() const {
        return {static_cast<T*>(data_), size_ / sizeof(T)};
    }

    /// Gives back the end of the block, where that is possible.
    void shrink(std::size_t bytes);

private:
    friend class Memory;

    void swap(Block& other) noexcept;

    void* data_ = nullptr;
    std::size_t size_ = 0;
    /// What `calloc` returned, if the block is not from `PageAllocator`.
    void* heap_ = nullptr;
    /// The budget that it counts against, if any.
    Memory* owner_ = nullptr;
};

/// The one budget that all searches and tables share.
class Memory {
public:
    /// Blocks up to this size are never refused or counted. A search holds only a few, so the
    /// excess is bounded, and a hint has room to work whatever else is running.
    static constexpr std::size_t small_block = std::size_t{512} << 10;

    /// Ways to make room. Each returns false if it can do no more.
    struct Reclaim {
        /// Frees something that nobody is using.
        std::function<bool()> evict;
        /// Stops the work that is not urgent, which then frees what it holds.
        std::function<bool()> preempt;
    };

    explicit Memory(std::size_t limit, PageAllocator* pages = nullptr, Reclaim reclaim = {})
        : limit_(limit), pages_(pages), reclaim_(std::move(reclaim)) {}
    ~Memory();

    std::size_t limit() const { return limit_; }

    /// The most that one part of a search should hold, so that others have room.
    std::size_t share() const { return std::max(limit_ / 4, 4 * small_block); }

    /// Evicts if it must, and preempts if it is urgent, but waits for no search to finish. With
    /// `at_once`, grants only small blocks.
    Block try_allocate(std::size_t bytes, const Budget& budget);

    /// Also waits for other searches to give theirs back, until the budget is spent.
    Block allocate(std::size_t bytes, const Budget& budget);

    /// For one who waits for another's work, which may itself be waiting for memory.
    void hurry(const Budget& budget);

private:
    friend class Block;

    Block grant(std::size_t bytes, const Budget& budget, bool waits);
    bool reserve(std::size_t bytes);
    void release(std::size_t bytes);
    Block make_block(std::size_t bytes, bool counted);

    const std::size_t limit_;
    PageAllocator* const pages_;
    const Reclaim reclaim_;

    std::mutex mutex_;
    std::size_t used_ = 0;
    std::atomic<int> waiters_ = 0;
};

}  // namespace pegd::solver
