#pragma once

#include "core/solver/memory.hpp"
#include "core/solver/reasons.hpp"

namespace pegd::solver {

/// Ends an enumeration, which has nothing to show unless it is finished.
struct OutOfBudget {
    Shortage shortage;
};

/// A `Budget` and a share of memory. It is told of each step, and throws when either runs out.
class EnumerationBudget {
public:
    /// `room` is the most that the work could hold if no other search were running.
    EnumerationBudget(Memory& memory, std::size_t room, const Budget& budget)
        : memory_(memory), room_(room), budget_(budget) {}

    void step() {
        if (++steps_ % 256 == 0 && budget_.is_spent()) throw OutOfBudget{Shortage::time};
    }

    /// The largest block worth asking for, for work that holds so much already.
    std::size_t room_beside(std::size_t held) const {
        return std::max(Memory::small_block, room_ - std::min(room_, held));
    }

    /// Waits for other searches to give memory back.
    Block allocate(std::size_t bytes) {
        Block block = memory_.allocate(bytes, budget_);
        if (!block)
            throw OutOfBudget{budget_.is_spent() ? Shortage::time_and_memory : Shortage::memory};
        return block;
    }

private:
    Memory& memory_;
    std::size_t room_;
    const Budget& budget_;
    unsigned steps_ = 0;
};

}  // namespace pegd::solver
