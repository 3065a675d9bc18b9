// No one search suits every position. A beam finds wins quickly but proves no loss; exact search
// proves both, but can drown in a large board; and either can be far easier from the other end. So
// all four take turns over the open roots, and each round doubles their effort. The time is then
// within a small factor of whichever suits the position, and a hard root does not starve an easy
// one. Lost positions and pagoda functions carry over from round to round, and going forwards also
// from root to root. A beam starts afresh.
//
// Threading: the first rounds run on the caller's thread alone. After that, threads take the turns
// in order, and pass over one whose searcher is in use. The mutex guards that order, the roots and
// the `is_busy` flags. Nothing here waits for memory: a search that is refused a block goes on with
// what it has. A repeatable search has one thread, and gives up if a beam is refused.

#include "core/solver/search/portfolio.hpp"

#include <algorithm>
#include <cassert>
#include <climits>
#include <deque>

#include "core/solver/parallel.hpp"
#include "core/solver/proofs/reachability.hpp"
#include "core/solver/search/beam_search.hpp"
#include "core/solver/search/exact_search.hpp"

namespace pegd::solver {
namespace {

constexpr std::size_t first_width = 16;
constexpr int rounds_alone = 4;

/// By then a root has taken about as long as a regional pagoda function does.
constexpr int round_for_regions = 5;

/// A repeatable search keeps its lost positions in a block that is never refused.
constexpr std::size_t repeatable_room = Memory::small_block;
constexpr int repeatable_rounds = 15;

/// Exact search comes to get this many steps for each node of the beam beside it.
constexpr int most_exact_shares = 10;

/// With more pegs than this, exact search rarely comes to an end going forwards.
constexpr int many_pegs = 28;

/// Beam search and exact search in one direction, with the pagoda functions that they share.
template <class Board>
class Searcher {
public:
    Searcher(const Problem& problem, const Board& board, Memory& memory, std::size_t room,
             const Budget& budget)
        : problem_(problem),
          board_(board),
          memory_(memory),
          budget_(budget),
          images_(problem),
          pagodas_(problem),
          exact_(problem, board, images_, pagodas_, memory, room, budget) {}

    /// The rounds vary the focus between `goal` and the middle of the board.
    Root find_win(Wide pegs, Wide goal, int round) {
        const std::size_t width = first_width << round;
        if (width > widest_beam) return {pegs};
        // Aiming at one last peg would only reward a peg for sitting on the diamond early.
        const Wide aim = count_bits(goal) > 1 ? goal : 0;
        const bool centred = round % 2 == 1 || problem_.ends_anywhere;
        const Wide focus = centred ? problem_.all_holes() : goal;
        BeamSearch<Board> beam(problem_, board_, images_, pagodas_,
                               {width, aim, focus, centred ? 0.3 : 0.6}, budget_);
        was_refused_ = !beam.reserve(pegs, memory_);
        auto path = was_refused_ ? std::nullopt : beam.run({&pegs, 1});
        return path ? Root{pegs, Verdict::winnable, std::move(*path)} : Root{pegs};
    }

    Root decide(Wide pegs, std::int64_t steps) {
        const Verdict verdict = exact_.decide(pegs, steps);
        return {pegs, verdict, verdict == Verdict::winnable ? exact_.path() : Path{}};
    }

    bool learns_to_refute(Wide pegs) { return pagodas_.learn_to_refute(pegs); }
    bool learns_regions_for(Wide pegs) {
        return pagodas_.regional().learn_to_refute(pegs, budget_);
    }
    bool was_refused() const { return was_refused_; }
    bool is_short_of_memory() const { return was_refused_ || exact_.is_short_of_memory(); }

private:
    const Problem& problem_;
    const Board& board_;
    Memory& memory_;
    const Budget& budget_;
    const Images<typename Board::Word> images_;
    PagodaSet pagodas_;
    ExactSearch<Board> exact_;
    bool was_refused_ = false;
};

template <class Board>
class Portfolio {
public:
    Portfolio(const Problem& problem, std::span<Root> roots, Memory& memory, std::size_t room,
              const Budget& budget)
        : problem_(problem),
          roots_(roots),
          memory_(memory),
          room_(room),
          budget_(budget),
          board_(problem),
          forwards_(problem, board_, memory, room, budget_) {
        for (std::size_t i = 0; i < roots.size(); ++i) backwards_.emplace_back(budget_);
    }

