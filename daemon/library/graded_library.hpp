#pragma once

#include <deque>
#include <map>
#include <string>

#include "core/puzzles/grade.hpp"
#include "daemon/library/pack_folder.hpp"
#include "daemon/search/scoped_stop.hpp"
#include "daemon/search/workers.hpp"

namespace pegd {

/// The library with the player's own packs, whose pars and difficulties it works out.
///
/// What either call returns lasts until the next one.
class GradedLibrary {
public:
    GradedLibrary(std::filesystem::path folder, Workers& workers, Solver& solver)
        : folder_(std::move(folder)), workers_(workers), solver_(solver) {}

    /// As the folder is now, with the grades that are known already.
    const Library& current();

    /// For a list. New puzzles are graded for a moment, and the rest of them in the background.
    const Library& graded();

    /// Whether it is proven that the puzzle cannot be won.
    bool is_lost(const Puzzle& puzzle) const;

private:
    void take(Puzzle& puzzle, const Rating& rating);
    void grade_in_background();

    PackFolder folder_;
    Workers& workers_;
    Solver& solver_;
    Library library_;
    /// By share code, so that they outlast a change to a file.
    std::map<std::string, Rating> ratings_;
    std::deque<Puzzle*> ungraded_;
    bool is_grading_ = false;
    ScopedStop job_;
};

}  // namespace pegd
