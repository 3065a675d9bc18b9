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
// Threading: the mutex guards the wins and the two bounds. All else is atomic or constant.

#include "core/solver/moves/fewest_moves.hpp"

#include <algorithm>
#include <thread>

#include "core/solver/moves/move_levels.hpp"
#include "core/solver/search/beam_search.hpp"

namespace pegd::solver {
namespace {

constexpr std::size_t first_short_beam = 256;

/// A beam is due when the proof has expanded this many positions for each that the beams have.
constexpr std::size_t work_for_beam_node = 4;

/// Each width gets all of these, since no one suits every board. Most go backwards: a short win
/// ends in long moves, which are easy to pick from the finish and hard to prepare from the start.
constexpr ShortBeam short_beams[] = {
    {false, 96, 48, 2}, {true, 96, 96, 0.8}, {false, 48, 24, 1}, {false, 0, 96, 4}};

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
    const std::vector<Wide> finishes = reversed_finishes();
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
            const Path move = near.move_over(*bridge);
            win.insert(win.end(), move.begin(), move.end());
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
    const std::size_t work_for_width = problem_.jumps_left(problem_.start) * work_for_beam_node;
    std::size_t due = first_short_beam * work_for_width;
    if (!wait_for_proof(due, budget)) return;
    std::array pagodas{PagodaSet(reversed_), PagodaSet(problem_)};
    for (std::size_t width = first_short_beam; width <= widest_beam; width *= 2) {
        for (const ShortBeam& beam : short_beams) {
            if (!wait_for_proof(due, budget)) return;
            due += width * work_for_width;
            // The proof may hold the memory, and gives it back when it ends.
            for (bool is_alone = has_proof_ended_;
                 !try_beam(beam, width, pagodas[beam.goes_forwards ? 1 : 0], memory, budget);
                 is_alone = true) {
                if (is_alone) return;
                wait_for_proof(SIZE_MAX, budget);
            }
        }
    }
}

/// False if it is refused its memory.
bool FewestMoves::try_beam(const ShortBeam& kind, std::size_t width, PagodaSet& pagodas,
                           Memory& memory, const Budget& budget) {
    const Problem& problem = kind.goes_forwards ? problem_ : reversed_;
    const auto roots = kind.goes_forwards ? std::vector{problem_.start} : reversed_finishes();
    const MoveScores scores{kind.goes_forwards ? &costs_ : &reversed_costs_, kind.cost_score,
                            kind.move_score, most_moves_ - 1 - costs_.least_moves()};
    const Wide aim = problem.last_pegs > 1 ? problem.goals.front() : 0;
    return with_bitboard(problem, [&]<class Board>() {
        const Board board(problem);
        const Images<typename Board::Word> images(problem);
        BeamSearch<Board> beam(problem, board, images, pagodas,
                               {width, aim, problem.all_holes(), kind.pull, scores}, budget);
        if (!beam.reserve(roots.front(), memory)) return false;
        if (auto win = beam.run(roots)) {
            if (!kind.goes_forwards) std::ranges::reverse(*win);
            offer(std::move(*win));
        }
        return true;
    });
}

std::vector<Wide> FewestMoves::reversed_finishes() const {
    std::vector<Wide> finishes = problem_.goals;
    for (Wide& finish : finishes) finish ^= problem_.all_holes();
    return finishes;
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
