#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/solver/proofs/pagoda_finder.hpp"
#include "core/solver/proofs/slack.hpp"

namespace pegd::solver {

/// The pagoda functions that a search has learnt, side by side, so that one pass of vector
/// arithmetic tries them all. When it is full, a new one replaces the one least used of late.
class PagodaSet {
public:
    explicit PagodaSet(const Problem& problem) : problem_(problem) {}

    bool empty() const { return learnt_ == 0; }

    /// Grows with each function learnt. A `Slack` from before is then out of date.
    int version() const { return learnt_; }

    /// Looks for a function that refutes `pegs`, and keeps it. Takes some microseconds.
    bool learn_to_refute(Wide pegs);

    /// For each function, by how much the pegs outweigh the goal. Needs a set that is not empty.
    template <class Word>
    Slack slack_of(Word pegs) const {
        Slack slack = of_no_pegs_;
        for (const int hole : BitsOf(pegs)) slack = slack + weights_[hole];
        return slack;
    }

    Slack after(const Slack& before, int jump) const { return before + changes_[jump]; }

    bool refutes(const Slack& slack) {
        if (!slack.any_is_negative()) return false;
        if (++refutations_ % 16 == 0) credit(slack);
        return true;
    }

private:
    void credit(const Slack& slack);

    const Problem& problem_;
    /// Set up on first use: most positions are settled without it.
    std::optional<PagodaFinder> finder_;
    std::vector<Slack> weights_;
    std::vector<Slack> changes_;
    Slack of_no_pegs_{};
    std::array<float, Slack::lanes> uses_{};
    int learnt_ = 0;
    unsigned refutations_ = 0;
};

}  // namespace pegd::solver
