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

    /// Waits for other searches to give memory back, unless that could never be enough.
    Block take(std::size_t bytes, std::size_t already_held) {
        if (bytes > Memory::petty && bytes + already_held > room_) throw GaveUp{Shortage::memory};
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
