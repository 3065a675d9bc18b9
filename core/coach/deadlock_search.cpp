#include "core/coach/deadlock_search.hpp"

#include <algorithm>
#include <bitset>
#include <vector>

namespace pegd {
namespace {

/// One bit for each hole of the board, in reading order: half the size of a `HoleSet`.
using Bits = std::bitset<max_holes>;

/// Open addressing, at most three quarters full. No position is without pegs, so zero is free.
class SeenPositions {
public:
    bool is_full() const { return slots_.size() == most_slots && is_crowded(); }

    /// Whether it was new. The set must not be full.
    bool insert(const Bits& pegs) {
        if (is_crowded()) grow();
        Bits& slot = slot_for(pegs);
        if (slot.any()) return false;
        slot = pegs;
        ++size_;
        return true;
    }

private:
    static constexpr std::size_t most_slots = std::size_t{8} * 1024 * 1024 / sizeof(Bits);

    bool is_crowded() const { return size_ >= slots_.size() / 4 * 3; }

    Bits& slot_for(const Bits& pegs) {
        const std::size_t mask = slots_.size() - 1;
        // Stirred, since some libraries hash a bitset to little more than its own bits.
        std::size_t index = (std::hash<Bits>{}(pegs)*0x9e3779b97f4a7c15ULL >> 40) & mask;
        while (slots_[index].any() && slots_[index] != pegs) index = (index + 1) & mask;
        return slots_[index];
    }

    void grow() {
        std::vector<Bits> old(slots_.size() * 2);
        old.swap(slots_);
        for (const Bits& pegs : old) {
            if (pegs.any()) slot_for(pegs) = pegs;
        }
    }

    std::vector<Bits> slots_ = std::vector<Bits>(256);
    std::size_t size_ = 0;
};

/// Plays every continuation, to see which of some suspicions a jump disproves.
class Exploration {
public:
    Exploration(const Position& position, const Deadlocks& suspected, const Budget& budget)
        : position_(position), suspected_(suspected), budget_(budget) {
        for (const Jump jump : position.possible_jumps()) {
            steps_.push_back(
                {jump, bits_of({jump.from, jump.over}), bits_of({jump.from, jump.over, jump.to})});
        }
    }

    /// The suspicions that hold. Nothing if it had to give up.
    std::optional<Deadlocks> run() {
        return visit(bits_of(position_.pegs), position_.jumps_left()) ? std::optional(suspected_)
                                                                      : std::nullopt;
    }

    bool ran_out_of_memory() const { return seen_.is_full(); }

private:
    struct Step {
        Jump jump;
        Bits needed;
        Bits touched;

        bool is_legal(const Bits& pegs) const { return (pegs & touched) == needed; }
    };

    static constexpr unsigned visits_between_clock_reads = 256;

    Bits bits_of(const HoleSet& some) const {
        Bits bits;
        std::size_t place = 0;
        for (const Hole hole : position_.holes) bits[place++] = some.contains(hole);
        return bits;
    }

    bool visit(const Bits& pegs, int jumps_left) {
        if (jumps_left == 0) return true;
        if (suspected_.frozen_pegs.empty() && suspected_.cut_off_diamonds.empty()) return true;
        if (seen_.is_full()) return false;
        if (!seen_.insert(pegs)) return true;
        if (++visits_ % visits_between_clock_reads == 0 && budget_.is_spent()) return false;

        // Look at every jump before following one, or a big board's search might never get back.
        for (const Step& step : steps_) {
            if (step.is_legal(pegs)) witness(step.jump);
        }
        return std::ranges::all_of(steps_, [&](const Step& step) {
            return !step.is_legal(pegs) || visit(pegs ^ step.touched, jumps_left - 1);
        });
    }

    void witness(Jump jump) {
        suspected_.frozen_pegs.erase(jump.from);
        suspected_.frozen_pegs.erase(jump.over);
        suspected_.cut_off_diamonds.erase(jump.to);
    }

    Position position_;
    Deadlocks suspected_;
    const Budget& budget_;
    std::vector<Step> steps_;
    SeenPositions seen_;
    unsigned visits_ = 0;
};

}  // namespace

DeadlockFindings search_for_deadlocks(const Position& position, const Budget& budget) {
    const Deadlocks proven = static_deadlocks(position);
    const HoleSet settled = settled_pegs(position);
    const Deadlocks suspected{position.pegs - settled - proven.frozen_pegs,
                              position.goal.diamonds() - settled - proven.cut_off_diamonds};
    Exploration exploration(position, suspected, budget);
    const std::optional<Deadlocks> confirmed = exploration.run();
    if (!confirmed) return {proven, !exploration.ran_out_of_memory()};
    return {{proven.frozen_pegs | confirmed->frozen_pegs,
             proven.cut_off_diamonds | confirmed->cut_off_diamonds}};
}

}  // namespace pegd
