#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/solver/proofs/pagoda_finder.hpp"
#include "core/solver/proofs/regional_set.hpp"
#include "core/solver/proofs/slack.hpp"

namespace pegd::solver {

/// The pagoda functions that a search has learnt, side by side, so that one pass of vector
/// arithmetic tries them all. When it is full, a new one replaces the one least used of late.
class PagodaSet {
public:
    explicit PagodaSet(const Problem& problem) : problem_(problem), regional_(problem) {}

    /// The regional functions that the same search has learnt. They cost more to find and to try.
    RegionalSet& regional() { return regional_; }

    /// Grows with each function learnt. A `Slack` from before is then out of date.
    int version() const { return learnt_ + regional_.version(); }

    /// Looks for a function that refutes `pegs`, and keeps it. Takes some microseconds.
    bool learn_to_refute(Wide pegs);

    template <class Word>
    void weigh(Word pegs, Slack& slack) const {
        for (int block = 0; block < blocks_; ++block) {
            Lanes sum = of_no_pegs_[block];
            for (const int hole : BitsOf(pegs)) sum = sum + weights_[hole][block];
            slack[block] = sum;
        }
    }

    void play(const Slack& before, int jump, Slack& after) const {
        for (int block = 0; block < blocks_; ++block) {
            after[block] = before[block] + changes_[jump][block];
        }
    }

    bool refutes(const Slack& slack) {
        for (int block = 0; block < blocks_; ++block) {
            if (slack[block].any_is_negative()) return credit(block, slack[block]);
        }
        return false;
    }

    bool refutes_after(const Slack& before, int jump) {
        for (int block = 0; block < blocks_; ++block) {
            const Lanes after = before[block] + changes_[jump][block];
            if (after.any_is_negative()) return credit(block, after);
        }
        return false;
    }

private:
    static constexpr int capacity = std::tuple_size_v<Slack> * Lanes::count;

    /// Notes, now and then, which function did the refuting. Always true.
    bool credit(int block, const Lanes& slack) {
        if (++refutations_ % 16 != 0) return true;
        int lane = 0;
        while (slack[lane] >= 0) ++lane;
        ++uses_[block * Lanes::count + lane];
        return true;
    }

    const Problem& problem_;
    RegionalSet regional_;
    /// Set up on first use: most positions are settled without it.
    std::optional<PagodaFinder> finder_;
    std::vector<Slack> weights_;
    std::vector<Slack> changes_;
    Slack of_no_pegs_{};
    std::array<float, capacity> uses_{};
    /// How much of a `Slack` is in use. Most searches learn only a few functions.
    int blocks_ = 0;
    int learnt_ = 0;
    unsigned refutations_ = 0;
};

}  // namespace pegd::solver
