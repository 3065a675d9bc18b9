#include "core/coach/findings.hpp"

#include <algorithm>
#include <set>
#include <string_view>

#include "core/coach/deadlock_search.hpp"
#include "core/puzzles/grade.hpp"
#include "core/solver/endings.hpp"

namespace pegd {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view winnable_code = "winnable";
constexpr std::string_view lost_code = "lost";

/// For what adds to a verdict, which must not wait long for it.
Budget at_most(std::chrono::seconds limit, Budget budget) {
    budget.deadline = std::min(budget.deadline, Budget::Clock::now() + limit);
    return budget;
}

/// A reason with a peg or the diamond in it says more than the solver's own.
Finding explain_loss(const Position& position, const Solution& solution, Solver& solver,
                     const Budget& budget) {
    Finding loss{Severity::warning, lost_code, {Message{"lsp.lost"}}};
    const auto because = [&](Message reason, std::optional<Hole> hole) {
        loss.words.push_back(std::move(reason));
        loss.hole = hole;
        return loss;
    };
    const Goal& goal = position.goal;
    if (position.jumps_left() == 0 && goal.is_pattern()) {
        const HoleSet bare = goal.diamonds() - position.pegs;
        return because(Message{"lsp.wrong-pattern"}.with("holes", bare), bare.front());
    }
    if (position.jumps_left() == 0) {
        const Hole last = position.pegs.front();
        return because(Message{"lsp.wrong-hole"}.with("hole", last), last);
    }
    const Deadlocks deadlocks =
        search_for_deadlocks(position, solver, at_most(1s, budget)).deadlocks;
    if (const HoleSet& pegs = deadlocks.frozen_pegs; !pegs.empty()) {
        return because(Message{"lsp.frozen"}.with("count", pegs.size()).with("holes", pegs),
                       pegs.front());
    }
    if (const HoleSet& cut_off = deadlocks.cut_off_diamonds; !cut_off.empty()) {
        return because(Message{"lsp.cut-off"}.with("hole", cut_off.front()), cut_off.front());
    }
    return solution.reason ? because(*solution.reason, goal.only_diamond()) : loss;
}

/// Past both of these, a count or a proof of par would only run out of time or memory.
bool is_worth_enumerating(const Position& position) {
    constexpr int most_holes = 33;
    constexpr int most_jumps = 20;
    return position.holes.size() <= most_holes || position.jumps_left() <= most_jumps;
}

void add_counts(Finding& verdict, const Position& position, Solver& solver, const Budget& budget) {
    verdict.words = {Message{"lsp.uncounted"}};
    if (!is_worth_enumerating(position)) return;
    const auto solutions = solver.count(position, budget).solutions;
    if (solutions) verdict.words = {Message{"lsp.solutions"}.with("count", *solutions)};
    const std::optional<Grade> graded = grade(position, solver, budget);
    if (graded) {
        verdict.words.push_back(
            Message{"lsp.difficulty"}.with("level", graded->difficulty).with("most", hardest));
    }
    if (const auto par = graded ? graded->par : par_of(position, solver, budget))
        verdict.words.push_back(Message{"lsp.par"}.with("count", *par));

    const auto distinct = solver.count_distinct(position, at_most(1s, budget)).solutions;
    verdict.has_second_solution = distinct && distinct != "1";
    verdict.endings.push_back(!distinct ? Message{"lsp.maybe-unique"}
                              : distinct == "1"
                                  ? Message{"lsp.unique"}
                                  : Message{"lsp.not-unique"}.with("count", *distinct));
}

Message fewest_pegs(const Position& position, Solver& solver, const Budget& budget) {
    const BestEnding best = best_ending(solver, position, at_most(3s, budget));
    return Message{best.reason ? "lsp.few-pegs" : "lsp.fewest-pegs"}.with("count", best.pegs);
}

/// Looks for a win that is no reordering of a known one. Any such win starts with some of the known
/// jumps and then has one that is not among the rest, so only those starts need to be tried.
struct OtherWinSearch {
    bool finds_from(const Position& position, const std::multiset<Jump>& unplayed) {
        if (budget.is_spent() || !seen.insert(unplayed).second) return false;
        for (const auto& [jump, verdict] : solver.analyze(position, budget).jumps) {
            if (verdict != Verdict::winnable) continue;
            line.push_back(jump);
            std::multiset<Jump> rest = unplayed;
            if (const auto known = rest.find(jump); known != rest.end()) {
                rest.erase(known);
                if (finds_from(position.after(jump), rest)) return true;
            } else if (const Solution end = solver.solve(position.after(jump), budget);
                       end.verdict == Verdict::winnable) {
                line.insert(line.end(), end.jumps.begin(), end.jumps.end());
                return true;
            }
            line.pop_back();
        }
        return false;
    }

    Solver& solver;
    const Budget& budget;
    std::vector<Jump> line;
    std::set<std::multiset<Jump>> seen;
};

}  // namespace

Finding find_verdict(const Position& position, Solver& solver, const Budget& budget) {
    if (position.is_won()) return {Severity::information, "won", {Message{"lsp.won"}}};
    const Solution solution = solver.decide(position, budget);
    if (solution.verdict == Verdict::lost) return explain_loss(position, solution, solver, budget);
    if (solution.verdict == Verdict::unknown) {
        return {Severity::information, "unknown", {Message{"lsp.unknown"}}};
    }
    return {Severity::information, winnable_code, {Message{"lsp.winnable"}}};
}

bool is_unknown(const Finding& verdict) {
    return verdict.code == "unknown";
}

bool has_figures_to_find(const Finding& verdict) {
    return verdict.code == winnable_code || verdict.code == lost_code;
}

Finding with_figures(Finding verdict, const Position& position, Solver& solver,
                     const Budget& budget) {
    if (!has_figures_to_find(verdict)) return verdict;
    if (verdict.code == winnable_code) add_counts(verdict, position, solver, budget.share(0.75));
    if (verdict.code == lost_code) verdict.endings.push_back(fewest_pegs(position, solver, budget));
    if (position.goal.is_pattern()) return verdict;
    const LastHoles last = last_holes(solver, position, at_most(3s, budget));
    if (last.holes.empty()) return verdict;
    verdict.endings.push_back(
        Message{last.undecided.empty() ? "lsp.last-holes" : "lsp.some-last-holes"}.with(
            "holes", last.holes));
    if (verdict.code == lost_code) verdict.working_diamonds = last.holes;
    return verdict;
}

Finding find_hint(const Game& game, Solver& solver, const Budget& budget) {
    const Hint hint = hint_for(game, solver, budget);
    Finding finding{Severity::hint, "hint", hint.explanation};
    if (!hint.line.empty()) finding.hole = hint.line.front().from;
    return finding;
}

Finding find_second_solution(const Game& game, Solver& solver, const Budget& budget) {
    const Position& position = game.position();
    const Solution first = solver.solve(position, budget);
    OtherWinSearch other{solver, budget};
    const bool is_found = first.verdict == Verdict::winnable &&
                          other.finds_from(position, {first.jumps.begin(), first.jumps.end()});
    if (!is_found) return {Severity::hint, "hint", {Message{"lsp.no-second-solution"}}};
    return {Severity::hint,
            "hint",
            {Message{"lsp.two-solutions"}
                 .with("first", moves_of(first.jumps))
                 .with("second", moves_of(other.line))}};
}

}  // namespace pegd
