#include "core/solver/reasons.hpp"

#include "core/solver/proofs/finishes.hpp"
#include "core/solver/proofs/pagoda_finder.hpp"
#include "core/solver/proofs/reachability.hpp"
#include "core/solver/search/portfolio.hpp"

namespace pegd::solver {
namespace {

std::optional<Message> game_over_reason(const Position& position) {
    const HoleSet& diamonds = position.goal.diamonds();
    if (position.jumps_left() == 0 && position.goal.is_pattern()) {
        return Message{"lost.wrong-holes"}.with("diamonds", diamonds - position.pegs);
    }
    if (position.jumps_left() == 0) {
        return Message{"lost.wrong-hole"}
            .with("peg", position.pegs.front())
            .with("diamond", diamonds.front());
    }
    if (!position.legal_jumps().empty()) return std::nullopt;
    return Message{"lost.stuck"}.with("pegs", position.pegs.size());
}

std::optional<Message> reachability_reason(const Position& position, const Problem& problem) {
    const auto needed =
        Reachability::needed(problem.start, problem.bits_of(position.goal.diamonds()));
    // So few positions need only small blocks, and no look at the clock.
    constexpr std::size_t most_explored = 500;
    Memory none(0);
    const Budget unlimited;
    EnumerationBudget budget(none, {}, unlimited);
    const auto explored = Reachability::explored(problem, needed, most_explored, budget);
    const Reachability reach =
        explored ? *explored : Reachability::estimated(problem, problem.start);

    if (const Wide stranded = needed.touched & ~reach.touched; stranded != 0) {
        return Message{"lost.stranded"}.with("peg", problem.holes[lowest_bit(stranded)]);
    }
    if (const Wide unfilled = needed.landed & ~reach.landed; unfilled != 0) {
        return Message{"lost.no-landing"}.with("diamond", problem.holes[lowest_bit(unfilled)]);
    }
    if (const Wide cut_off = cut_off_pegs(problem, problem.start); cut_off != 0) {
        return Message{"lost.apart"}
            .with("peg", position.pegs.front())
            .with("other", problem.holes[lowest_bit(cut_off)]);
    }
    return std::nullopt;
}

std::optional<Message> colour_reason(const Position& position) {
    if (!Finishes(position).empty()) return std::nullopt;
    Message painting{"lost.painting." + std::string(position.lattice.id())};
    if (position.goal.is_pattern()) {
        return Message{"lost.colours-pattern"}.with("painting", std::move(painting));
    }
    const HoleSet allowed = holes_in_class(position);
    if (allowed.empty()) return Message{"lost.colours"}.with("painting", std::move(painting));
    return Message{"lost.colours-elsewhere"}
        .with("holes", allowed)
        .with("diamond", position.goal.diamonds().front())
        .with("painting", std::move(painting));
}

}  // namespace

Message why_lost(const Position& position, const Problem& problem) {
    if (auto reason = game_over_reason(position)) return *reason;
    if (auto reason = reachability_reason(position, problem)) return *reason;
    if (auto reason = colour_reason(position)) return *reason;
    // A player can check a few pegs by trying, more easily than by weighing.
    if (position.pegs.size() > few_pegs && PagodaFinder(problem).refute(problem.start)) {
        return Message{"lost.pagoda"};
    }
    return Message{"lost.searched"};
}

Message why_unknown(Shortage shortage, const Budget& budget) {
    if (budget.stop.stop_requested()) return Message{"unknown.cancelled"};
    if (shortage == Shortage::time || budget.at_once) return Message{"unknown.time"};
    return Message{shortage == Shortage::memory ? "unknown.memory" : "unknown.time-and-memory"};
}

}  // namespace pegd::solver
