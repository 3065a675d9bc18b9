#include "core/coach/review.hpp"

#include <algorithm>

#include "core/coach/deadlock_search.hpp"
#include "core/coach/verdict_history.hpp"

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
    const auto& [frozen, cut_off] = found.deadlocks;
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

Paragraph explain(const LosingJump& losing, Jump jump, const Position& lost) {
    Paragraph words{
        Message{"coach.losing-jump"}.with("number", losing.index + 1).with("jump", jump),
        worded_for(lost.goal, "coach." + std::string(id_of(losing.mistake)))
            .with("holes", losing.concerned)
            .with("count", losing.concerned.size())};
    if (losing.mistake == Mistake::no_plan)
        words.push_back(say_what_it_shows(losing.evidence, lost));
    words.push_back(
        Message{"coach.better"}.with("jumps", losing.better).with("count", losing.better.size()));
    words.push_back(Message{"coach.take-back"}.with("count", losing.undo));
    return words;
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

void examine_losing_jump(std::size_t index, const VerdictHistory& judged, Solver& solver,
                         const Budget& budget, Review& review) {
    const Position& before = judged.positions[index];
    const Position& lost = judged.positions[index + 1];
    const Analysis analysis = solver.analyze(before, budget.share(0.4));
    const Diagnosis diagnosis =
        diagnose(std::span(judged.positions).first(index + 2), solver, budget.share(0.6));
    const Evidence evidence = diagnosis.mistake == Mistake::no_plan
                                  ? evidence_against(lost, solver, budget)
                                  : Evidence{.holes = diagnosis.concerned};
    const LosingJump losing{.index = index,
                            .mistake = diagnosis.mistake,
                            .concerned = diagnosis.concerned,
                            .better = winning_jumps(before, analysis, judged.winning_line.front()),
                            .undo = static_cast<int>(review.jumps.size() - index),
                            .evidence = evidence};
    review.losing = losing;
    review.explanation = explain(losing, review.jumps[index].jump, lost);
    review.complete =
        diagnosis.complete && evidence.is_best && analysis.verdict != Verdict::unknown &&
        std::ranges::count(analysis.jumps, Verdict::unknown, &JudgedJump::verdict) == 0;
}

/// For a game in which no jump can be blamed.
Paragraph summarise(const Game& game, const VerdictHistory& judged) {
    const std::span<const Jump> history = game.history();
    const std::vector<Verdict>& verdicts = judged.verdicts;
    if (game.position().is_won()) {
        if (history.empty()) return {Message{"coach.won"}};
        return {Message{"coach.won"}, Message{"coach.moves"}.with("count", count_moves(history))};
    }
    if (verdicts.back() == Verdict::winnable) {
        return {Message{history.empty() ? "coach.not-started" : "coach.all-good"}};
    }
    if (verdicts.front() == Verdict::lost) return {Message{"coach.lost-from-start"}};

    Paragraph words = judged.say_what_is_known();
    words.emplace(words.begin(), verdicts.back() == Verdict::lost ? "coach.lost" : "coach.unknown");
    return words;
}

}  // namespace

Review review_of(const Game& game, Solver& solver, const Budget& budget) {
    const Solution now = solver.solve(game.position(), budget.share(growing_shares[0]));
    const VerdictHistory judged = judge_history(game, now, solver, budget);
    Review review{.start = judged.verdicts.front(),
                  .complete = judged.is_complete(),
                  .shortage = judged.shortage};
    for (const Jump jump : game.history()) {
        review.jumps.push_back({jump, judged.verdicts[review.jumps.size() + 1]});
    }
    if (const auto index = judged.losing_jump()) {
        examine_losing_jump(*index, judged, solver, budget, review);
    } else {
        review.explanation = summarise(game, judged);
        review.undo_at_most = judged.way_back();
        if (review.start == Verdict::lost && judged.why_lost) {
            review.explanation.push_back(*judged.why_lost);
        }
    }
    return review;
}

}  // namespace pegd
