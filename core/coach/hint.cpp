#include "core/coach/hint.hpp"

#include <algorithm>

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

Hint hint_to_go_back(const Game& game, const Solution& now, Solver& solver, const Budget& budget) {
    const VerdictHistory judged = judge_history(game, now, solver, budget);
    Hint hint{.verdict = Verdict::lost, .complete = judged.is_complete()};
    const bool from_start = judged.verdicts.front() == Verdict::lost;
    Paragraph& words = hint.explanation;
    words.emplace_back(from_start ? "coach.lost-from-start" : "coach.lost");
    if (now.reason) words.push_back(*now.reason);
    if (const auto losing = judged.losing_jump()) {
        hint.undo = game.history().size() - *losing;
        words.push_back(Message{"coach.take-back"}.with("count", *hint.undo));
    } else if (!from_start) {
        const auto lost_positions = std::ranges::count(judged.verdicts, Verdict::lost);
        words.push_back(Message{"coach.take-back.at-least"}.with("count", lost_positions));
    }
    return hint;
}

Hint no_hint(const Solution& now) {
    Hint hint{.explanation = {Message{"coach.unknown"}}, .complete = false};
    if (now.reason) hint.explanation.push_back(*now.reason);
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
    const Solution now = is_winning_line(position, known_line)
                             ? Solution{Verdict::winnable, {known_line.begin(), known_line.end()}}
                             : solver.solve(position, budget);
    Hint hint = now.verdict == Verdict::winnable ? hint_to_win(position, now.jumps)
                : now.verdict == Verdict::lost   ? hint_to_go_back(game, now, solver, budget)
                                                 : no_hint(now);
    if (hint.line.empty()) hint.gentle_explanation = hint.explanation;
    return hint;
}

}  // namespace pegd
