#include "core/solver/proofs/reachability.hpp"

#include <algorithm>

#include "core/solver/enumeration/position_map.hpp"
#include "core/solver/search/bitboard.hpp"

namespace pegd::solver {
namespace {

/// The jumps that `Reachability::estimated` cannot rule out.
std::vector<IndexedJump> conceivable_jumps(const Problem& problem, Wide pegs) {
    std::vector<IndexedJump> found;
    std::vector<IndexedJump> rest = problem.jumps;
    Wide filled = pegs;
    Wide emptied = ~pegs;
    const auto take = [&](IndexedJump jump) {
        if (!has_bit(filled, jump.from) || !has_bit(filled, jump.over)) return false;
        if (!has_bit(emptied, jump.to)) return false;
        filled |= jump.touched();
        emptied |= jump.touched();
        found.push_back(jump);
        return true;
    };
    while (std::erase_if(rest, take) > 0) {
    }
    return found;
}

void add(Reachability& reach, IndexedJump jump) {
    reach.touched |= jump.touched();
    reach.landed |= bit(jump.to);
}

template <class Board>
std::optional<Reachability> explore(const Problem& problem, const Reachability& wanted,
                                    std::vector<PegsAmong>& unseen, std::size_t most_positions,
                                    EnumerationBudget& budget) {
    const Board board(problem);
    std::vector pending{board.pegs_of(problem.start)};
    PositionMap<typename Board::Word> seen(0, 128, budget);
    Reachability reach;
    for (std::size_t visited = 0; !pending.empty(); ++visited) {
        if (unseen.empty() && reach.covers(wanted)) break;
        if (visited == most_positions) return std::nullopt;
        budget.step();
        const auto now = pending.back();
        pending.pop_back();
        std::erase_if(unseen,
                      [&](PegsAmong each) { return (now.bits() & each.holes) == each.pegs; });
        if (problem.jumps_left(now.bits()) == 0) continue;
        board.for_each_jump(now, [&](int jump) {
            add(reach, problem.jumps[jump]);
            const auto next = board.after(now, jump);
            if (seen.insert(next.bits())) pending.push_back(next);
        });
    }
    return reach;
}

}  // namespace

Reachability Reachability::needed(Wide pegs, Wide diamonds) {
    if (count_bits(diamonds) <= 1) return {pegs, diamonds};
    return {pegs & ~diamonds, diamonds & ~pegs};
}

Reachability Reachability::estimated(const Problem& problem, Wide pegs) {
    Reachability reach;
    for (const IndexedJump jump : conceivable_jumps(problem, pegs)) add(reach, jump);
    return reach;
}

std::optional<Reachability> Reachability::explored(const Problem& problem,
                                                   const Reachability& wanted,
                                                   std::size_t most_positions,
                                                   EnumerationBudget& budget,
                                                   std::vector<PegsAmong>* unseen) {
    std::vector<PegsAmong> none;
    return with_bitboard(problem, [&]<class Board>() {
        return explore<Board>(problem, wanted, unseen != nullptr ? *unseen : none, most_positions,
                              budget);
    });
}

Wide cut_off_pegs(const Problem& problem, Wide pegs) {
    if (problem.last_pegs > 1) return 0;
    std::vector<IndexedJump> rest = conceivable_jumps(problem, pegs);
    Wide linked = bit(lowest_bit(pegs));
    const auto link = [&](IndexedJump jump) {
        const bool joins = (jump.touched() & linked) != 0;
        if (joins) linked |= jump.touched();
        return joins;
    };
    while (std::erase_if(rest, link) > 0) {
    }
    return pegs & ~linked;
}

bool is_out_of_reach(const Problem& problem, Wide pegs) {
    const Reachability reach = Reachability::estimated(problem, pegs);
    const auto is_within_reach = [&](Wide goal) {
        return reach.covers(Reachability::needed(pegs, goal));
    };
    return cut_off_pegs(problem, pegs) != 0 || std::ranges::none_of(problem.goals, is_within_reach);
}

}  // namespace pegd::solver
