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
    struct Limits {
        /// The most that the work could hold if no other search were running.
        std::size_t room = 0;
        int threads = 1;
        /// Whether to wait for other searches to give memory back.
        bool waits = false;
    };

    EnumerationBudget(Memory& memory, Limits limits, const Budget& budget)
        : memory_(memory), limits_(limits), budget_(budget) {}

    int threads() const { return limits_.threads; }

    /// For one of so many threads or maps that share the room.
    EnumerationBudget part(int parts) const {
        return {memory_, {limits_.room / parts, 1, limits_.waits}, budget_};
    }

    void step() {
        if (++steps_ % 1024 == 0 && budget_.poll()) throw OutOfBudget{Shortage::time};
    }

    /// The largest block worth asking for, for work that holds so much already.
    std::size_t room_beside(std::size_t held) const {
        return std::max(Memory::small_block, limits_.room - std::min(limits_.room, held));
    }

    Block allocate(std::size_t bytes) {
        Block block =
            limits_.waits ? memory_.allocate(bytes, budget_) : memory_.try_allocate(bytes, budget_);
        if (!block)
            throw OutOfBudget{budget_.is_spent() ? Shortage::time_and_memory : Shortage::memory};
        return block;
    }

private:
    Memory& memory_;
    Limits limits_;
    const Budget& budget_;
    unsigned steps_ = 0;
};

}  // namespace pegd::solver
