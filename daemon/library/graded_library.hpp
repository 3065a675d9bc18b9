#pragma once

#include <deque>

#include "daemon/library/pack_folder.hpp"
#include "daemon/library/rating_cache.hpp"
#include "daemon/search/scoped_stop.hpp"
#include "daemon/search/workers.hpp"

namespace pegd {

/// The library with the player's own packs, whose pars and difficulties it works out on a worker.
///
/// A library that it gives lasts until the next call.
class GradedLibrary {
public:
    GradedLibrary(std::filesystem::path folder, const std::filesystem::path& cache_folder,
                  Workers& workers, Solver& solver)
        : folder_(std::move(folder)), ratings_(cache_folder), workers_(workers), solver_(solver) {}

    /// As the folder is now, with the grades that are known already.
    const Library& current();

    /// For a list. It begins to grade any new puzzles, and calls `done` once the small ones have
    /// had half a second, or at once if there are none. The grading goes on after that.
    void grade(const std::function<void(const Library&)>& done);
    /// Until the next list.
    void stop_grading();

    /// Whether it is proven that the puzzle cannot be won. Only a small one is searched for this.
    bool is_lost(const Puzzle& puzzle);

    /// The packs folder, which is made if it is not there. Throws `Refusal`.
    const std::filesystem::path& folder() const { return folder_.make(); }

private:
    void take(Puzzle& puzzle, const Rating& rating);
    void grade_next();
    void answer_waiting();

    PackFolder folder_;
    RatingCache ratings_;
    Workers& workers_;
    Solver& solver_;
    Library library_;
    /// The small ones first.
    std::deque<Puzzle*> ungraded_;
    bool is_grading_ = false;
    std::vector<std::function<void(const Library&)>> waiting_;
    ScopedStop job_;
};

}  // namespace pegd
