#include "core/coach/hint.hpp"

#include <algorithm>
#include <iterator>

#include "core/coach/advice.hpp"
#include "core/coach/verdict_history.hpp"

namespace pegd {
namespace {

bool is_winning_line(Position position, std::span<const Jump> line) {
    for (const Jump jump : line) {
        if (std::ranges::count(position.legal_jumps_from(jump.from), jump) == 0) return false;
        position = position.after(jump);
    }
    return position.is_won();
}

/// For a position from which the first search found no win.
Hint hint_to_go_back(const Game& game, const Solution& now, Solver& solver, const Budget& budget) {
    const VerdictHistory judged = judge_history(game, now, solver, budget);
    const Verdict verdict = judged.verdicts.back();
    if (verdict == Verdict::winnable) return hint_to_win(game.position(), judged.winning_line);

    Hint hint{.verdict = verdict, .complete = judged.is_complete(), .shortage = judged.shortage};
    Paragraph& words = hint.explanation;
    words.emplace_back(judged.verdicts.front() == Verdict::lost ? "coach.lost-from-start"
                       : verdict == Verdict::lost               ? "coach.lost"
                                                                : "coach.unknown");
    if (now.verdict == Verdict::lost && now.reason) words.push_back(*now.reason);
    if (!hint.complete) {
        hint.undo_at_most = judged.way_back();
        std::ranges::copy(judged.say_what_is_known(), std::back_inserter(words));
    } else if (const auto back = judged.way_back()) {
        hint.undo = back;
        words.push_back(Message{"coach.take-back"}.with("count", *back));
    }
    return hint;
}

}  // namespace

Hint hint_to_win(const Position& position, const std::vector<Jump>& line) {
    Hint hint{.verdict = Verdict::winnable, .line = line};
    if (line.empty()) {
        hint.explanation = hint.gentle_explanation = {Message{"coach.won"}};
        return hint;
    }
    const Advice advice = advice_on(position, line);
    const std::vector shown(line.begin(), line.begin() + std::min(line.size(), max_hint_jumps));
    hint.technique = advice.technique;
    hint.explanation = {Message{"coach.play"}.with("jumps", shown), advice.sentence};
    hint.gentle_explanation = {Message{"coach.gentle"}.with("peg", line.front().from)};
    return hint;
}

Hint hint_for(const Game& game, Solver& solver, const Budget& budget,
              std::span<const Jump> known_line) {
    const Position& position = game.position();
    const Solution now =
        is_winning_line(position, known_line)
            ? Solution{Verdict::winnable, {known_line.begin(), known_line.end()}}
            : solver.solve(position, budget.share(game.history().empty() ? 1 : 0.75));
    Hint hint = now.verdict == Verdict::winnable ? hint_to_win(position, now.jumps)
                                                 : hint_to_go_back(game, now, solver, budget);
    if (hint.line.empty()) hint.gentle_explanation = hint.explanation;
    return hint;
}

}  // namespace pegd
