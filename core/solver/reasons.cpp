#include "core/solver/reasons.hpp"

#include "core/solver/proofs/colour_class.hpp"
#include "core/solver/proofs/pagoda_finder.hpp"
#include "core/solver/proofs/reachability.hpp"
#include "core/solver/search/portfolio.hpp"

namespace pegd::solver {
namespace {

std::optional<Message> game_over_reason(const Position& position) {
    if (position.pegs.size() == 1 && position.target) {
        return Message{"lost.wrong-hole"}
            .with("peg", position.pegs.front())
            .with("diamond", *position.target);
    }
    if (!position.legal_jumps().empty()) return std::nullopt;
    return Message{"lost.stuck"}.with("pegs", position.pegs.size());
}

std::optional<Message> reachability_reason(const Position& position, const Problem& problem) {
    const Wide diamond = position.target ? bit(problem.number_of(*position.target)) : 0;
    const auto explored = Reachability::explored(problem, problem.start, diamond);
    const Reachability reach =
        explored ? *explored : Reachability::estimated(problem, problem.start);

    if (const Wide stranded = problem.start & ~reach.touched; stranded != 0) {
        return Message{"lost.stranded"}.with("peg", problem.holes[lowest_bit(stranded)]);
    }
    if ((diamond & ~reach.landed) != 0) {
        return Message{"lost.no-landing"}.with("diamond", problem.holes[lowest_bit(diamond)]);
    }
    if (const Wide cut_off = cut_off_pegs(problem, problem.start); cut_off != 0) {
        return Message{"lost.apart"}
            .with("peg", position.pegs.front())
            .with("other", problem.holes[lowest_bit(cut_off)]);
    }
    return std::nullopt;
}

std::optional<Message> colour_reason(const Position& position) {
    const HoleSet allowed = holes_in_class(position);
    if (allowed.empty()) return Message{"lost.colours"};
    if (!position.target || allowed.contains(*position.target)) return std::nullopt;
    return Message{"lost.colours-elsewhere"}
        .with("holes", allowed)
        .with("diamond", *position.target);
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
