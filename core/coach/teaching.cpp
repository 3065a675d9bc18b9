#include "core/coach/teaching.hpp"

#include <algorithm>

#include "core/puzzles/library.hpp"

namespace pegd {
namespace {

Message praise(const Lesson& lesson, const Game& game) {
    if (shows_par(game.puzzle()) && count_moves(game.history()) > known_par(game.puzzle()))
        return Message{"lesson.over-par"};
    const bool is_last = lesson.of > 1 && lesson.number == lesson.of;
    return Message{is_last ? "lesson.end." + lesson.course : "lesson.done"};
}

Teaching catch_slip(const Lesson& lesson, const Game& game, int undo) {
    const Jump losing = game.history().last(undo).front();
    const bool is_trap = losing == lesson.trap && undo == std::ssize(game.history());
    return {.instruction = Message{is_trap ? "lesson.trapped" : "lesson.lost"}.with("jump", losing),
            .text = {lesson.text.front()},
            .undo = undo};
}

Paragraph comment(const Lesson& lesson, const Game& game) {
    if (!game.history().empty()) {
        return {Message{"lesson.on-track"}.with("count", game.position().jumps_left()),
                lesson.text.front()};
    }
    const std::vector<Jump> tried = game.variations().next_after({});
    const bool has_seen_trap = std::ranges::count(tried, lesson.trap) > 0;
    return has_seen_trap ? Paragraph{lesson.text.front(), Message{"lesson.now-win"}} : lesson.text;
}

Teaching guide(const Lesson& lesson, const Game& game, const Hint& lead) {
    const std::size_t played = game.history().size();
    // The introduction has been read by the first jump, and only the instructions stay.
    Teaching teaching{.text = played == 0 ? lesson.text : Paragraph{lesson.text.back()}};
    if (lesson.help == Help::none) return teaching;
    if (played > 0) {
        const auto last =
            purge_ahead(plan_through(game, lead.line), played - 1, game.position().lattice);
        if (last && last->end == played)
            teaching.text.insert(teaching.text.begin(), Message{"lesson.purged"});
    }

    const Jump next = lead.line.front();
    teaching.purge = lead.purge;
    if (lesson.help == Help::leads) {
        teaching.jump = next;
        teaching.instruction = Message{lead.line.size() == 1     ? "lesson.finish"
                                       : lead.left_in_purge == 1 ? "lesson.restore"
                                                                 : "lesson.play"}
                                   .with("jump", next);
    } else if (teaching.purge) {
        teaching.purge->catalyst = {};
        teaching.instruction = Message{"lesson.clear"}.with("block", teaching.purge->block);
    } else {
        teaching.peg = next.from;
        teaching.instruction = Message{"lesson.move"}.with("peg", next.from);
    }
    return teaching;
}

}  // namespace

std::optional<Teaching> teaching_for(const Game& game, const std::optional<Hint>& lead) {
    const Lesson* const lesson = lesson_for(game.puzzle());
    if (lesson == nullptr) return std::nullopt;
    if (game.position().is_won()) return Teaching{.text = {praise(*lesson, game)}};
    if (!lead || lead->verdict == Verdict::unknown) {
        return Teaching{Message{lead ? "pane.verdict-unknown" : "pane.verdict-pending"},
                        lesson->text};
    }
    if (lead->verdict == Verdict::winnable)
        return lesson->is_guided() ? guide(*lesson, game, *lead)
                                   : Teaching{.text = comment(*lesson, game)};
    if (lead->undo) return catch_slip(*lesson, game, *lead->undo);
    return Teaching{.text = lead->explanation};
}

}  // namespace pegd
