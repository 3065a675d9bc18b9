#include "core/coach/verdict_history.hpp"

#include <algorithm>

namespace pegd {
namespace {

/// One answer settles many: all before a winnable position are winnable, and all after a lost one
/// are lost.
void record(VerdictHistory& judged, std::size_t place, const Solution& solution) {
    std::vector<Verdict>& verdicts = judged.verdicts;
    switch (solution.verdict) {
        case Verdict::winnable:
            std::fill_n(verdicts.begin(), place + 1, Verdict::winnable);
            if (!solution.jumps.empty()) judged.winning_jump = solution.jumps.front();
            break;
        case Verdict::lost:
            std::fill(verdicts.begin() + place, verdicts.end(), Verdict::lost);
            break;
        case Verdict::unknown:
            judged.shortage = solution.reason;
            break;
    }
}

}  // namespace

Budget most_of(Budget budget) {
    const auto now = Budget::Clock::now();
    if (budget.deadline > now && budget.deadline != Budget::Clock::time_point::max()) {
        budget.deadline -= (budget.deadline - now) / 4;
    }
    return budget;
}

bool VerdictHistory::is_complete() const {
    return std::ranges::count(verdicts, Verdict::unknown) == 0;
}

std::optional<std::size_t> VerdictHistory::losing_jump() const {
    for (std::size_t i = 0; i + 1 < verdicts.size(); ++i) {
        if (verdicts[i] == Verdict::winnable && verdicts[i + 1] == Verdict::lost) return i;
    }
    return std::nullopt;
}

VerdictHistory judge_history(const Game& game, const Solution& now, Solver& solver,
                             const Budget& budget) {
    VerdictHistory judged{{game.puzzle().start}};
    std::vector<Position>& positions = judged.positions;
    for (const Jump jump : game.history()) positions.push_back(positions.back().after(jump));
    judged.verdicts.assign(positions.size(), Verdict::unknown);
    const std::vector<Verdict>& verdicts = judged.verdicts;

    // Losses are cheapest to prove late in the game, so go backwards for as long as they last.
    std::size_t late = positions.size() - 1;
    record(judged, late, now);
    while (late > 0 && verdicts[late] == Verdict::lost && !budget.is_spent()) {
        --late;
        record(judged, late, solver.solve(positions[late], most_of(budget)));
    }

    // If that met a position too hard to decide, wins may still be easy to find from the start.
    for (std::size_t early = 0; early < late && !budget.is_spent(); ++early) {
        if (verdicts[early] != Verdict::unknown) continue;
        record(judged, early, solver.solve(positions[early], budget));
        if (verdicts[early] != Verdict::winnable) break;
    }
    return judged;
}

}  // namespace pegd
