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
            judged.winning_line = solution.jumps;
            break;
        case Verdict::lost:
            std::fill(verdicts.begin() + place, verdicts.end(), Verdict::lost);
            if (place + 1 == verdicts.size()) judged.why_lost = solution.reason;
            break;
        case Verdict::unknown:
            judged.shortage = solution.reason;
            break;
    }
}

}  // namespace

bool VerdictHistory::is_complete() const {
    return std::ranges::count(verdicts, Verdict::unknown) == 0;
}

std::optional<std::size_t> VerdictHistory::losing_jump() const {
    for (std::size_t i = 0; i + 1 < verdicts.size(); ++i) {
        if (verdicts[i] == Verdict::winnable && verdicts[i + 1] == Verdict::lost) return i;
    }
    return std::nullopt;
}

std::optional<int> VerdictHistory::way_back() const {
    const auto winnable = std::ranges::count(verdicts, Verdict::winnable);
    if (winnable == 0 || winnable == std::ssize(verdicts)) return std::nullopt;
    return std::ssize(verdicts) - winnable;
}

Paragraph VerdictHistory::say_what_is_known() const {
    const auto winnable = std::ranges::count(verdicts, Verdict::winnable);
    const auto lost = std::ranges::count(verdicts, Verdict::lost);
    Paragraph words;
    if (winnable > 0 && lost > 0) {
        words.push_back(Message{"coach.losing-jump.between"}
                            .with("first", winnable)
                            .with("last", std::ssize(verdicts) - lost));
    } else if (lost > 0) {
        words.push_back(Message{"coach.take-back.at-least"}.with("count", lost));
    }
    words.emplace_back("coach.too-many-ways");
    if (const auto back = way_back())
        words.push_back(Message{"coach.take-back"}.with("count", *back));
    return words;
}

VerdictHistory judge_history(const Game& game, const Solution& now, Solver& solver,
                             const Budget& budget) {
    VerdictHistory judged{{game.puzzle().start}};
    std::vector<Position>& positions = judged.positions;
    for (const Jump jump : game.history()) positions.push_back(positions.back().after(jump));
    judged.verdicts.assign(positions.size(), Verdict::unknown);
    record(judged, positions.size() - 1, now);

    // Losses are cheapest to prove late in a game, and wins often early, while the positions
    // between can be out of reach. So it closes in from both ends, a little patiently at first.
    const auto count = [&](Verdict verdict) {
        return std::ranges::count(judged.verdicts, verdict);
    };
    const auto judge = [&](std::size_t place, double share) {
        if (judged.is_complete() || budget.is_spent()) return Verdict::unknown;
        const Solution solution = solver.decide(positions[place], budget.share(share));
        record(judged, place, solution);
        return solution.verdict;
    };
    for (const double share : growing_shares) {
        while (judge(positions.size() - 1 - count(Verdict::lost), share) == Verdict::lost) {
        }
        while (judge(count(Verdict::winnable), share) == Verdict::winnable) {
        }
    }
    if (judged.is_complete()) judged.shortage.reset();
    return judged;
}

}  // namespace pegd
