// No one search suits every position. A beam finds wins quickly but proves no loss; exact search
// proves both, but can drown in a large board. So they take turns over all the open roots, and each
// round doubles the effort of both. The time is then within a small factor of whichever suits the
// position, and a hard root does not starve an easy one. Lost positions and pagoda functions carry
// over from root to root and from round to round; a beam starts afresh.
//
// Threading: a portfolio runs on its caller's thread and shares only `Memory`, for which it never
// waits. If it is refused a block, it goes on with what it has.

#include "core/solver/search/portfolio.hpp"

#include <algorithm>
#include <cassert>

#include "core/solver/proofs/reachability.hpp"
#include "core/solver/search/beam_search.hpp"
#include "core/solver/search/exact_search.hpp"

namespace pegd::solver {
namespace {

constexpr std::size_t first_width = 16;

/// With more pegs than this, exact search rarely comes to an end, so the beams get most time.
constexpr int many_pegs = 32;

template <class Board>
class Portfolio {
public:
    Portfolio(const Problem& problem, Memory& memory, const Budget& budget)
        : problem_(problem),
          memory_(memory),
          budget_(budget),
          board_(problem),
          pagodas_(problem),
          exact_(problem, board_, pagodas_, memory, budget) {}

    bool answer(std::span<Root> roots) {
        const auto is_open = [](const Root& one) { return one.verdict == Verdict::unknown; };
        for (int round = 0; std::ranges::any_of(roots, is_open); ++round) {
            for (Root& root : roots) {
                if (budget_.is_spent()) return !short_of_memory_ && !exact_.is_short_of_memory();
                if (is_open(root)) root.verdict = attempt(root, round);
            }
        }
        return true;
    }

private:
    using Beam = BeamSearch<Board>;
    using Plan = typename Beam::Plan;

    Verdict attempt(Root& root, int round) {
        assert(root.pegs != 0 && (root.pegs & ~problem_.all_holes()) == 0);
        const int pegs = count_bits(root.pegs);
        const std::size_t width = first_width << std::min(round, 32);
        if (pegs <= few_pegs || problem_.jumps_left(root.pegs) == 0) {
            return search_exactly(root, INT64_MAX / 2);
        }

        if (round == 0 && is_out_of_reach(problem_, root.pegs)) return Verdict::lost;
        if (width <= Beam::widest && find_win(root, width, round)) return Verdict::winnable;
        if (round == 0 && pagodas_.learn_to_refute(root.pegs)) return Verdict::lost;
        // Exact search starts slowly, since the first few beams find most wins.
        const int share = pegs <= many_pegs ? std::min(1 + round * round / 6, 20) : 1;
        return search_exactly(root, width * pegs * share);
    }

    Verdict search_exactly(Root& root, std::int64_t steps) {
        const Verdict verdict = exact_.decide(root.pegs, steps);
        if (verdict == Verdict::winnable) root.path = exact_.path();
        return verdict;
    }

    /// Some positions are far easier from the other end, or with another focus, so the rounds vary.
    bool find_win(Root& root, std::size_t width, int round) {
        const Wide goal = problem_.goals[round % problem_.goals.size()];
        const auto plan = [&](Wide aim, Wide end) {
            const bool centred = round % 2 == 1;
            return Plan{width, aim, centred ? problem_.all_holes() : end, centred ? 0.3 : 0.6};
        };

        // Aiming at one last peg would only reward a peg for sitting on the diamond early.
        const Wide pattern = problem_.last_pegs > 1 ? goal : 0;
        auto path = run_beam(problem_, pagodas_, root.pegs, plan(pattern, goal));
        if (!path) {
            const Problem reversed = problem_.reversed(root.pegs, goal);
            const Wide aim = reversed.goals.front();
            PagodaSet pagodas(reversed);
            path = run_beam(reversed, pagodas, reversed.start, plan(aim, aim));
            if (path) std::ranges::reverse(*path);
        }
        if (path) root.path = std::move(*path);
        return path.has_value();
    }

    std::optional<Path> run_beam(const Problem& problem, PagodaSet& pagodas, Wide pegs,
                                 const Plan& plan) {
        Beam beam(problem, board_, pagodas, plan, budget_);
        short_of_memory_ = !beam.reserve(pegs, memory_);
        return short_of_memory_ ? std::nullopt : beam.run(pegs);
    }

    const Problem& problem_;
    Memory& memory_;
    const Budget& budget_;
    const Board board_;
    PagodaSet pagodas_;
    ExactSearch<Board> exact_;
    bool short_of_memory_ = false;
};

}  // namespace

bool run_portfolio(const Problem& problem, std::span<Root> roots, Memory& memory,
                   const Budget& budget) {
    assert(!problem.goals.empty());
    return with_bitboard(problem, [&]<class Board>() {
        return Portfolio<Board>(problem, memory, budget).answer(roots);
    });
}

}  // namespace pegd::solver
