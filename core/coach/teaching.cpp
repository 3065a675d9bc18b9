#include "core/coach/teaching.hpp"

#include <algorithm>

#include "core/coach/verdict_history.hpp"
#include "core/solver/engine.hpp"

namespace pegd {
namespace {

void guide(const Lesson& lesson, const Game& game, Teaching& teaching) {
    Paragraph& text = teaching.text;
    if (!lesson.is_followed_by(game)) {
        const auto astray =
            game.history().end() - std::ranges::mismatch(game.history(), lesson.line).in1;
        text.push_back(Message{"lesson.astray"}.with("count", astray));
        return;
    }
    const std::size_t played = game.history().size();
    const Lattice lattice = game.position().lattice;
    const auto before = played == 0 ? std::nullopt : purge_ahead(lesson.line, played - 1, lattice);
    const auto purge = purge_ahead(lesson.line, played, lattice);
    const Jump next = lesson.line[played];
    teaching.next = next;
    if (purge && purge->first <= played) teaching.purge = *purge;

    if (played == 0) text.insert(text.end(), lesson.text.begin(), lesson.text.end());
    if (before && before->end() == played) text.emplace_back("lesson.purged");
    const bool restores = purge && purge->end() == played + 1;
    const bool wins = played + 1 == lesson.line.size();
    teaching.instruction_at = text.size();
    text.push_back(Message{restores ? "lesson.restore"
                           : wins   ? "lesson.finish"
                                    : "lesson.play"}
                       .with("jump", next));
    if (purge && !restores) text.push_back(say_what_comes(*purge, played));
}

/// These lessons have so few pegs that their verdicts take microseconds.
Paragraph respond(const Lesson& lesson, const Game& game) {
    if (game.history().empty()) {
        const std::vector<Jump> tried = game.variations().next_after({});
        const bool has_seen_trap = std::ranges::count(tried, lesson.trap) > 0;
        return has_seen_trap ? Paragraph{lesson.text.front(), Message{"lesson.now-win"}}
                             : lesson.text;
    }
    Engine engine;
    const Budget at_once{.at_once = true};
    const Solution now = engine.solve(game.position(), at_once);
    if (now.verdict == Verdict::winnable) {
        return {Message{"lesson.on-track"}.with("count", game.position().jumps_left()),
                lesson.text.front()};
    }
    const int back = judge_history(game, now, engine, at_once).way_back().value_or(1);
    const Jump losing = game.history().last(back).front();
    const bool is_trap = losing == lesson.trap && back == std::ssize(game.history());
    return {Message{is_trap ? "lesson.trapped" : "lesson.lost"}.with("jump", losing),
            Message{"coach.take-back"}.with("count", back), lesson.text.front()};
}

}  // namespace

std::optional<Teaching> teaching_for(const Game& game) {
    const Lesson* const lesson = lesson_for(game.puzzle());
    if (lesson == nullptr) return std::nullopt;
    Teaching teaching;
    Paragraph& text = teaching.text;
    if (game.position().is_won()) {
        const bool is_last = lesson->of > 1 && lesson->number == lesson->of;
        text.emplace_back(is_last ? "lesson.end." + lesson->course : "lesson.done");
    } else if (lesson->is_guided()) {
        guide(*lesson, game, teaching);
    } else {
        std::ranges::move(respond(*lesson, game), std::back_inserter(text));
    }
    return teaching;
}

}  // namespace pegd
