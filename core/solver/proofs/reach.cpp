#include "core/solver/proofs/reach.hpp"

#include <algorithm>

#include "core/solver/search/bitboard.hpp"

namespace pegd::solver {
namespace {

constexpr std::size_t most_explored = 500;

/// The jumps that `Reach::estimated` cannot rule out.
std::vector<Leap> conceivable_jumps(const Problem& problem, Wide pegs) {
    std::vector<Leap> found;
    std::vector<Leap> rest = problem.leaps;
    Wide filled = pegs;
    Wide emptied = ~pegs;
    const auto take = [&](Leap leap) {
        if (!has_bit(filled, leap.from) || !has_bit(filled, leap.over)) return false;
        if (!has_bit(emptied, leap.to)) return false;
        filled |= leap.touched();
        emptied |= leap.touched();
        found.push_back(leap);
        return true;
    };
    while (std::erase_if(rest, take) > 0) {
    }
    return found;
}

void add(Reach& reach, Leap leap) {
    reach.touched |= leap.touched();
    reach.landed |= bit(leap.to);
}

}  // namespace

Reach Reach::estimated(const Problem& problem, Wide pegs) {
    Reach reach;
    for (const Leap leap : conceivable_jumps(problem, pegs)) add(reach, leap);
    return reach;
}

std::optional<Reach> Reach::explored(const Problem& problem, Wide pegs, Wide diamond) {
    const Bitboard<Wide> board(problem);
    std::vector pending{board.pegs_of(pegs)};
    // A position that is pushed out of here is only visited twice.
    std::vector<Wide> seen(512);
    Reach reach;
    for (std::size_t visited = 0; !pending.empty(); ++visited) {
        const bool explains_nothing =
            (pegs & ~reach.touched) == 0 && (diamond & ~reach.landed) == 0;
        if (explains_nothing || visited == most_explored) return std::nullopt;
        const auto now = pending.back();
        pending.pop_back();
        board.for_each_jump(now, [&](int leap) {
            add(reach, problem.leaps[leap]);
            const auto next = board.after(now, leap);
            Wide& slot = seen[hash(next.by_row) >> 55];
            if (slot != next.by_row) pending.push_back(next);
            slot = next.by_row;
        });
    }
    return reach;
}

Wide cut_off_pegs(const Problem& problem, Wide pegs) {
    std::vector<Leap> rest = conceivable_jumps(problem, pegs);
    Wide linked = bit(lowest_bit(pegs));
    const auto link = [&](Leap leap) {
        const bool joins = (leap.touched() & linked) != 0;
        if (joins) linked |= leap.touched();
        return joins;
    };
    while (std::erase_if(rest, link) > 0) {
    }
    return pegs & ~linked;
}

bool is_out_of_reach(const Problem& problem, Wide pegs) {
    const Wide landed = Reach::estimated(problem, pegs).landed;
    return cut_off_pegs(problem, pegs) != 0 ||
           std::ranges::none_of(problem.goals, [&](Wide goal) { return (goal & landed) != 0; });
}

}  // namespace pegd::solver
