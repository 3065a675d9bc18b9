#include "daemon/library/graded_library.hpp"

#include <algorithm>

namespace pegd {
namespace {

/// Enough for some thousands of small puzzles, so that most lists are whole at first sight.
constexpr std::chrono::milliseconds batch_time{500};

/// Rates the first of the starts, and as many more as there is time for.
std::vector<Rating> rate_batch(std::span<const Position> starts, Solver& solver,
                               const Budget& budget) {
    const auto end = Budget::Clock::now() + batch_time;
    std::vector<Rating> ratings;
    do {
        ratings.push_back(rate(starts[ratings.size()], solver, budget));
    } while (ratings.size() < starts.size() && Budget::Clock::now() < end && !budget.is_spent());
    return ratings;
}

}  // namespace

const Library& GradedLibrary::current() {
    auto changed = folder_.read_if_changed();
    if (!changed) return library_;
    stop_grading();
    ungraded_.clear();
    library_ = std::move(*changed);
    for (Pack& pack : std::span(library_.packs).subspan(built_in_library().packs.size())) {
        for (Puzzle& puzzle : pack.puzzles) {
            if (const Rating* const known = ratings_.find(puzzle.start)) {
                take(puzzle, *known);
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

void GradedLibrary::grade(const std::function<void(const Library&)>& done) {
    current();
    const bool is_first = !std::exchange(is_grading_, true);
    const bool waits =
        is_first ? !ungraded_.empty() && is_small(ungraded_.front()->start) : !waiting_.empty();
    if (waits) waiting_.push_back(done);
    if (is_first) grade_next();
    if (!waits) done(library_);
}

void GradedLibrary::stop_grading() {
    job_.cancel();
    is_grading_ = false;
    answer_waiting();
}

void GradedLibrary::answer_waiting() {
    for (const auto& done : std::exchange(waiting_, {})) done(library_);
}

void GradedLibrary::grade_next() {
    if (ungraded_.empty()) return;
    std::vector<Position> starts;
    for (const Puzzle* const puzzle : ungraded_) {
        if (!starts.empty() && !is_small(puzzle->start)) break;
        starts.push_back(puzzle->start);
    }
    workers_.run(
        {.lane = Lane::grading,
         .stop = job_.restart(),
         .on_failure = [this](const std::exception_ptr&) { stop_grading(); }},
        [&solver = solver_, starts = std::move(starts)](const Budget& budget) {
            return rate_batch(starts, solver, budget);
        },
        [](const std::vector<Rating>&) { return true; },
        [this](const std::vector<Rating>& ratings) {
            for (const Rating& rating : ratings) {
                ratings_.add(ungraded_.front()->start, rating);
                take(*ungraded_.front(), rating);
                ungraded_.pop_front();
            }
            // A pack may have the same large puzzle twice.
            while (!ungraded_.empty() && ratings_.find(ungraded_.front()->start) != nullptr) {
                take(*ungraded_.front(), *ratings_.find(ungraded_.front()->start));
                ungraded_.pop_front();
            }
            grade_next();
            answer_waiting();
        });
}

void GradedLibrary::take(Puzzle& puzzle, const Rating& rating) {
    puzzle.difficulty = rating.difficulty;
    puzzle.par = rating.par;
    if (rating.is_lost) library_.report(library_.places[puzzle.name], Message{"lsp.lost"});
}

bool GradedLibrary::is_lost(const Puzzle& puzzle) {
    if (puzzle.difficulty) return false;
    if (const Rating* const known = ratings_.find(puzzle.start)) return known->is_lost;
    return is_small(puzzle.start) &&
           solver_.decide(puzzle.start, {.is_urgent = true}).verdict == Verdict::lost;
}

}  // namespace pegd