    bool answer(int threads) {
        take_turns(rounds_alone);
        if (!is_over()) run_together(threads, [this](int) { take_turns(INT_MAX); });
        return !forwards_.is_short_of_memory() &&
               std::ranges::none_of(backwards_, [](const Backwards& each) {
                   return each.searcher && each.searcher->is_short_of_memory();
               });
    }

    /// For one root. False if a beam was refused its memory.
    bool answer_alone(int rounds) {
        const auto& backwards = backwards_.front().searcher;
        for (int round = 1; round <= rounds && !is_over(); ++round) {
            take_turns(round);
            if (forwards_.was_refused() || (backwards && backwards->was_refused())) return false;
        }
        return true;
    }

private:
    /// The search from the finish towards one root. It is set up on its first turn.
    struct Backwards {
        explicit Backwards(const Budget& whole) : budget(whole) {}

        StoppableBudget budget;
        std::optional<Problem> problem;
        std::optional<Searcher<Board>> searcher;
        bool is_busy = false;
    };

    bool is_over() const { return budget_.is_spent(); }

    void take_turns(int rounds) {
        std::unique_lock lock(mutex_);
        while (!is_over()) {
            const std::size_t index = turns_ / 2 % roots_.size();
            const auto round =
                static_cast<int>(std::min<std::size_t>(turns_ / 2 / roots_.size(), 32));
            if (round >= rounds) return;
            const bool goes_forwards = turns_++ % 2 == 0;
            Backwards& backwards = backwards_[index];
            bool& is_busy = goes_forwards ? forwards_is_busy_ : backwards.is_busy;
            Root& root = roots_[index];
            if (root.verdict != Verdict::unknown || is_busy) continue;

            is_busy = true;
            lock.unlock();
            Root found = goes_forwards ? go_forwards(root.pegs, round)
                                       : go_backwards(backwards, root.pegs, round);
            lock.lock();
            is_busy = false;
            if (root.verdict == Verdict::unknown && found.verdict != Verdict::unknown) {
                root.verdict = found.verdict;
                root.path = std::move(found.path);
                backwards.budget.request_stop();
                if (std::ranges::count(roots_, Verdict::unknown, &Root::verdict) == 0) {
                    budget_.request_stop();
                }
            }
            const bool is_spare = root.verdict != Verdict::unknown && !backwards.is_busy;
            if (is_spare && roots_.size() > 1) backwards.searcher.reset();
        }
    }

    /// Exact search starts slowly, since the first few beams find most wins.
    static std::int64_t steps_for(Wide pegs, int round, int most_shares) {
        const int shares = std::min(1 + round * round / 6, most_shares);
        return static_cast<std::int64_t>(first_width << round) * count_bits(pegs) * shares;
    }

    Root go_forwards(Wide pegs, int round) {
        const bool has_goal = !problem_.ends_anywhere;
        if (round == 0 && has_goal && is_out_of_reach(problem_, pegs)) return {pegs, Verdict::lost};
        Root found = forwards_.find_win(pegs, goal_for(round), round);
        if (found.verdict != Verdict::unknown) return found;
        if (round == 0 && forwards_.learns_to_refute(pegs)) return {pegs, Verdict::lost};
        if (round == round_for_regions && forwards_.learns_regions_for(pegs))
            return {pegs, Verdict::lost};
        const bool is_promising = count_bits(pegs) <= many_pegs || problem_.ends_anywhere;
        return forwards_.decide(pegs, steps_for(pegs, round, is_promising ? most_exact_shares : 1));
    }

