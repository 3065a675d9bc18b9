#include "core/coach/hint.hpp"

#include <algorithm>
#include <iterator>

#include "core/coach/advice.hpp"
#include "core/coach/lessons.hpp"
#include "core/coach/verdict_history.hpp"
#include "core/puzzles/grade.hpp"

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
    if (verdict == Verdict::winnable) return hint_to_win(game, judged.winning_line);

    Hint hint{.verdict = verdict,
              .why_lost = judged.why_lost,
              .complete = judged.is_complete(),
              .shortage = judged.shortage};
    Paragraph& words = hint.explanation;
    words.emplace_back(judged.verdicts.front() == Verdict::lost ? "coach.lost-from-start"
                       : verdict == Verdict::lost               ? "coach.lost"
                                                                : "coach.unknown");
    if (judged.why_lost) words.push_back(*judged.why_lost);
    if (!hint.complete) {
        hint.undo_at_most = judged.way_back();
        std::ranges::copy(judged.say_what_is_known(), std::back_inserter(words));
    } else if (const auto back = judged.way_back()) {
        hint.undo = back;
        words.push_back(Message{"coach.take-back"}.with("count", *back));
    }
    return hint;
}

/// A small puzzle is taught without them, unless they are its lesson.
bool teaches_purges(const Puzzle& puzzle) {
    const Lesson* const lesson = lesson_for(puzzle);
    return puzzle.start.lattice == Lattice::square && (puzzle.start.pegs.size() > max_small_pegs ||
                                                       (lesson != nullptr && lesson->is_guided()));
}

Solution win_to_teach(const Game& game, Solver& solver, const Budget& budget) {
    const Position& position = game.position();
    if (const Lesson* const lesson = lesson_for(game.puzzle());
        lesson != nullptr && lesson->is_followed_by(game)) {
        const auto rest = std::span(lesson->line).subspan(game.history().size());
        return {Verdict::winnable, {rest.begin(), rest.end()}};
    }
    if (!teaches_purges(game.puzzle())) return solver.solve(position, budget);
    std::vector<std::vector<Jump>> macros;
    for (Purge& purge : purges_on(position)) macros.push_back(std::move(purge.jumps));
    return solver.solve_by_macros(macros, position, budget);
}

/// The purge may have begun before now, so the jumps that have been played count too.
std::optional<PlacedPurge> purge_to_teach(const Game& game, const std::vector<Jump>& line) {
    if (!teaches_purges(game.puzzle())) return std::nullopt;
    std::vector whole(game.history().begin(), game.history().end());
    whole.insert(whole.end(), line.begin(), line.end());
    return purge_ahead(whole, game.history().size(), game.position().lattice);
}

}  // namespace

Hint hint_to_win(const Game& game, const std::vector<Jump>& line) {
    Hint hint{
        .verdict = Verdict::winnable, .line = line, .shown = std::min(line.size(), max_hint_jumps)};
    if (line.empty()) {
        hint.explanation = hint.gentle_explanation = {Message{"coach.won"}};
        return hint;
    }
    const std::size_t played = game.history().size();
    const auto purge = purge_to_teach(game, line);
    if (purge && purge->first <= played) {
        hint.purge = *purge;
        hint.left_in_purge = purge->end() - played;
    }
    if (purge)
        hint.shown = std::min(hint.shown, hint.purge ? hint.left_in_purge : purge->first - played);

    const Advice advice = advice_on(game.position(), line, hint.shown);
    hint.technique = advice.technique;
    hint.explanation = {Message{"coach.play"}.with("jumps", std::span(line).first(hint.shown)),
                        purge ? say_what_comes(*purge, played) : advice.sentence};
    hint.gentle_explanation = {Message{"coach.gentle"}.with("peg", line.front().from)};
    return hint;
}

Hint hint_for(const Game& game, Solver& solver, const Budget& budget,
              std::span<const Jump> known_line) {
    const Solution now =
        is_winning_line(game.position(), known_line)
            ? Solution{Verdict::winnable, {known_line.begin(), known_line.end()}}
            : win_to_teach(game, solver, budget.share(game.history().empty() ? 1 : 0.75));
    Hint hint = now.verdict == Verdict::winnable ? hint_to_win(game, now.jumps)
                                                 : hint_to_go_back(game, now, solver, budget);
    if (hint.line.empty()) hint.gentle_explanation = hint.explanation;
    return hint;
}

}  // namespace pegd
