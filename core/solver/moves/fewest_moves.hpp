#pragma once

#include <atomic>
#include <mutex>
#include <optional>

#include "core/solver/enumeration/enumeration_budget.hpp"
#include "core/solver/moves/move_costs.hpp"

namespace pegd::solver {

class PagodaSet;

/// A kind of beam that looks for short wins. The numbers go into a `BeamSearch::Plan`.
struct ShortBeam {
    bool goes_forwards;
    int cost_score;
    int move_score;
    double pull;
};

/// Closes in on the fewest moves from both sides. `prove` and `shorten` may run at the same time.
class FewestMoves {
public:
    /// `win` is any solution, of at least one jump. `mover` is the peg whose move is under way.
    FewestMoves(const Problem& problem, Path win, int mover = MoveCosts::nobody);

    /// Rules out one number of moves after another, until the next is that of the best win or gives
    /// a better one. Throws `OutOfBudget`.
    void prove(EnumerationBudget& budget);

    /// Says that `prove` will not be called again.
    void end_proof() { has_proof_ended_ = true; }

    /// Looks for shorter wins with ever wider beams, which can spare `prove` its last and largest
    /// level. It keeps pace with `prove` until `end_proof`.
    void shorten(Memory& memory, const Budget& budget);

    Path best() const;
    /// Whether no win is shorter than `best`.
    bool is_proven() const;
    /// Whether, besides, no further work could change `best`.
    bool is_settled() const;

private:
    template <class Word>
    void prove_with(EnumerationBudget& budget);
    bool wait_for_proof(std::size_t work, const Budget& budget) const;
    bool try_beam(const ShortBeam& kind, std::size_t width, PagodaSet& pagodas, Memory& memory,
                  const Budget& budget);
    std::vector<Wide> reversed_finishes() const;
    void offer(Path win);
    void rule_out_fewer_than(int moves);

    const Problem& problem_;
    const Problem reversed_;
    const MoveCosts costs_;
    const MoveCosts reversed_costs_;

    /// How many positions the proof has expanded.
    std::atomic<std::size_t> work_ = 0;
    std::atomic<bool> has_proof_ended_ = false;

    mutable std::mutex mutex_;
    /// A shortest win, if the proof has found one.
    std::optional<Path> proof_;
    /// The first win, or the best of the beams.
    Path best_;
    /// Its moves. Only `shorten` changes them, and so it reads them without the lock.
    int most_moves_;
    int least_moves_;
};

}  // namespace pegd::solver
