#include "daemon/games/wins.hpp"

#include "core/puzzles/generator.hpp"
#include "core/words/dates.hpp"
#include "daemon/os/system.hpp"

namespace pegd {

void Wins::add(const GameRecord& record) {
    const Puzzle& puzzle = record.game.puzzle();
    const Position& position = record.game.position();
    // A script that saves nothing may play without end, so only what can be listed is kept for it.
    const bool is_kept = store_.may_write() || !puzzle.name.empty() || !puzzle.date.empty();
    if (is_kept && record.game.has_got_stuck())
        keep({.endings = {{puzzle_key(puzzle), position.pegs.size()}}});
    if (!position.is_won()) return;

    const Best result{count_moves(record.game.history()), !record.aided};
    if (is_kept) keep({{{puzzle_key(puzzle), result}}});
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
    for (const auto& [key, pegs] : known_.endings) sum += max_holes - pegs;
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