    Root go_backwards(Backwards& backwards, Wide pegs, int round) {
        if (problem_.ends_anywhere) return {pegs};
        if (!backwards.searcher) {
            const Problem& reversed =
                backwards.problem.emplace(problem_.reversed(pegs, problem_.goals.front()));
            backwards.searcher.emplace(reversed, board_, memory_, room_ / roots_.size(),
                                       backwards.budget);
        }
        const Wide all = problem_.all_holes();
        Root found = backwards.searcher->find_win(all ^ goal_for(round), all ^ pegs, round);
        // The root is lost only if none of the finishes can come of it.
        std::size_t refuted = 0;
        for (const Wide goal : problem_.goals) {
            if (found.verdict == Verdict::winnable) break;
            found = backwards.searcher->decide(
                all ^ goal, steps_for(pegs, round, most_exact_shares) / problem_.goals.size());
            refuted += found.verdict == Verdict::lost ? 1 : 0;
        }
        if (found.verdict != Verdict::winnable && refuted < problem_.goals.size()) return {pegs};
        return {pegs, found.verdict, {found.path.rbegin(), found.path.rend()}};
    }

    Wide goal_for(int round) const { return problem_.goals[round % problem_.goals.size()]; }

    const Problem& problem_;
    const std::span<Root> roots_;
    Memory& memory_;
    /// The most memory for the lost positions of each direction.
    const std::size_t room_;
    /// Stopped once every root is decided.
    StoppableBudget budget_;
    const Board board_;
    Searcher<Board> forwards_;
    std::deque<Backwards> backwards_;

    std::mutex mutex_;
    std::size_t turns_ = 0;
    bool forwards_is_busy_ = false;
};

template <class Board>
void search_exactly(const Problem& problem, std::span<Root> roots, Memory& memory,
                    const Budget& budget) {
    const Board board(problem);
    Searcher<Board> searcher(problem, board, memory, memory.share(), budget);
    for (Root& root : roots) {
        if (budget.is_spent()) return;
        if (root.verdict == Verdict::unknown) root = searcher.decide(root.pegs, INT64_MAX / 2);
    }
}

bool needs_portfolio(const Problem& problem, Wide pegs) {
    return count_bits(pegs) > few_pegs && problem.jumps_left(pegs) > 0;
}

}  // namespace

bool run_portfolio(const Problem& problem, std::span<Root> roots, Memory& memory, int threads,
                   const Budget& budget) {
    assert(!problem.goals.empty());
    if (std::ranges::count(roots, Verdict::unknown, &Root::verdict) == 0) return true;
    return with_bitboard(problem, [&]<class Board>() {
        if (needs_portfolio(problem, roots.front().pegs)) {
            // With one root there are only two searchers.
            return Portfolio<Board>(problem, roots, memory, memory.share(), budget)
                .answer(std::min(threads, 2));
        }
        search_exactly<Board>(problem, roots, memory, budget);
        return true;
    });
}

Root search_repeatably(const Problem& problem, Effort effort, Memory& memory,
                       const Budget& budget) {
    Root root{problem.start};
    if (!needs_portfolio(problem, root.pegs)) {
        // Exact search skips only lost positions, so it always ends on the first win in its order.
        run_portfolio(problem, {&root, 1}, memory, 1, budget);
        return root;
    }
    const bool had_room = with_bitboard(problem, [&]<class Board>() {
        return Portfolio<Board>(problem, {&root, 1}, memory, repeatable_room, budget)
            .answer_alone(effort == Effort::brief ? round_for_regions + 1 : repeatable_rounds);
    });
    // The searches cut corners once the budget is spent.
    const bool may_differ = root.verdict == Verdict::winnable && (!had_room || budget.is_spent());
    return may_differ ? Root{root.pegs} : root;
}

}  // namespace pegd::solver
