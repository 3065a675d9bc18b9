#include "daemon/games/wins.hpp"

#include <cassert>

#include "core/coach/lessons.hpp"
#include "core/puzzles/generator.hpp"
#include "core/puzzles/grade.hpp"
#include "core/words/dates.hpp"
#include "daemon/os/system.hpp"

namespace pegd {
namespace {

Best result_of(const GameRecord& record) {
    assert(record.game.position().is_won());
    // A lesson that gives every jump on a large board is help, like any hint.
    const Puzzle& puzzle = record.game.puzzle();
    const Lesson* const lesson = lesson_for(puzzle);
    const bool was_led = lesson != nullptr && lesson->is_guided() && !is_small(puzzle.start);
    return {count_moves(record.game.history()), !record.aided && !was_led};
}

}  // namespace

void Wins::add(const GameRecord& record) {
    const Puzzle& puzzle = record.game.puzzle();
    const Best result = result_of(record);
    // A script that saves nothing may win without end, so only what can be listed is kept for it.
    if (store_.may_write() || !puzzle.name.empty() || !puzzle.date.empty())
        keep({{{puzzle_key(puzzle), result}}});
    if (!puzzle.date.empty()) keep({{{daily_key(puzzle.date), result}}});
    const std::string day = iso_date(os::local_day(record.played_at));
    if (is_daily_of(day, puzzle.start))
        keep({.best = {{daily_key(day), result}}, .dailies = {day}});
}

void Wins::keep(const Achievements& won) {
    unsaved_.add(won);
    known_.add(won);
}

bool Wins::is_daily_of(const std::string& date, const Position& start) {
    // Making a daily puzzle takes milliseconds, and many boards are not even of its shapes.
    if (shape_of(start) == nullptr) return false;
    if (last_daily_.date != date) last_daily_ = daily_puzzle(date);
    return start == last_daily_.start;
}

std::string Wins::daily_date_of(const Puzzle& puzzle) {
    if (!puzzle.date.empty()) return puzzle.date;
    const std::string today = iso_date(os::today());
    return is_daily_of(today, puzzle.start) ? today : "";
}

std::int64_t Wins::standings() const {
    // Each term grows as its result improves, so no two changes can cancel out.
    std::int64_t sum = std::ssize(known_.dailies);
    for (const auto& [key, best] : known_.best)
        sum += max_holes - best.moves + (best.unaided ? 2 : 1);
    return sum;
}

void Wins::mark_saved(const Achievements& saved) {
    // If more has been won since, all is saved again, which does no harm.
    if (saved == unsaved_) unsaved_ = {};
}

const Achievements& Wins::all() {
    known_ = store_.achievements();
    known_.add(unsaved_);
    return known_;
}

const Achievements& Wins::at_hand() {
    if_store_allows([&] { all(); });
    return known_;
}

const Achievements& Wins::at_once() {
    if_store_allows([&] { store_.file().read_without_waiting([&](sqlite::Database&) { all(); }); });
    return known_;
}

}  // namespace pegd
