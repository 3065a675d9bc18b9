#include "daemon/library/graded_library.hpp"

#include <algorithm>

#include "core/puzzles/share_code.hpp"

namespace pegd {
namespace {

/// Enough for a few hundred small puzzles, so that most lists are whole at first sight.
constexpr std::chrono::milliseconds grading_at_once{500};

}  // namespace

const Library& GradedLibrary::current() {
    auto changed = folder_.read_if_changed();
    if (!changed) return library_;
    job_.cancel();
    is_grading_ = false;
    ungraded_.clear();
    library_ = std::move(*changed);

    auto known = std::exchange(ratings_, {});
    for (Pack& pack : std::span(library_.packs).subspan(built_in_library().packs.size())) {
        for (Puzzle& puzzle : pack.puzzles) {
            if (const auto found = known.find(share_code(puzzle.start)); found != known.end()) {
                take(puzzle, found->second);
            } else if (const Puzzle* const ours = find_puzzle(puzzle.start)) {
                take(puzzle, {ours->difficulty, ours->par});
            } else {
                ungraded_.push_back(&puzzle);
            }
        }
    }
    std::ranges::stable_sort(ungraded_, {},
                             [](const Puzzle* each) { return !is_small(each->start); });
    return library_;
}

const Library& GradedLibrary::graded() {
    current();
    if (std::exchange(is_grading_, true)) return library_;
    Budget budget = Budget::lasting(grading_at_once);
    budget.is_urgent = true;
    for (; !ungraded_.empty(); ungraded_.pop_front()) {
        const Rating rating = rate(ungraded_.front()->start, solver_, budget);
        if (budget.is_spent()) break;
        take(*ungraded_.front(), rating);
    }
    grade_in_background();
    return library_;
}

void GradedLibrary::grade_in_background() {
    if (ungraded_.empty()) return;
    workers_.run(
        {.lane = Lane::grading, .stop = job_.restart()},
        [&solver = solver_, start = ungraded_.front()->start](const Budget& budget) {
            return rate(start, solver, budget);
        },
        [](const Rating&) { return true; },
        [this](const Rating& rating) {
            take(*ungraded_.front(), rating);
            ungraded_.pop_front();
            grade_in_background();
        });
}

void GradedLibrary::take(Puzzle& puzzle, const Rating& rating) {
    puzzle.difficulty = rating.difficulty;
    puzzle.par = rating.par;
    if (rating.par || rating.is_lost) ratings_[share_code(puzzle.start)] = rating;
    if (rating.is_lost) library_.report(library_.places[puzzle.name], Message{"lsp.lost"});
}

bool GradedLibrary::is_lost(const Puzzle& puzzle) const {
    if (puzzle.difficulty) return false;
    const auto found = ratings_.find(share_code(puzzle.start));
    return found != ratings_.end() && found->second.is_lost;
}

}  // namespace pegd
