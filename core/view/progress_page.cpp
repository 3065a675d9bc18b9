#include "core/coach/lessons.hpp"
#include "core/puzzles/library.hpp"
#include "core/view/page.hpp"
#include "core/view/pages.hpp"
#include "core/words/dates.hpp"

namespace pegd {
namespace {

constexpr int recent_days = 7;
constexpr std::size_t most_to_try_again = 10;

void add_section(Page& page, const char* heading, const Lines& lines, const Typesetter& setter) {
    if (lines.empty()) return;
    page.add_gap();
    page.add({setter.say(Message{heading}, Style::heading)});
    for (const Line& line : lines) page.add(line, 4);
}

/// Each leads to its first unsolved puzzle.
Lines pack_lines(const Library& library, const Achievements& won, const Typesetter& setter) {
    Lines lines;
    for (const Pack& pack : library.packs) {
        const Tally tally = Tally().add(pack.puzzles, won);
        const auto open = std::ranges::find(pack.puzzles, nullptr,
                                            [&](const Puzzle& each) { return won.best_for(each); });
        const Puzzle& first = open != pack.puzzles.end() ? *open : pack.puzzles.front();
        const auto count =
            Message{"page.solved"}.with("solved", tally.solved).with("total", tally.total);
        lines.push_back({tick_if(tally.solved == tally.total, setter),
                         link_to(StartPuzzle{first.name}, pack.title, setter),
                         {"  "},
                         setter.say(count, Style::muted)});
    }
    return lines;
}

Lines daily_lines(const Achievements& won, std::chrono::sys_days today, const Typesetter& setter) {
    Lines lines;
    for (int ago = 0; ago < recent_days; ++ago) {
        const std::string date = iso_date(today - std::chrono::days{ago});
        const bool is_won = won.dailies.contains(date) || won.best_for_daily(date) != nullptr;
        lines.push_back({tick_if(is_won, setter),
                         link_to(RunAction{"daily", date}, Message::verbatim(date), setter)});
    }
    return lines;
}

/// The first few solved puzzles, but for lessons, of which the best win `can_improve`.
template <class CanImprove>
Lines to_try_again(const Library& library, const Achievements& won, const Typesetter& setter,
                   CanImprove can_improve) {
    Lines lines;
    for (const Pack& pack : library.packs) {
        for (const Puzzle& puzzle : pack.puzzles) {
            const Best* const best = won.best_for(puzzle);
            if (best == nullptr || lesson_for(puzzle) != nullptr || !can_improve(*best, puzzle))
                continue;
            Message moves = Message{"pane.moves"}.with("count", best->moves);
            if (puzzle.par)
                moves = Message{"page.par"}.with("rest", moves).with("par", *puzzle.par);
            lines.push_back({{"  "},
                             link_to(RunAction{"retry", puzzle.name}, title_of(puzzle), setter),
                             {"  "},
                             setter.say(moves, Style::muted)});
            if (lines.size() == most_to_try_again) return lines;
        }
    }
    return lines;
}

}  // namespace

Lines draw_progress(const Library& library, const Standings& standings, std::chrono::sys_days today,
                    const Typesetter& setter) {
    const Achievements& won = standings.won;
    const auto is_over_par = [](const Best& best, const Puzzle& puzzle) {
        return puzzle.par && best.moves > *puzzle.par;
    };
    const auto had_help = [](const Best& best, const Puzzle&) { return !best.unaided; };
    Page page(Message{"action.progress"}, setter);
    page.add_gap();
    page.add({setter.say(progress_report(library, won, today))});
    add_section(page, "page.packs", pack_lines(library, won, setter), setter);
    add_section(page, "page.dailies", daily_lines(won, today, setter), setter);
    add_section(page, "page.for-par", to_try_again(library, won, setter, is_over_par), setter);
    add_section(page, "page.without-help", to_try_again(library, won, setter, had_help), setter);
    return std::move(page).lines();
}

}  // namespace pegd
