#include "core/view/scene.hpp"

#include "core/coach/teaching.hpp"
#include "core/puzzles/library.hpp"

namespace pegd {
namespace {

Message call_to_pick(const Goal& goal) {
    if (goal.is_anywhere()) return Message{"prompt.pick-anywhere"};
    if (goal.is_pattern()) return Message{"prompt.pick-pattern"}.with("diamonds", goal.pegs());
    return Message{"prompt.pick"}.with("target", goal.diamonds());
}

Message missed_finish(const Position& position) {
    const HoleSet& diamonds = position.goal.diamonds();
    return Message{position.goal.is_pattern() ? "prompt.wrong-pattern" : "prompt.wrong-hole"}
        .with("hole", position.pegs - diamonds)
        .with("target", diamonds - position.pegs);
}

void mark_purge(const Purge& purge, Overlay& overlay) {
    overlay.block = purge.block;
    overlay.catalyst = purge.catalyst;
}

}  // namespace

Overlay overlay_for(const Scene& scene) {
    const Game& game = scene.game;
    const View& view = scene.view;
    Overlay overlay{view.selected};
    if (view.selected) {
        for (const Jump jump : game.position().legal_jumps_from(*view.selected)) {
            overlay.landings[jump.to] = Verdict::unknown;
        }
    }
    if (scene.aids.safe_landings && view.analysis) {
        for (const auto& [jump, verdict] : view.analysis->jumps) {
            if (jump.from == view.selected) overlay.landings[jump.to] = verdict;
        }
    }
    if (!game.history().empty()) overlay.last_jump = game.history().back();
    if (view.hint && !view.hint->line_ahead().empty()) {
        for (const Jump jump : view.hint->jumps_shown()) {
            overlay.arrows.push_back(
                {jump, overlay.arrows.empty() ? Arrow::Kind::next : Arrow::Kind::later});
        }
        if (view.hint->followed == 0 || !overlay.arrows.empty())
            overlay.hinted = view.hint->line_ahead().front().from;
    }
    if (view.hint) {
        if (const Purge* const purge = view.hint->purge()) mark_purge(*purge, overlay);
    } else if (const auto teaching = teaching_for(game, view.lead)) {
        if (teaching->jump) overlay.arrows = {{*teaching->jump}};
        overlay.hinted = teaching->jump ? teaching->jump->from : teaching->peg;
        if (teaching->purge) mark_purge(*teaching->purge, overlay);
    }
    for (const Jump jump : tried_jumps(scene)) {
        if (!view.selected) overlay.tried.insert(jump.from);
        if (view.selected == jump.from) overlay.tried.insert(jump.to);
    }
    overlay.notes = &game.notes();
    return overlay;
}

std::vector<Jump> tried_jumps(const Scene& scene) {
    if (!scene.aids.tried) return {};
    return scene.game.variations().next_after(scene.game.history());
}

Paragraph verdict_sentences(const Scene& scene) {
    const Verdict verdict = scene.view.analysis.value().verdict;
    Paragraph words{Message{verdict == Verdict::winnable ? "pane.verdict-winnable"
                            : verdict == Verdict::lost   ? "pane.verdict-lost"
                                                         : "pane.verdict-unknown"}};
    if (const auto at_par = scene.view.is_par_possible)
        words.emplace_back(*at_par ? "pane.par-possible" : "pane.par-impossible");
    return words;
}

Paragraph score_of(const Scene& scene) {
    const Position& position = scene.game.position();
    if (!scene.fewest_pegs || position.jumps_left() == 0) return {};
    const auto pegs = [](int count) { return Message{"pane.pegs"}.with("count", count); };
    const int left = position.pegs.size();
    return {Message{"pane.score"}.with("pegs", pegs(left)),
            Message{left <= *scene.fewest_pegs ? "pane.score.is-best" : "pane.score.best"}.with(
                "pegs", pegs(*scene.fewest_pegs))};
}

std::optional<Message> aid_sentence(const Scene& scene) {
    if (scene.game.position().is_won()) {
        return scene.aided ? std::optional(Message{"pane.won-aided"}) : std::nullopt;
    }
    std::vector<Message> on;
    if (scene.aids.verdict) on.emplace_back("pane.aid.verdict");
    if (scene.aids.safe_landings) on.emplace_back("pane.aid.safe-landings");
    return on.empty() ? std::nullopt : std::optional(Message{"pane.aids-on"}.with("aids", on));
}

Message prompt_for(const Game& game, const View& view) {
    const Position& position = game.position();
    if (position.is_won()) {
        const int moves = count_moves(game.history());
        const auto par = known_par(game.puzzle());
        if (!par || moves == 0 || !shows_par(game.puzzle())) return Message{"prompt.won"};
        if (moves <= *par) return Message{"prompt.won-at-par"}.with("count", moves);
        return Message{"prompt.won-over-par"}.with("count", moves).with("par", *par);
    }
    if (game.history().empty() && position.status() == Status::stuck)
        return Message{"prompt.stuck-at-start"};
    if (position.jumps_left() == 0) return missed_finish(position);
    if (position.status() == Status::stuck) return Message{"prompt.stuck"};
    if (!view.selected) return call_to_pick(position.goal);
    const bool can_jump = !position.legal_jumps_from(*view.selected).empty();
    return (can_jump ? Message{"prompt.land"} : Message{"prompt.cannot-jump"})
        .with("hole", *view.selected);
}

}  // namespace pegd
