#include "daemon/games/wins.hpp"

#include <cassert>

#include "core/coach/lessons.hpp"
#include "core/puzzles/grade.hpp"

namespace pegd {

void Wins::add(const GameRecord& record) {
    assert(record.game.position().is_won());
    // A script that saves nothing may win without end, so only what can be listed is kept for it.
    const Puzzle& puzzle = record.game.puzzle();
    if (store_.may_write() || !puzzle.name.empty() || !puzzle.date.empty()) {
        // The lesson on the English board gives every jump of a puzzle that also counts by itself.
        const Lesson* const lesson = lesson_for(puzzle);
        const bool was_led = lesson != nullptr && lesson->is_guided() && !is_small(puzzle.start);
        unsaved_.add_win(record.game, !record.aided && !was_led);
    }
}

void Wins::save() {
    store_.add(unsaved_);
    mark_saved();
}

Achievements Wins::all() {
    Achievements won = store_.achievements();
    won.add(unsaved_);
    return won;
}

Achievements Wins::at_hand() {
    Achievements won = unsaved_;
    if_store_allows([&] { won = all(); });
    return won;
}

}  // namespace pegd
