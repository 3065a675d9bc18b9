#include "core/coach/review.hpp"

#include <algorithm>

#include "core/coach/deadlock_search.hpp"
#include "core/coach/par.hpp"
#include "core/coach/verdict_history.hpp"
#include "core/puzzles/grade.hpp"

namespace pegd {
namespace {

struct Diagnosis {
    Mistake mistake;
    HoleSet concerned;
    bool complete = true;
};

bool has_stood_since_start(Hole peg, std::span<const Position> positions) {
    return std::ranges::all_of(positions,
                               [&](const Position& each) { return each.pegs.contains(peg); });
}

/// `positions` runs from the start to the first that is lost.
Diagnosis diagnose(std::span<const Position> positions, Solver& solver, const Budget& budget) {
    const Position& lost = positions.back();
    if (lost.jumps_left() == 0) return {Mistake::wrong_hole, lost.pegs - lost.goal.diamonds()};

    const DeadlockFindings found = search_for_deadlocks(lost, solver, budget);
    const HoleSet& frozen = found.deadlocks.frozen_pegs;
    const HoleSet& cut_off = found.deadlocks.cut_off_diamonds;
    const std::optional<Hole> diamond = lost.goal.only_diamond();
    if (diamond && frozen.contains(*diamond) && has_stood_since_start(*diamond, positions)) {
        return {Mistake::diamond_peg, {*diamond}};
    }
    // A wrong hole ranks higher, but a game with a frozen peg cannot come down to one peg.
    bool complete = !found.cut_short;
    if (!frozen.empty()) return {Mistake::stranded_peg, frozen, complete};

    // Nearly any game can come down to several pegs, so that says nothing of a pattern.
    if (diamond) {
        const Solution anywhere = solver.solve(lost.with_goal({}), budget);
        if (anywhere.verdict == Verdict::winnable) {
            return {Mistake::wrong_hole, {anywhere.jumps.back().to}};
        }
        complete = complete && anywhere.verdict == Verdict::lost;
    }
    return {cut_off.empty() ? Mistake::no_plan : Mistake::last_jump_gone, cut_off, complete};
}

/// The search that proved the position winnable gave one jump, whatever the analysis could add.
std::vector<Jump> winning_jumps(const Position& position, const Analysis& analysis, Jump known) {
    std::vector<Jump> jumps = position.legal_jumps();
    std::erase_if(jumps, [&](Jump jump) {
        return jump != known && std::ranges::none_of(analysis.jumps, [&](JudgedJump each) {
                   return each.jump == jump && each.verdict == Verdict::winnable;
               });
    });
    return jumps;
}

/// Finds why the first position that is proven lost is so. Returns whether all was proven.
bool find_why(Loss& loss, const VerdictHistory& judged, Solver& solver, const Budget& budget) {
    const Position& lost = judged.positions[loss.index + 1];
    const Diagnosis diagnosis =
        diagnose(std::span(judged.positions).first(loss.index + 2), solver, budget.share(0.6));
    loss.mistake = diagnosis.mistake;
    loss.concerned = diagnosis.concerned;
    loss.evidence = {.holes = diagnosis.concerned};
    loss.why = {worded_for(lost.goal, "coach." + std::string(id_of(loss.mistake)))
                    .with("holes", loss.concerned)
                    .with("count", loss.concerned.size())};
    if (loss.mistake != Mistake::no_plan) return diagnosis.complete;

    if (lost.holes.size() > max_small_holes)
        loss.region = find_stuck_region(lost, solver, budget.share(0.5));
    if (loss.region) loss.why = {loss.region->sentence};
    loss.evidence = evidence_against(lost, solver, budget);
    loss.why.push_back(say_what_it_shows(loss.evidence, lost));
    return diagnosis.complete && loss.evidence.is_best;
}

/// Finds what wins from the last position that is proven winnable. Returns whether all was proven.
bool find_answer(Loss& loss, Game game, const VerdictHistory& judged, Solver& solver,
                 const Budget& budget) {
    game.undo(loss.undo);
    const Analysis analysis = solver.analyze(game.position(), budget.share(0.6));
    loss.instead = hint_for(game, solver, budget);
    const bool has_hint = !loss.instead.line.empty();
    if (!has_hint) loss.instead = hint_to_win(game, judged.winning_line);
    loss.better = winning_jumps(game.position(), analysis, loss.instead.line.front());
    loss.answer = {Message{"coach.better"}
                       .with("number", game.history().size() + 1)
                       .with("jumps", loss.better)
                       .with("count", loss.better.size())};
    // On a large board a winning jump means little until it is seen as part of a plan.
    if (!is_small(game.puzzle().start)) {
        const Paragraph& hint = loss.instead.explanation;
        loss.answer.push_back(Message{"coach.better.plan"}.with(
            "jumps", std::span(loss.instead.line).first(loss.instead.shown)));
        loss.answer.insert(loss.answer.end(), hint.begin() + 1, hint.end());
    }
    return has_hint && analysis.verdict != Verdict::unknown &&
           std::ranges::count(analysis.jumps, Verdict::unknown, &JudgedJump::verdict) == 0;
}

void examine_loss(const Game& game, const VerdictHistory& judged, Solver& solver,
                  const Budget& budget, Review& review) {
    const auto first_lost = std::ranges::find(review.jumps, Verdict::lost, &JudgedJump::verdict);
    Loss& loss = review.loss.emplace();
    loss.index = first_lost - review.jumps.begin();
    loss.undo = judged.way_back().value();
    const bool has_answer = find_answer(loss, game, judged, solver, budget.share(0.4));
    review.complete = find_why(loss, judged, solver, budget) && has_answer && review.complete;

    const Message blame = Message{review.is_vague() ? "coach.lost-by" : "coach.losing-jump"}
                              .with("number", loss.index + 1)
                              .with("jump", first_lost->jump);
    review.summary = review.is_vague() ? judged.say_what_is_known() : Paragraph{};
    // The last of those sentences says how far to go back, which the explanation ends with.
    if (review.is_vague()) review.summary.pop_back();
    review.summary.push_back(blame);
    Paragraph& words = review.explanation;
    for (const Paragraph* const part : {&review.summary, &loss.why, &loss.answer})
        words.insert(words.end(), part->begin(), part->end());
    words.push_back(Message{"coach.take-back"}.with("count", loss.undo));
}

Paragraph summarise_win(const Game& game, const Review& review) {
    Paragraph words{Message{"coach.won"}};
    if (game.history().empty()) return words;
    const int moves = count_moves(game.history());
    words.push_back(Message{"coach.moves"}.with("count", moves));
    if (const auto par = review.fewest_moves.front())
        words.push_back(Message{moves == *par ? "coach.at-par" : "coach.par"}.with("par", *par));
    std::vector<Message> costly;
    for (std::size_t i = 0; i < review.jumps.size(); ++i) {
        if (review.cost_of(i) == 0) continue;
        costly.push_back(
            Message{"coach.costly.jump"}.with("number", i + 1).with("jump", review.jumps[i].jump));
    }
    if (!costly.empty())
        words.push_back(Message{"coach.costly"}.with("count", costly.size()).with("jumps", costly));
    return words;
}

/// For a game that is not won, and in which no jump can be blamed.
Paragraph summarise(const Game& game, const VerdictHistory& judged) {
    const std::vector<Verdict>& verdicts = judged.verdicts;
    if (verdicts.back() == Verdict::winnable)
        return {Message{game.history().empty() ? "coach.not-started" : "coach.all-good"}};
    if (verdicts.front() == Verdict::lost) {
        Paragraph words{Message{"coach.lost-from-start"}};
        if (judged.why_lost) words.push_back(*judged.why_lost);
        return words;
    }
    Paragraph words = judged.say_what_is_known();
    words.emplace(words.begin(), verdicts.back() == Verdict::lost ? "coach.lost" : "coach.unknown");
    return words;
}

void count_fewest_moves(const Game& game, const VerdictHistory& judged, Solver& solver,
                        const Budget& budget, Review& review) {
    // A win is reviewed for its moves, so it is worth waiting for as much as the English board
    // takes. Any other game gets the figures that come in a few hundredths of a second.
    const int most_pegs = game.position().is_won() ? 32 : 20;
    const auto winnable = std::ranges::count(judged.verdicts, Verdict::winnable);
    if (winnable > 0) {
        FewestMoves fewest = fewest_moves_along(game, winnable - 1, most_pegs, solver, budget);
        review.fewest_moves = std::move(fewest.after_jumps);
        review.complete = review.complete && !fewest.is_cut_short;
    }
    review.fewest_moves.resize(judged.verdicts.size());
}

}  // namespace

int Review::cost_of(std::size_t index) const {
    const auto& before = fewest_moves.at(index);
    const auto& after = fewest_moves.at(index + 1);
    return before && after ? *after - *before : 0;
}

Review review_of(const Game& game, Solver& solver, const Budget& budget) {
    const Solution now = solver.decide(game.position(), budget.share(growing_shares[0]));
    // Some time is kept back, to say what can be said even if some positions stay undecided.
    const VerdictHistory judged = judge_history(game, now, solver, budget.share(0.8));
    Review review{.start = judged.verdicts.front(),
                  .complete = judged.is_complete(),
                  .shortage = judged.shortage};
    for (const Jump jump : game.history()) {
        review.jumps.push_back({jump, judged.verdicts[review.jumps.size() + 1]});
    }
    if (!judged.losing_jump()) review.undo_at_most = judged.way_back();
    if (judged.way_back() && judged.verdicts.back() == Verdict::lost)
        examine_loss(game, judged, solver, budget, review);
    count_fewest_moves(game, judged, solver, budget, review);
    if (!review.loss) {
        review.explanation = review.summary =
            game.position().is_won() ? summarise_win(game, review) : summarise(game, judged);
    }
    return review;
}

}  // namespace pegd
