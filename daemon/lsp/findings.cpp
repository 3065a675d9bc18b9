#include "daemon/lsp/findings.hpp"

#include <algorithm>
#include <string_view>

#include "core/coach/deadlock_search.hpp"
#include "core/puzzles/grade.hpp"

namespace pegd::lsp {
namespace {

constexpr const char* winnable = "winnable";

/// A reason with a peg or the diamond in it says more than the solver's own.
Finding explain_loss(const Position& position, const Solution& solution, Solver& solver,
                     Budget budget) {
    Finding loss{Severity::warning, "lost", {Message{"lsp.lost"}}};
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
    // The loss is proven already, so its warning must not wait long for a better reason.
    budget.deadline = std::min(budget.deadline, Budget::Clock::now() + std::chrono::seconds(1));
    const Deadlocks deadlocks = search_for_deadlocks(position, solver, budget).deadlocks;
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

}  // namespace

Finding find_verdict(const Position& position, Solver& solver, const Budget& budget) {
    if (position.is_won()) return {Severity::information, "won", {Message{"lsp.won"}}};
    const Solution solution = solver.solve(position, budget);
    if (solution.verdict == Verdict::lost) return explain_loss(position, solution, solver, budget);
    if (solution.verdict == Verdict::unknown) {
        return {Severity::information, "unknown", {Message{"lsp.unknown"}}};
    }
    return {Severity::information, winnable, {Message{"lsp.winnable"}}};
}

Finding find_figures(const Position& position, Solver& solver, const Budget& budget) {
    if (!is_worth_enumerating(position)) {
        return {Severity::information, winnable, {Message{"lsp.uncounted"}}};
    }
    Paragraph words;
    const auto solutions = solver.count(position, budget).solutions;
    words.push_back(solutions ? Message{"lsp.solutions"}.with("count", *solutions)
                              : Message{"lsp.uncounted"});
    const std::optional<Grade> graded = grade(position, solver, budget);
    if (graded) {
        words.push_back(
            Message{"lsp.difficulty"}.with("level", graded->difficulty).with("most", hardest));
    }
    if (const auto par = graded ? graded->par : par_of(position, solver, budget)) {
        words.push_back(Message{"lsp.par"}.with("count", *par));
    }
    return {Severity::information, winnable, std::move(words)};
}

Finding finding_of(const Hint& hint) {
    Finding finding{Severity::hint, "hint", hint.explanation};
    if (!hint.line.empty()) finding.hole = hint.line.front().from;
    return finding;
}

bool is_winnable(const Finding& verdict) {
    return std::string_view(verdict.code) == winnable;
}

}  // namespace pegd::lsp
