#include "core/solver/engine.hpp"

#include <algorithm>

#include "core/board/refusal.hpp"
#include "core/solver/enumeration/count.hpp"
#include "core/solver/enumeration/fewest_moves.hpp"
#include "core/solver/proofs/finishes.hpp"
#include "core/solver/query.hpp"

namespace pegd {

using namespace solver;

namespace {

/// Up to these sizes, a search or a table made on demand answers within a frame.
constexpr int most_holes_on_demand = 25;
constexpr int most_pegs_on_demand = 15;

Solution solution_of(const Query& query, Verdict verdict, const Path& path) {
    if (verdict == Verdict::winnable) return {verdict, query.problem().jumps_of(path)};
    return {verdict, {}, verdict == Verdict::lost ? query.why_lost() : query.why_unknown()};
}

}  // namespace

Engine::Engine(const EngineOptions& options) : resources_(std::make_unique<Resources>(options)) {}

Engine::~Engine() = default;

Solution Engine::solve(const Position& position, const Budget& budget) {
    Query query(*resources_, position, budget);
    const Root answered = query.solve();
    return solution_of(query, answered.verdict, answered.path);
}

Analysis Engine::analyze(const Position& position, const Budget& budget) {
    Query query(*resources_, position, budget);
    const Problem& problem = query.problem();

    Analysis analysis;
    std::vector<Root> roots;
    for (const Jump jump : position.legal_jumps()) {
        analysis.jumps.push_back({jump});
        roots.push_back({problem.start ^ problem.bits_of({jump.from, jump.over, jump.to})});
    }
    query.judge(roots);
    for (std::size_t i = 0; i < roots.size(); ++i) {
        analysis.jumps[i].verdict = roots[i].verdict;
    }

    const auto any_is = [&](Verdict verdict) {
        return std::ranges::count(roots, verdict, &Root::verdict) > 0;
    };
    if (any_is(Verdict::unknown)) analysis.reason = query.why_unknown();
    if (any_is(Verdict::winnable) || position.is_won()) {
        analysis.verdict = Verdict::winnable;
    } else if (!any_is(Verdict::unknown)) {
        analysis.verdict = Verdict::lost;
        analysis.reason = query.why_lost();
    }
    return analysis;
}

SolutionCount Engine::count(const Position& position, const Budget& budget) {
    Query query(*resources_, position, budget);
    const Verdict verdict = query.solve().verdict;
    if (verdict == Verdict::lost) return {"0"};

    std::string solutions;
    const auto enumeration = [&](const TableReader* table, EnumerationBudget& limits) {
        solutions = count_solutions(query.problem(), table, limits);
    };
    if (verdict == Verdict::winnable && query.enumerate(enumeration)) return {solutions};
    return {std::nullopt, query.why_unknown()};
}

Solution Engine::solve_in_fewest_moves(const Position& position, const Budget& budget) {
    if (position.holes.size() > most_holes_for_fewest_moves) {
        throw PastLimit(Message{"fewest.too-large"}.with("limit", most_holes_for_fewest_moves),
                        most_holes_for_fewest_moves);
    }
    Query query(*resources_, position, budget);
    Verdict verdict = query.solve().verdict;

    Path path;
    const auto enumeration = [&](const TableReader* table, EnumerationBudget& limits) {
        path = fewest_moves(query.problem(), table, limits);
    };
    if (verdict == Verdict::winnable && !query.enumerate(enumeration)) verdict = Verdict::unknown;
    return solution_of(query, verdict, path);
}

bool Engine::wants_table(const Position& position) const {
    if (position.holes.size() <= most_holes_on_demand) return false;
    if (position.pegs.size() <= most_pegs_on_demand) return false;
    if (Finishes(position).empty()) return false;
    const TableKey key(position);
    return resources_->tables.can_build(key) && !resources_->tables.has_or_expects(key);
}

void Engine::prepare_table(const Position& position, const Budget& budget) {
    if (Finishes(position).empty()) return;
    const TableKey key(position);
    if (resources_->tables.can_build(key)) resources_->tables.obtain(key, budget);
}

}  // namespace pegd
