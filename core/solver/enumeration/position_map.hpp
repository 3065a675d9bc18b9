#pragma once

#include <algorithm>
#include <cstring>
#include <span>
#include <vector>

#include "core/solver/bits.hpp"
#include "core/solver/enumeration/enumeration_budget.hpp"

namespace pegd::solver {

/// A hash map from positions to a fixed number of 64-bit words, which start as zeros. With
/// none, it is a set.
template <class Word>
class PositionMap {
public:
    using Value = std::span<std::uint64_t>;

    /// Starts half full at `expected` positions, if there is room. `held_elsewhere` is what the
    /// same work holds besides.
    PositionMap(std::size_t value_words, std::size_t expected, EnumerationBudget& budget,
                std::size_t held_elsewhere = 0)
        : stride_(key_words + value_words),
          slots_(std::min(2 * expected + 64, budget.room_beside(held_elsewhere) / entry_bytes())),
          budget_(&budget),
          held_elsewhere_(held_elsewhere),
          block_(budget.allocate(slots_ * entry_bytes())) {}

    std::size_t size() const { return size_; }
    std::size_t bytes() const { return block_.size(); }
    std::size_t value_words() const { return stride_ - key_words; }

    void prefetch(Word pegs) const { fetch_ahead(entry(home_of(pegs))); }

    bool contains(Word pegs) const { return key_at(slot_for(pegs)) == pegs; }

    /// All zeros if it is not there.
    Value at(Word pegs) const { return value_at(slot_for(pegs)); }

    /// Valid until the next call.
    Value operator[](Word pegs) {
        if (size_ * 4 >= slots_ * 3 && size_ >= grow_at_) grow();
        const std::size_t slot = slot_for(pegs);
        size_ += key_at(slot) == 0 ? 1 : 0;
        std::memcpy(entry(slot), &pegs, sizeof pegs);
        return value_at(slot);
    }

    /// Whether it was new.
    bool insert(Word pegs) {
        const std::size_t before = size_;
        (*this)[pegs];
        return size_ != before;
    }

    /// Calls `visit(pegs, value)` for each position.
    template <class Visit>
    void for_each(Visit visit) const {
        for_each(*budget_, visit);
    }

    /// The same for another thread, which has its own budget.
    template <class Visit>
    void for_each(EnumerationBudget& budget, Visit visit) const {
        for (std::size_t slot = 0; slot < slots_; ++slot) {
            budget.step();
            if (key_at(slot) != 0) visit(key_at(slot), value_at(slot));
        }
    }

    /// Calls `visit(pegs)` in the order of the hashes, which the number of slots does not change.
    template <class Visit>
    void for_each_in_order(Visit visit) const {
        std::vector<std::pair<std::uint64_t, Word>> run;
        std::vector<std::pair<std::uint64_t, Word>> wrapped;
        // Positions are out of order only within a run of used slots.
        for (std::size_t slot = 0; slot <= slots_; ++slot) {
            budget_->step();
            if (const Word pegs = slot < slots_ ? key_at(slot) : 0; pegs != 0) {
                (home_of(pegs) <= slot ? run : wrapped).emplace_back(hash(pegs), pegs);
                continue;
            }
            if (slot == slots_) run.insert(run.end(), wrapped.begin(), wrapped.end());
            if (run.size() > 1) std::sort(run.begin(), run.end());
            for (const auto& each : run) visit(each.second);
            run.clear();
        }
    }

    /// Gives back the empty slots. Only `for_each` works afterwards.
    void pack() {
        std::size_t packed = 0;
        for (std::size_t slot = 0; slot < slots_; ++slot) {
            budget_->step();
            // Copying the empty ones too is quicker than a branch that cannot be foreseen.
            const bool is_used = key_at(slot) != 0;
            for (std::size_t i = 0; i < stride_; ++i) entry(packed)[i] = entry(slot)[i];
            packed += is_used ? 1 : 0;
        }
        slots_ = packed;
        block_.shrink((slots_ + 1) * entry_bytes());
    }

private:
    static constexpr std::size_t key_words = word_bits<Word> / 64;

    std::size_t entry_bytes() const { return stride_ * sizeof(std::uint64_t); }
    std::size_t home_of(Word pegs) const { return high_half(Wide{hash(pegs)} * slots_); }
    std::uint64_t* entry(std::size_t slot) const {
        return &block_.as<std::uint64_t>()[slot * stride_];
    }
    Value value_at(std::size_t slot) const { return {entry(slot) + key_words, value_words()}; }

    /// Zero for an empty slot, since no position is without pegs.
    Word key_at(std::size_t slot) const {
        Word pegs;
        std::memcpy(&pegs, entry(slot), sizeof pegs);
        return pegs;
    }

    /// The one that holds it, or else the one that would.
    std::size_t slot_for(Word pegs) const {
        std::size_t slot = home_of(pegs);
        while (key_at(slot) != pegs && key_at(slot) != 0) slot = slot + 1 == slots_ ? 0 : slot + 1;
        return slot;
    }

    /// Without room to grow, it fills up further before it gives up.
    void grow() {
        const std::size_t held = held_elsewhere_ + bytes();
        if (budget_->room_beside(held) < bytes() + bytes() / 4) {
            grow_at_ = slots_ / 16 * 15;
            if (size_ >= grow_at_) throw OutOfBudget{Shortage::memory};
            return;
        }
        PositionMap larger(value_words(), size_ * 2, *budget_, held);
        for_each([&](Word pegs, Value value) { std::ranges::copy(value, larger[pegs].begin()); });
        slots_ = larger.slots_;
        block_ = std::move(larger.block_);
    }

    std::size_t stride_;
    std::size_t slots_;
    std::size_t size_ = 0;
    std::size_t grow_at_ = 0;
    EnumerationBudget* budget_;
    std::size_t held_elsewhere_;
    Block block_;
};

}  // namespace pegd::solver
