#include "core/puzzles/achievements.hpp"

#include <algorithm>

#include "core/puzzles/library.hpp"
#include "core/puzzles/share_code.hpp"
#include "core/words/dates.hpp"

namespace pegd {

std::string puzzle_key(const Puzzle& puzzle) {
    return is_lesson(puzzle) ? puzzle.name : share_code(puzzle.start);
}

void Achievements::add(const Achievements& more) {
    for (const auto& [code, result] : more.best) {
        Best& kept = best.emplace(code, result).first->second;
        kept = {std::min(kept.moves, result.moves), kept.unaided || result.unaided};
    }
    dailies.insert(more.dailies.begin(), more.dailies.end());
    for (const auto& [key, pegs] : more.endings) {
        int& kept = endings.emplace(key, pegs).first->second;
        kept = std::min(kept, pegs);
    }
}

const Best* Achievements::best_for(const Puzzle& puzzle) const {
    const auto found = best.find(puzzle_key(puzzle));
    return found == best.end() ? nullptr : &found->second;
}

std::optional<int> Achievements::fewest_pegs_for(const Puzzle& puzzle) const {
    const std::string key = puzzle_key(puzzle);
    if (best.contains(key)) return puzzle.start.goal.pegs();
    const auto found = endings.find(key);
    return found == endings.end() ? std::nullopt : std::optional(found->second);
}

const Best* Achievements::best_for_daily(const std::string& date) const {
    const auto found = best.find(daily_key(date));
    return found == best.end() ? nullptr : &found->second;
}

int Achievements::streak(std::chrono::sys_days today) const {
    constexpr std::chrono::days one_day{1};
    int longest = 0;
    // Time zones span 26 hours, so the last win may be dated two days ahead.
    for (auto last = today - one_day; last <= today + 2 * one_day; last += one_day) {
        int days = 0;
        while (dailies.contains(iso_date(last - days * one_day))) ++days;
        longest = std::max(longest, days);
    }
    return longest;
}

}  // namespace pegd
