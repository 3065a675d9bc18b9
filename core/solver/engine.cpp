#include "core/solver/engine.hpp"

#include <algorithm>

#include "core/board/refusal.hpp"
#include "core/solver/census/count.hpp"
#include "core/solver/census/fewest_moves.hpp"
#include "core/solver/inquiry.hpp"
#include "core/solver/proofs/colour_class.hpp"

namespace pegd {

using namespace solver;

namespace {

/// Up to these sizes, a search or a table made on demand answers within a frame.
constexpr int most_holes_on_demand = 25;
constexpr int most_pegs_on_demand = 15;

Solution solution_of(const Inquiry& inquiry, Verdict verdict, const Line& line) {
    if (verdict == Verdict::winnable) return {verdict, inquiry.problem().jumps_of(line)};
    return {verdict, {}, verdict == Verdict::lost ? inquiry.why_lost() : inquiry.why_unknown()};
}

}  // namespace

Engine::Engine(const EngineOptions& options) : resources_(std::make_unique<Resources>(options)) {}

Engine::~Engine() = default;

Solution Engine::solve(const Position& position, const Budget& budget) {
    Inquiry inquiry(*resources_, position, budget);
    const Question answered = inquiry.solve();
    return solution_of(inquiry, answered.verdict, answered.line);
}

Analysis Engine::analyze(const Position& position, const Budget& budget) {
    Inquiry inquiry(*resources_, position, budget);
    const Problem& problem = inquiry.problem();

    Analysis analysis;
    std::vector<Question> questions;
    for (const Jump jump : position.legal_jumps()) {
        analysis.jumps.push_back({jump});
        questions.push_back({problem.start ^ problem.bits_of({jump.from, jump.over, jump.to})});
    }
    inquiry.judge(questions);
    for (std::size_t i = 0; i < questions.size(); ++i) {
        analysis.jumps[i].verdict = questions[i].verdict;
    }

    const auto any_is = [&](Verdict verdict) {
        return std::ranges::count(questions, verdict, &Question::verdict) > 0;
    };
    if (any_is(Verdict::unknown)) analysis.reason = inquiry.why_unknown();
    if (any_is(Verdict::winnable) || position.is_won()) {
        analysis.verdict = Verdict::winnable;
    } else if (!any_is(Verdict::unknown)) {
        analysis.verdict = Verdict::lost;
        analysis.reason = inquiry.why_lost();
    }
    return analysis;
}

SolutionCount Engine::count(const Position& position, const Budget& budget) {
    Inquiry inquiry(*resources_, position, budget);
    const Verdict verdict = inquiry.solve().verdict;
    if (verdict == Verdict::lost) return {"0"};

    std::string solutions;
    const auto census = [&](const TableReader* table, Allowance& allowance) {
        solutions = count_solutions(inquiry.problem(), table, allowance);
    };
    if (verdict == Verdict::winnable && inquiry.take(census)) return {solutions};
    return {std::nullopt, inquiry.why_unknown()};
}

Solution Engine::solve_in_fewest_moves(const Position& position, const Budget& budget) {
    if (position.holes.size() > most_holes_for_fewest_moves) {
        throw PastLimit(Message{"fewest.too-large"}.with("limit", most_holes_for_fewest_moves),
                        most_holes_for_fewest_moves);
    }
    Inquiry inquiry(*resources_, position, budget);
    Verdict verdict = inquiry.solve().verdict;

    Line line;
    const auto census = [&](const TableReader* table, Allowance& allowance) {
        line = fewest_moves(inquiry.problem(), table, allowance);
    };
    if (verdict == Verdict::winnable && !inquiry.take(census)) verdict = Verdict::unknown;
    return solution_of(inquiry, verdict, line);
}

bool Engine::wants_table(const Position& position) const {
    if (position.holes.size() <= most_holes_on_demand) return false;
    if (position.pegs.size() <= most_pegs_on_demand) return false;
    if (finishing_holes(position).empty()) return false;
    const TableKey key(position);
    return resources_->tables.can_build(key) && !resources_->tables.has_or_expects(key);
}

void Engine::prepare_table(const Position& position, const Budget& budget) {
    if (finishing_holes(position).empty()) return;
    const TableKey key(position);
    if (resources_->tables.can_build(key)) resources_->tables.obtain(key, budget);
}

}  // namespace pegd
