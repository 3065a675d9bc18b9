#include "core/coach/evidence.hpp"

#include <algorithm>
#include <array>

#include "core/solver/endings.hpp"
#include "core/solver/proofs/pagoda_finder.hpp"

namespace pegd {
namespace {

/// Empty if there are none of at most two characters each.
std::map<Hole, int> small_weights_against(const Position& lost) {
    // Without a diamond, the solver's weights lean on the colour class, which the board cannot
    // show.
    if (lost.goal.is_anywhere()) return {};
    const solver::Problem problem(lost);
    const auto pagoda = solver::PagodaFinder(problem).refute(problem.start);
    const auto fits = [](int weight) { return weight > -10 && weight < 100; };
    if (!pagoda || !std::ranges::all_of(pagoda->weights, fits)) return {};
    std::map<Hole, int> weights;
    for (const Hole hole : lost.holes) weights[hole] = pagoda->weights[problem.number_of(hole)];
    return weights;
}

}  // namespace

std::string_view id_of(Evidence::Kind kind) {
    static constexpr std::array<std::string_view, 3> ids{"pegs", "weights", "ending"};
    return ids.at(static_cast<std::size_t>(kind));
}

Evidence evidence_against(const Position& lost, Solver& solver, const Budget& budget) {
    if (auto weights = small_weights_against(lost); !weights.empty()) {
        return {.kind = Evidence::Kind::weights, .weights = std::move(weights)};
    }
    // A good ending is found at once, and the rest of the review should not wait for its proof.
    Budget brief = budget;
    brief.deadline = std::min(budget.deadline, Budget::Clock::now() + std::chrono::seconds(2));
    BestEnding best = best_ending(solver, lost, brief);
    // A game with a pattern ends when there are as many pegs as diamonds.
    const bool is_cut = std::ssize(best.jumps) >= lost.jumps_left();
    if (is_cut) best.jumps.resize(lost.jumps_left());
    Position end = lost;
    for (const Jump jump : best.jumps) end = end.after(jump);
    return {Evidence::Kind::ending, end.pegs, {}, std::move(best.jumps), is_cut || !best.reason};
}

Message say_what_it_shows(const Evidence& evidence, const Position& lost) {
    if (evidence.kind == Evidence::Kind::ending) {
        return Message{evidence.is_best ? "coach.ending" : "coach.ending.found"}
            .with("pegs", Message{"pane.pegs"}.with("count", evidence.holes.size()))
            .with("holes", evidence.holes);
    }
    const auto weigh = [&](const HoleSet& holes) {
        int total = 0;
        for (const Hole hole : holes) total += evidence.weights.at(hole);
        return std::to_string(total);
    };
    return Message{"coach.weights"}
        .with("total", weigh(lost.pegs))
        .with("needed", weigh(lost.goal.diamonds()));
}

}  // namespace pegd
