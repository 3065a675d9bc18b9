// The proof is a search for the cheapest win, by `MoveCosts`, from both ends. Suppose that one end
// has all levels up to a, the other all up to b, and that no win costs a + b or less. A win that
// costs a + b + 1 must then leave the first end's levels by a move that lands in the other's, and
// `find_bridge` tries every such move. If it finds none, the smaller end grows by a level. Levels
// grow about twentyfold, so meeting in the middle is what brings the classic boards within reach.
//
// Which shortest win is given must not depend on which thread is quicker. So each beam is due when
// the proof has done a fixed amount of work. Every beam that falls due is run, in order, and the
// proof's own win is given only if none of theirs is as short.
//
// Threading: the mutex guards the wins and the two bounds. All else is constant.

#include "core/solver/moves/fewest_moves.hpp"

#include <algorithm>
#include <thread>

#include "core/solver/moves/move_levels.hpp"
#include "core/solver/search/beam_search.hpp"

namespace pegd::solver {
namespace {

constexpr std::size_t first_short_beam = 256;

/// A beam is due when the proof has expanded this many positions for each that the beam keeps.
constexpr std::size_t work_for_width = 64;

/// What a wasted move weighs against the shape of the pegs. The rounds vary it.
constexpr std::array move_scores{16, 24, 32};

}  // namespace

FewestMoves::FewestMoves(const Problem& problem, Path win, int mover)
    : problem_(problem),
      reversed_(problem.reversed(problem.start, problem.goals.front())),
      costs_(problem, mover),
      reversed_costs_(costs_.reversed(problem)),
      best_(std::move(win)),
      most_moves_(costs_.moves_of(problem, best_)),
      least_moves_(std::max(costs_.least_moves(), mover == MoveCosts::nobody ? 1 : 0)) {}

void FewestMoves::prove(EnumerationBudget& budget) {
    if (is_settled()) return;
    work_ = 0;
    problem_.is_narrow() ? prove_with<Narrow>(budget) : prove_with<Wide>(budget);
}

template <class Word>
void FewestMoves::prove_with(EnumerationBudget& budget) {
    std::vector<Wide> finishes = problem_.goals;
    for (Wide& finish : finishes) finish ^= problem_.all_holes();
    MoveLevels<Word> forwards(problem_, costs_, {problem_.start}, work_, budget);
    MoveLevels<Word> backwards(reversed_, reversed_costs_, finishes, work_, budget);
    const auto offer_shortest = [&](Path win) {
        rule_out_fewer_than(costs_.moves_of(problem_, win));
        const std::lock_guard lock(mutex_);
        proof_ = std::move(win);
    };

    forwards.add_level(0);
    for (const Wide finish : finishes) {
        if (!forwards.is_free_to_reach(finish)) continue;
        const auto goal = static_cast<Word>(finish ^ problem_.all_holes());
        return offer_shortest(forwards.path_to(goal, 0, backwards));
    }
    for (auto* grown = &backwards;;) {
        const int cost = forwards.levels() + backwards.levels();
        rule_out_fewer_than(costs_.least_moves() + cost);
        if (is_settled()) return;
        grown->add_level((grown == &forwards ? backwards : forwards).bytes());

        const bool goes_forwards = forwards.size() < backwards.size();
        auto& near = goes_forwards ? forwards : backwards;
        auto& far = goes_forwards ? backwards : forwards;
        if (const auto bridge = near.find_bridge(far)) {
            Path win = near.path_to(bridge->from, bridge->near, far);
            const Path rest = far.path_to(bridge->to, bridge->far, near);
            win.insert(win.end(), bridge->move.begin(), bridge->move.end());
            win.insert(win.end(), rest.rbegin(), rest.rend());
            if (!goes_forwards) std::ranges::reverse(win);
            return offer_shortest(std::move(win));
        }
        grown = &near;
    }
}

/// False if the proof finds its win with less work, so that the beam is never due.
bool FewestMoves::wait_for_proof(std::size_t work, const Budget& budget) const {
    while (work_ < work && !has_proof_ended_ && !budget.is_spent()) {
        std::this_thread::sleep_for(poll_interval);
    }
    return !is_settled() && !budget.is_spent() && (work_ >= work || !is_proven());
}

void FewestMoves::shorten(Memory& memory, const Budget& budget) {
    if (!wait_for_proof(first_short_beam * work_for_width, budget)) return;
    with_bitboard(problem_, [&]<class Board>() {
        using Beam = BeamSearch<Board>;
        const Board board(problem_);
        PagodaSet forwards(problem_);
        PagodaSet backwards(reversed_);
        const Wide all = problem_.all_holes();
        // Forwards finds the shorter wins, and backwards some where forwards finds none.
        for (int round = 0;; ++round) {
            const bool goes_forwards = round % 2 == 0;
            const std::size_t width = (first_short_beam << round / 2) / (goes_forwards ? 1 : 4);
            if (width > Beam::widest ||
                !wait_for_proof((first_short_beam << round / 2) * work_for_width, budget))
                return;
            const Wide goal = problem_.goals[round / 2 % problem_.goals.size()];
            const Wide pegs = goes_forwards ? problem_.start : all ^ goal;
            const Wide end = goes_forwards ? goal : all ^ problem_.start;
            const typename Beam::Plan plan{width,
                                           count_bits(end) > 1 ? end : 0,
                                           all,
                                           0,
                                           goes_forwards ? &costs_ : &reversed_costs_,
                                           move_scores[round / 2 % move_scores.size()]};
            Beam beam(goes_forwards ? problem_ : reversed_, board,
                      goes_forwards ? forwards : backwards, plan, budget);
            if (!beam.reserve(pegs, memory)) return;
            auto win = beam.run(pegs);
            if (!win) continue;
            if (!goes_forwards) std::ranges::reverse(*win);
            offer(std::move(*win));
        }
    });
}

Path FewestMoves::best() const {
    const std::lock_guard lock(mutex_);
    return proof_ && least_moves_ < most_moves_ ? *proof_ : best_;
}

bool FewestMoves::is_proven() const {
    const std::lock_guard lock(mutex_);
    return proof_ || least_moves_ >= most_moves_;
}

bool FewestMoves::is_settled() const {
    const std::lock_guard lock(mutex_);
    return least_moves_ >= most_moves_;
}

void FewestMoves::offer(Path win) {
    const int moves = costs_.moves_of(problem_, win);
    const std::lock_guard lock(mutex_);
    if (moves >= most_moves_) return;
    most_moves_ = moves;
    best_ = std::move(win);
}

void FewestMoves::rule_out_fewer_than(int moves) {
    const std::lock_guard lock(mutex_);
    least_moves_ = std::max(least_moves_, moves);
}

}  // namespace pegd::solver
