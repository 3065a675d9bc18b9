#pragma once

#include <optional>
#include <vector>

#include "core/solver/proofs/regional_pagoda.hpp"
#include "core/solver/proofs/slack.hpp"

namespace pegd::solver {

/// The regional pagoda functions that a search has learnt, side by side as in a `PagodaSet`. When
/// it is full, a new one replaces the oldest.
///
/// The board is cut into parts: the regions, and the other holes a few at a time. A function's
/// slack is then a sum of one number for each part's state. Each is rounded up to fit a lane, which
/// can only make the function refute less.
class RegionalSet {
public:
    explicit RegionalSet(const Problem& problem)
        : problem_(problem), cost_(4 * problem.size() * problem.size()) {}

    /// Grows with each function learnt.
    int version() const { return learnt_; }

    /// Looks for a function that refutes `pegs`, and keeps it. Takes about a millisecond.
    bool learn_to_refute(Wide pegs, const Budget& budget);

    /// How many steps of a search that is likely to be worth.
    std::int64_t cost_of_learning() const { return cost_; }

    template <class Word>
    bool refutes(Word pegs, int jumps_left) const {
        if (learnt_ == 0) return false;
        Word states = 0;
        for (const int hole : BitsOf(pegs)) states |= static_cast<Word>(place_[hole]);
        for (const Functions& block : blocks_) {
            Lanes slack = block.of_no_pegs;
            Word rest = states;
            for (const Part& part : parts_) {
                const auto state = static_cast<unsigned>(rest) & ((1U << part.size) - 1);
                slack = slack + block.of_state[part.first_state + state];
                rest >>= part.size;
            }
            if ((slack & block.holds_for[jumps_left]).any_is_negative()) return true;
        }
        return false;
    }

private:
    struct Part {
        Wide holes;
        int size;
        /// Where its states begin in `Functions::of_state`.
        int first_state;
    };

    struct Functions {
        Lanes of_no_pegs;
        std::vector<Lanes> of_state;
        /// By the number of jumps left, all ones in the lanes of the functions that hold.
        std::vector<Lanes> holds_for;
    };

    void cut_into_parts();
    void keep(const RegionalPagoda::Function& function, int jumps_left);

    const Problem& problem_;
    std::int64_t cost_;
    /// Set up on first use, with the parts.
    std::optional<RegionalPagoda> finder_;
    std::vector<Part> parts_;
    int states_ = 0;
    /// Each hole's bit in a word that holds the parts' states in turn.
    std::vector<Wide> place_;
    std::vector<Functions> blocks_;
    int learnt_ = 0;
};

}  // namespace pegd::solver
