#include "core/coach/hint.hpp"

#include <algorithm>
#include <iterator>

#include "core/coach/advice.hpp"
#include "core/coach/lessons.hpp"
#include "core/coach/par.hpp"
#include "core/coach/verdict_history.hpp"
#include "core/puzzles/grade.hpp"
#include "core/puzzles/library.hpp"

namespace pegd {
namespace {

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

Solution win_to_teach(const Game& game, Solver& solver, const Budget& budget, const Plan& followed,
                      Aim aim) {
    if (aim == Aim::par) return shortest_finish(game, solver, budget, followed);
    // A lesson always comes back to its own win. On the real board, the player's choice goes first.
    std::array plans{followed, plan_taught_for(game.puzzle())};
    if (lesson_for(game.puzzle()) != nullptr) std::ranges::reverse(plans);
    if (auto rest = rest_of_plan(plans, game)) return {Verdict::winnable, std::move(*rest)};

    const Position& position = game.position();
    const bool is_large = game.puzzle().start.pegs.size() > max_small_pegs;
    if (position.lattice != Lattice::square || (aim == Aim::win && !is_large))
        return solver.solve(position, budget);
    if (!budget.at_once) return solver.solve_by_macros(purges_on(position), position, budget);
    // Planning takes longer than a frame, so only a loss can be told at once.
    const Solution verdict = solver.decide(position, budget);
    return verdict.verdict == Verdict::lost ? verdict : Solution{};
}

Hint hint_along(const std::vector<Jump>& line) {
    Hint hint{
        .verdict = Verdict::winnable, .line = line, .shown = std::min(line.size(), max_hint_jumps)};
    hint.gentle_explanation = {line.empty() ? Message{"coach.won"}
                                            : Message{"coach.gentle"}.with("peg", line[0].from)};
    hint.explanation = hint.gentle_explanation;
    return hint;
}

Message call_to_play(const Hint& hint) {
    return Message{"coach.play"}.with("jumps", std::span(hint.line).first(hint.shown));
}

Hint hint_towards_par(const Game& game, const Solution& shortest) {
    Hint hint = hint_along(shortest.jumps);
    const int moves = moves_with(game, shortest.jumps);
    const auto par = known_par(game.puzzle());
    hint.moves = moves;
    hint.complete = !shortest.reason;
    hint.shortage = shortest.reason;
    if (hint.line.empty()) return hint;
    const char* const id = shortest.reason ? "coach.par.unproven"
                           : !par          ? "coach.par.fewest"
                           : moves == *par ? "coach.par.on"
                                           : "coach.par.over";
    hint.explanation = {call_to_play(hint),
                        Message{id}
                            .with("moves", Message{"pane.moves"}.with("count", moves))
                            .with("par", par.value_or(0))};
    return hint;
}

}  // namespace

Hint hint_to_win(const Game& game, const std::vector<Jump>& line) {
    Hint hint = hint_along(line);
    if (line.empty()) return hint;
    // The purge may have begun before now, so the jumps that have been played count too.
    const std::size_t played = game.history().size();
    const auto purge = teaches_purges(game.puzzle())
                           ? purge_ahead(plan_through(game, line), played, game.position().lattice)
                           : std::nullopt;
    std::optional<Message> reason;
    if (purge && purge->first <= played) {
        hint.purge = purge;
        hint.left_in_purge = purge->end - played;
        hint.shown = std::min(hint.shown, hint.left_in_purge);
        reason = Message{purge->first == played ? "coach.purge" : "coach.purge.go-on"}
                     .with("purge", purge->name())
                     .with("block", purge->block)
                     .with("catalyst", purge->catalyst);
    } else if (purge) {
        const auto before = std::span(line).first(purge->first - played);
        hint.shown = std::min(hint.shown, before.size());
        reason = say_how_it_prepares(before, hint.shown, *purge);
    }
    const auto advice = advice_on(game.position(), line, hint.shown);
    hint.technique = advice ? advice->technique : Technique::count_jumps;
    hint.explanation = {call_to_play(hint)};
    if (reason || advice) hint.explanation.push_back(reason ? *reason : advice->sentence);
    return hint;
}

Hint hint_for(const Game& game, Solver& solver, const Budget& budget, const Plan& followed,
              Aim aim) {
    const Solution now =
        win_to_teach(game, solver, budget.share(game.history().empty() ? 1 : 0.75), followed, aim);
    if (now.verdict == Verdict::winnable)
        return aim == Aim::par ? hint_towards_par(game, now) : hint_to_win(game, now.jumps);
    // A worker will find the win that every run gives, which another search here might not.
    if (now.verdict == Verdict::unknown && budget.at_once) return {.complete = false};
    Hint hint = hint_to_go_back(game, now, solver, budget);
    if (hint.line.empty()) hint.gentle_explanation = hint.explanation;
    return hint;
}

}  // namespace pegd
