#pragma once

#include "core/solver/memory.hpp"
#include "core/solver/reasons.hpp"

namespace pegd::solver {

/// Thrown by work that has nothing to show unless it is finished.
struct GaveUp {
    Shortage shortage;
};

/// What such work may spend. It is told of each step, and throws `GaveUp` when something runs out.
class Allowance {
public:
    /// `room` is the most that the work could hold if no other search were running.
    Allowance(Memory& memory, std::size_t room, const Budget& budget)
        : memory_(memory), room_(room), budget_(budget) {}

    void step() {
        if (++steps_ % 256 == 0 && budget_.is_spent()) throw GaveUp{Shortage::time};
    }

    /// The largest block worth asking for, for work that holds so much already.
    std::size_t room_beside(std::size_t held) const {
        return std::max(Memory::petty, room_ - std::min(room_, held));
    }

    /// Waits for other searches to give memory back.
    Block take(std::size_t bytes) {
        Block block = memory_.take(bytes, budget_);
        if (!block) throw GaveUp{budget_.is_spent() ? Shortage::time_and_memory : Shortage::memory};
        return block;
    }

private:
    Memory& memory_;
    std::size_t room_;
    const Budget& budget_;
    unsigned steps_ = 0;
};

}  // namespace pegd::solver
