#include "core/solver/moves/move_levels.hpp"

#include <algorithm>
#include <cassert>

namespace pegd::solver {
namespace {

constexpr int dearest_move = 2;
constexpr std::size_t moves_in_a_batch = 32;
constexpr std::size_t positions_between_learning = 512;

}  // namespace

template <class Word>
MoveLevels<Word>::MoveLevels(const Problem& problem, const MoveCosts& costs,
                             std::vector<Wide> roots, std::atomic<std::size_t>& work,
                             EnumerationBudget& budget)
    : problem_(problem),
      costs_(costs),
      roots_(std::move(roots)),
      work_(work),
      budget_(budget),
      flip_(static_cast<Word>(problem.all_holes())),
      steps_(costs.steps<Word>(problem)),
      pagodas_(problem) {}

template <class Word>
std::size_t MoveLevels<Word>::bytes() const {
    std::size_t total = 0;
    for (const PositionMap<Word>& level : levels_) total += level.bytes();
    return total;
}

template <class Word>
template <class Visit>
void MoveLevels<Word>::for_each_move(Word pegs, int least, int most, PagodaSet& pagodas,
                                     Visit visit) {
    const int jumps_left = problem_.jumps_left(pegs);
    if (jumps_left == 0) return;
    // A move's end adds at most 1 to the cost of its start.
    const Word free = costs_.free_starts(pegs);
    const Word suitable = (least <= 1 ? free : 0) | (most >= 1 ? ~free : 0);
    // Gathered without branching, since few pegs can move.
    Word able = 0;
    for (const int hole : BitsOf(costs_.movers(pegs) & suitable)) {
        bool can_jump = false;
        for (const Step& step : steps_[hole]) can_jump |= step.is_legal_in(pegs);
        able |= Word{can_jump} << hole;
    }
    if (able == 0) return;

    Slack slack;
    pagodas.weigh(pegs, slack);
    for (const int hole : BitsOf(able)) {
        const auto end_here = [&, start = has_bit(free, hole) ? 0 : 1](Word after, int last) {
            const int cost = start + costs_.of_ending(after, last);
            if (cost >= least && cost <= most) visit(after, cost);
        };
        go_on(pegs, hole, jumps_left, slack, pagodas, end_here);
    }
}

template <class Word>
template <class Visit>
void MoveLevels<Word>::go_on(Word pegs, int hole, int jumps_left, const Slack& slack,
                             PagodaSet& pagodas, Visit& visit) {
    for (const Step& step : steps_[hole]) {
        if (!step.is_legal_in(pegs)) continue;
        Slack after;
        pagodas.play(slack, step.jump, after);
        if (pagodas.refutes(after)) continue;
        move_.push_back(step.jump);
        visit(pegs ^ step.touched, step.last_hole);
        if (jumps_left > 1) {
            go_on(pegs ^ step.touched, step.last_hole, jumps_left - 1, after, pagodas, visit);
        }
        move_.pop_back();
    }
}

template <class Word>
void MoveLevels<Word>::learn_now_and_then(Word pegs) {
    budget_.step();
    if (++expanded_ % positions_between_learning != 0) return;
    work_ += positions_between_learning;
    pagodas_.learn_to_refute(pegs);
}

template <class Word>
void MoveLevels<Word>::add_level(std::size_t held_elsewhere) {
    const int level = levels();
    const std::size_t held = held_elsewhere + bytes();
    const std::size_t expected = level == 0 ? 0 : 2 * size();
    PositionMap<Word>& added = levels_.emplace_back(0, expected, budget_, held);
    if (level == 0) pending_.assign(roots_.begin(), roots_.end());
    for (int cost = 1; cost <= std::min(dearest_move, level); ++cost) {
        levels_[level - cost].for_each_in_order([&](Word pegs) {
            for_each_move(pegs, cost, cost, pagodas_, [&](Word after, int) {
                added.prefetch(after);
                pending_.push_back(after);
            });
            add_pending(moves_in_a_batch);
        });
    }
    add_pending(0);
}

/// Adds them to the last level, with all that free moves lead to.
template <class Word>
void MoveLevels<Word>::add_pending(std::size_t to_leave) {
    PositionMap<Word>& added = levels_.back();
    while (pending_.size() > to_leave) {
        std::array<Word, moves_in_a_batch> batch;
        std::size_t fresh = 0;
        for (std::size_t left = std::min(batch.size(), pending_.size()); left > 0; --left) {
            const Word pegs = pending_.back();
            pending_.pop_back();
            if (levels() > 1 && levels_[levels() - 2].contains(pegs)) continue;
            if (added.insert(pegs)) batch[fresh++] = pegs;
        }
        for (const Word pegs : std::span(batch).first(fresh)) {
            learn_now_and_then(pegs);
            for_each_move(pegs, 0, 0, pagodas_, [&](Word after, int) {
                added.prefetch(after);
                pending_.push_back(after);
            });
        }
    }
}

template <class Word>
auto MoveLevels<Word>::find_bridge(const MoveLevels& other) -> std::optional<Bridge> {
    const int total = levels() + other.levels() - 1;
    // Look-ups wait in a batch, so that their memory arrives meanwhile.
    std::vector<Bridge> waiting;
    std::optional<Bridge> found;
    const auto look_up = [&] {
        for (const Bridge& bridge : waiting) {
            if (!found && other.levels_[bridge.far].contains(bridge.to)) found = bridge;
        }
        waiting.clear();
    };
    for (int near = std::max(levels() - dearest_move, 0); near < levels(); ++near) {
        levels_[near].for_each_in_order([&](Word pegs) {
            if (found) return;
            learn_now_and_then(pegs);
            for_each_move(pegs, levels() - near, dearest_move, pagodas_, [&](Word after, int cost) {
                const int far = total - near - cost;
                if (far < 0) return;
                other.levels_[far].prefetch(after ^ flip_);
                waiting.push_back({pegs, after ^ flip_, cost, near, far});
            });
            if (waiting.size() >= moves_in_a_batch) look_up();
        });
    }
    look_up();
    return found;
}

template <class Word>
Path MoveLevels<Word>::move_over(const Bridge& bridge) {
    PagodaSet none(problem_);
    Path move;
    for_each_move(bridge.from, bridge.cost, bridge.cost, none, [&](Word after, int) {
        if (after == (bridge.to ^ flip_)) move = move_;
    });
    return move;
}

template <class Word>
Path MoveLevels<Word>::path_to(Word pegs, int level, MoveLevels& other) const {
    PagodaSet none(other.problem_);
    Path undone;
    while (std::ranges::count(roots_, pegs) == 0) {
        Path move;
        Word before = 0;
        int lowest = level + 1;
        other.for_each_move(pegs ^ flip_, 0, std::min(level, dearest_move), none,
                            [&](Word after, int cost) {
                                const int near = level - cost;
                                if (near >= lowest || !levels_[near].contains(after ^ flip_))
                                    return;
                                lowest = near;
                                before = after ^ flip_;
                                move = other.move_;
                            });
        assert(!move.empty());
        undone.insert(undone.end(), move.begin(), move.end());
        pegs = before;
        level = lowest;
    }
    return {undone.rbegin(), undone.rend()};
}

template class MoveLevels<Narrow>;
template class MoveLevels<Wide>;

}  // namespace pegd::solver
