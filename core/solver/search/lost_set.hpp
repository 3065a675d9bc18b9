#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "core/solver/bits.hpp"
#include "core/solver/memory.hpp"

namespace pegd::solver {

/// Positions proven lost. It grows while memory allows, and after that forgets those with the
/// fewest pegs, which are the quickest to prove again. Forgetting costs time, never truth.
template <class Word>
class LostSet {
public:
    LostSet(Memory& memory, std::size_t largest, const Budget& budget)
        : memory_(memory),
          largest_(largest),
          budget_(budget),
          block_(memory.try_allocate(first_size, budget)) {}

    bool contains(Word pegs) const {
        bool found = false;
        for (const Word entry : bucket_of(pegs)) found |= entry == pegs;
        return found;
    }

    void prefetch(Word pegs) const { fetch_ahead(&bucket_of(pegs)); }

    void insert(Word pegs) {
        if (--room_ == 0) grow();
        Bucket& bucket = bucket_of(pegs);
        int used = 0;
        for (const Word entry : bucket) used += entry != 0 ? 1 : 0;
        if (used < std::ssize(bucket)) {
            bucket[used] = pegs;
        } else {
            *std::ranges::min_element(bucket, {}, [](Word p) { return count_bits(p); }) = pegs;
        }
    }

    /// Whether it has wanted more memory than it got.
    bool is_short_of_memory() const { return short_of_memory_; }

private:
    /// One cache line, filled from the front. No position is zero.
    using Bucket = std::array<Word, 64 / sizeof(Word)>;

    static constexpr std::size_t first_size = 4096;

    Bucket& bucket_of(Word pegs) const { return block_.as<Bucket>()[hash(pegs) >> shift_]; }
    std::size_t slots() const { return block_.size() / sizeof(Word); }

    void grow() {
        const int doublings = block_.size() * 4 <= largest_ ? 2 : 1;
        const std::size_t size = block_.size() << doublings;
        Block other = size <= largest_ ? memory_.try_allocate(size, budget_) : Block{};
        short_of_memory_ = !other;
        room_ = slots() / 2;
        if (!other) return;

        std::swap(block_, other);
        shift_ -= doublings;
        room_ = slots() / 2;
        std::size_t moved = 0;
        for (const Word entry : other.as<Word>()) {
            if (++moved % 16384 == 0 && budget_.is_spent()) return;
            if (entry != 0 && room_ > 1) insert(entry);
        }
    }

    Memory& memory_;
    const std::size_t largest_;
    const Budget& budget_;
    Block block_;
    int shift_ = 64 - std::countr_zero(first_size / sizeof(Bucket));
    /// Insertions left before it tries to grow.
    std::size_t room_ = slots() / 2;
    bool short_of_memory_ = false;
};

}  // namespace pegd::solver
