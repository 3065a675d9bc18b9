#pragma once

#include <deque>
#include <mutex>
#include <span>

#include "core/solver/search/portfolio.hpp"

namespace pegd::solver {

/// What the last searches proved, so that a game need not start afresh after each jump, nor a hint
/// or a review repeat the work of an aid. Safe to use from several threads.
class RecentVerdicts {
public:
    /// Keeps the roots that are decided. They are on the board of `position`, and have its goal.
    void remember(const Position& position, std::span<const Root> roots);

    /// Decides each root that is on a known winning path or a jump before one, and each that is
    /// known to be lost or a jump after one that is.
    void recall(const Position& position, const Problem& problem, std::span<Root> roots);

private:
    struct Entry {
        /// Without its pegs.
        Position board;
        Root root;
    };

    std::mutex mutex_;
    /// The newest first.
    std::deque<Entry> entries_;
};

}  // namespace pegd::solver
