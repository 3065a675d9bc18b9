#include "core/solver/engine.hpp"

#include <algorithm>

#include "core/solver/enumeration/count.hpp"
#include "core/solver/enumeration/distinct.hpp"
#include "core/solver/enumeration/survey.hpp"
#include "core/solver/proofs/finishes.hpp"
#include "core/solver/proofs/reachability.hpp"
#include "core/solver/query.hpp"

namespace pegd {

using namespace solver;

namespace {

/// Up to these sizes, a search or a table made on demand answers within a frame.
constexpr int most_holes_on_demand = 25;
constexpr int most_pegs_on_demand = 15;

/// What `work` makes of a query. It is called again if the player's search preempts it.
template <class Work>
auto ask(Resources& resources, const Position& position, const Budget& budget, Work work) {
    std::invoke_result_t<Work, Query&> result;
    resources.priority.run(budget, [&](const Budget& granted) {
        Query query(resources, position, granted);
        result = work(query);
    });
    return result;
}

Solution solution_of(const Query& query, const Root& root) {
    if (root.verdict == Verdict::winnable)
        return {root.verdict, query.problem().jumps_of(root.path)};
    return {
        root.verdict, {}, root.verdict == Verdict::lost ? query.why_lost() : query.why_unknown()};
}

Analysis analysis_of(Query& query, const Position& position) {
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

SolutionCount count_of(Query& query, decltype(count_solutions) counter) {
    const Verdict verdict = query.decide().verdict;
    if (verdict == Verdict::lost) return {"0"};

    std::string solutions;
    const auto enumeration = [&](const TableReader* table, EnumerationBudget& limits) {
        solutions = counter(query.problem(), table, limits);
    };
    if (verdict == Verdict::winnable && query.enumerate(enumeration)) return {solutions};
    return {std::nullopt, query.why_unknown()};
}

}  // namespace

Engine::Engine(const EngineOptions& options) : resources_(std::make_unique<Resources>(options)) {}

Engine::~Engine() = default;

Solution Engine::solve(const Position& position, const Budget& budget) {
    return ask(*resources_, position, budget,
               [](Query& query) { return solution_of(query, query.solve()); });
}

Analysis Engine::analyze(const Position& position, const Budget& budget) {
    return ask(*resources_, position, budget,
               [&](Query& query) { return analysis_of(query, position); });
}

Solution Engine::decide(const Position& position, const Budget& budget) {
    return ask(*resources_, position, budget,
               [](Query& query) { return solution_of(query, query.decide()); });
}

Solution Engine::finish_in_fewest_moves(const Position& position, std::optional<Hole> last_landed,
                                        const Budget& budget) {
    return ask(*resources_, position, budget, [&](Query& query) {
        Root root = query.solve();
        const bool is_unproven =
            root.verdict == Verdict::winnable && !query.shorten(root.path, last_landed);
        Solution solution = solution_of(query, root);
        if (is_unproven) solution.reason = query.why_unknown();
        return solution;
    });
}

Solution Engine::solve_by_macros(std::span<const std::vector<Jump>> macros,
                                 const Position& position, const Budget& budget) {
    const std::vector<Jump> possible = position.possible_jumps();
    std::vector<Path> paths;
    for (const std::vector<Jump>& macro : macros) {
        Path& path = paths.emplace_back();
        for (const Jump jump : macro)
            path.push_back(std::ranges::find(possible, jump) - possible.begin());
    }
    return ask(*resources_, position, budget, [&](Query& query) {
        Root root = query.solve();
        if (root.verdict == Verdict::winnable) query.prefer(paths, root.path);
        return solution_of(query, root);
    });
}

Solution Engine::solve_leaving(int pegs, const Position& position, const Budget& budget) {
    return ask(*resources_, position, budget, [&](Query& query) {
        const Root root = query.solve_leaving(pegs);
        return root.verdict == Verdict::lost ? Solution{root.verdict} : solution_of(query, root);
    });
}

SolutionCount Engine::count(const Position& position, const Budget& budget) {
    return ask(*resources_, position, budget,
               [](Query& query) { return count_of(query, count_solutions); });
}

SolutionCount Engine::count_distinct(const Position& position, const Budget& budget) {
    return ask(*resources_, position, budget,
               [](Query& query) { return count_of(query, count_distinct_solutions); });
}

std::optional<Survey> Engine::survey(const Position& position, std::size_t most_positions,
                                     const Budget& budget) {
    return ask(*resources_, position, budget, [&](Query& query) {
        std::optional<Survey> found;
        query.enumerate_now([&](const TableReader*, EnumerationBudget& limits) {
            found = survey_of(query.problem(), most_positions, limits);
        });
        return found;
    });
}

std::optional<Deadlocks> Engine::confirm(const Deadlocks& suspected, const Position& position,
                                         std::size_t most_positions, const Budget& budget) {
    return ask(*resources_, position, budget, [&](Query& query) -> std::optional<Deadlocks> {
        const Problem& problem = query.problem();
        const Reachability wanted{problem.bits_of(suspected.frozen_pegs),
                                  problem.bits_of(suspected.cut_off_diamonds)};
        std::vector<PegsAmong> unseen;
        for (const auto& [empty, filled] : suspected.out_of_reach)
            unseen.push_back({problem.bits_of(empty | filled), problem.bits_of(filled)});
        std::optional<Reachability> reach;
        query.enumerate_now([&](const TableReader*, EnumerationBudget& limits) {
            reach = Reachability::explored(problem, wanted, most_positions, limits, &unseen);
        });
        if (!reach) return std::nullopt;
        Deadlocks held{problem.holes_of(wanted.touched & ~reach->touched),
                       problem.holes_of(wanted.landed & ~reach->landed)};
        for (const auto [holes, pegs] : unseen)
            held.out_of_reach.push_back({problem.holes_of(holes ^ pegs), problem.holes_of(pegs)});
        return held;
    });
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
    if (!resources_->tables.can_build(key)) return;
    resources_->priority.run(
        budget, [&](const Budget& granted) { resources_->tables.obtain(key, granted); });
}

void Engine::release_idle_tables(Budget::Clock::duration idle, const Position* in_play) {
    TablePool& tables = resources_->tables;
    if (tables.is_empty()) return;
    const auto unused_since = Budget::Clock::now() - idle;
    if (in_play != nullptr && !Finishes(*in_play).empty()) tables.find(TableKey(*in_play));
    while (tables.evict(unused_since)) {
    }
}

}  // namespace pegd
