// The pages from which a puzzle is chosen.

#include "core/coach/lessons.hpp"
#include "core/puzzles/library.hpp"
#include "core/view/page.hpp"
#include "core/view/pages.hpp"
#include "core/words/dates.hpp"

namespace pegd {
namespace {

constexpr int recent_days = 7;
constexpr std::size_t most_to_try_again = 10;
constexpr std::string_view classic_pack = "boards";

/// Starts what follows a title in a column, where the text has columns.
void pad_title(Line& line, const Typesetter& setter) {
    constexpr int title_width = 20;
    const int padding = setter.window().wraps_text ? title_width - setter.width_of(line) : 0;
    line.push_back({std::string(std::max(padding, 0) + 2, ' ')});
}

Line puzzle_line(const Puzzle& puzzle, const Standings& standings, bool has_summary,
                 const Typesetter& setter) {
    const Best* const best = standings.won.best_for(puzzle);
    Lines parts{
        {tick_for(best, setter), link_to(StartPuzzle{puzzle.name}, title_of(puzzle), setter)}};
    if (has_summary) {
        pad_title(parts[0], setter);
        parts[0].push_back(setter.say(summary_of(puzzle), Style::muted));
    }
    if (standings.is_at_par(puzzle))
        parts.push_back({setter.say(Message{"list.at-par"}, Style::won)});
    if (best != nullptr && !best->unaided)
        parts.push_back({setter.say(Message{"list.with-help"}, Style::aided)});
    if (const auto pegs = standings.won.fewest_pegs_for(puzzle); pegs && best == nullptr) {
        const Message left = Message{"pane.pegs"}.with("count", *pegs);
        parts.push_back({setter.say(Message{"list.best"}.with("pegs", left), Style::muted)});
    }
    if (standings.is_under_way(puzzle))
        parts.push_back({setter.say(Message{"list.under-way"}, Style::prompt)});
    return setter.joined(parts);
}

void add_puzzles(Page& page, const Pack& pack, const Standings& standings,
                 const Typesetter& setter) {
    for (const Puzzle& puzzle : pack.puzzles)
        page.add_item(puzzle_line(puzzle, standings, true, setter), 4);
}

Line daily_line(const std::string& date, const Message& label, const Achievements& won,
                const Typesetter& setter) {
    // A day that an earlier release counted has no result of its own.
    const Best counted{.unaided = true};
    const Best* const best = won.best_for_daily(date);
    return {tick_for(best == nullptr && won.dailies.contains(date) ? &counted : best, setter),
            link_to(RunAction{"daily", date}, label, setter)};
}

Message count_of(const Tally& tally) {
    Message solved = Message{"page.solved"}.with("solved", tally.solved).with("total", tally.total);
    if (tally.solved == tally.unaided) return solved;
    return Message{"page.with-help"}
        .with("rest", solved)
        .with("aided", tally.solved - tally.unaided);
}

/// A bar, then the count. Any win shows as a cell at least, and only a finished pack fills the bar.
Line progress_line(const Tally& tally, const Typesetter& setter) {
    constexpr int cells = 10;
    const auto cells_for = [&](int won) {
        return won == tally.total
                   ? cells
                   : std::min((won * cells + tally.total - 1) / tally.total, cells - 1);
    };
    const std::array ends{cells_for(tally.unaided), cells_for(tally.solved), cells};
    const std::array styles{Style::bar, Style::aided, Style::track};
    Line bar;
    for (int kind = 0, cell = 0; kind < std::ssize(ends); ++kind) {
        Run& run = bar.emplace_back(Run{"", styles.at(kind)});
        for (; cell < ends.at(kind); ++cell) run.text += setter.glyphs().bar.at(kind);
    }
    bar.insert(bar.end(), {{"  "}, setter.say(count_of(tally), Style::muted)});
    return bar;
}

Line pack_line(const Pack& pack, const Achievements& won, const Typesetter& setter) {
    const Tally tally = Tally().add(pack.puzzles, won);
    const Best whole{.unaided = tally.unaided == tally.total};
    Line line{tick_for(tally.solved == tally.total ? &whole : nullptr, setter),
              link_to(RunAction{"library", pack.id}, pack.title, setter)};
    pad_title(line, setter);
    std::ranges::move(progress_line(tally, setter), std::back_inserter(line));
    return line;
}

void add_problems(Page& page, const Library& library, const Typesetter& setter) {
    if (!library.problems.empty()) page.add_gap();
    for (const Message& problem : library.problems)
        page.add({setter.say(problem, Style::warning)}, 2, "warning");
}

void add_links(Page& page, std::initializer_list<const char*> actions, const Typesetter& setter) {
    Lines links;
    for (const char* const action : actions)
        links.push_back(
            {link_to(RunAction{action}, Message{"action." + std::string(action)}, setter)});
    page.add_gap();
    page.add(setter.joined(links));
}

/// The first few solved puzzles, but for lessons, of which the best win `can_improve`.
void add_to_try_again(Page& page, const char* heading, const Library& library,
                      const Achievements& won, const Typesetter& setter,
                      bool (*can_improve)(const Best&, const Puzzle&)) {
    std::size_t listed = 0;
    for (const Pack& pack : library.packs) {
        for (const Puzzle& puzzle : pack.puzzles) {
            const Best* const best = won.best_for(puzzle);
            if (best == nullptr || lesson_for(puzzle) != nullptr || !can_improve(*best, puzzle))
                continue;
            if (listed++ == 0) page.add_heading(Message{heading});
            Message moves = Message{"pane.moves"}.with("count", best->moves);
            if (puzzle.par)
                moves = Message{"page.par"}.with("rest", moves).with("par", *puzzle.par);
            page.add_item({{"  "},
                           link_to(RunAction{"retry", puzzle.name}, title_of(puzzle), setter),
                           {"  "},
                           setter.say(moves, Style::muted)},
                          4);
            if (listed == most_to_try_again) return;
        }
    }
}

}  // namespace

Lines draw_packs(const Library& library, const Standings& standings, std::chrono::sys_days today,
                 const Typesetter& setter) {
    Page page(Message{"action.library"}, setter);
    const auto add_packs = [&](const char* heading, bool are_lessons) {
        page.add_heading(Message{heading});
        for (const Pack& pack : library.packs) {
            const bool has_lessons = std::ranges::count(lessons(), pack.id, &Lesson::course) > 0;
            if (has_lessons == are_lessons && pack.id != classic_pack)
                page.add_item(pack_line(pack, standings.won, setter), 4, "packs");
        }
    };
    add_problems(page, library, setter);
    add_packs("page.lessons", true);

    const std::string date = iso_date(today);
    page.add_heading(Message{"page.today"});
    Lines daily{
        daily_line(date, Message{"title.of.daily"}.with("date", date), standings.won, setter)};
    if (const int streak = standings.won.streak(today); streak > 0)
        daily.push_back(
            {setter.say(Message{"progress.streak"}.with("count", streak), Style::muted)});
    page.add_item(setter.joined(daily), 4);

    const Pack& classics = *std::ranges::find(library.packs, classic_pack, &Pack::id);
    page.add_heading(classics.title);
    add_puzzles(page, classics, standings, setter);
    page.add({setter.say(Message{"page.any-start"}.with("action", Message{"action.startFrom"}),
                         Style::muted)});
    add_packs("page.more-packs", false);
    add_links(page, {"puzzles", "games", "progress", "packsFolder"}, setter);
    return std::move(page).lines();
}

Lines draw_pack(const Pack& pack, const Standings& standings, const Typesetter& setter) {
    Page page(pack.title, setter);
    page.add(progress_line(Tally().add(pack.puzzles, standings.won), setter), 0, "packs");
    const auto open = std::ranges::find(
        pack.puzzles, nullptr, [&](const Puzzle& each) { return standings.won.best_for(each); });
    Lines links{{link_to(RunAction{"library"}, Message{"action.library"}, setter)}};
    if (open != pack.puzzles.end()) {
        const Message go_on = Message{"page.play"}.with("title", title_of(*open));
        links.insert(links.begin(), {link_to(StartPuzzle{open->name}, go_on, setter)});
    }
    page.add_gap();
    page.add(setter.joined(links));
    page.add_gap();
    add_puzzles(page, pack, standings, setter);
    return std::move(page).lines();
}

Lines draw_puzzles(const Library& library, const Standings& standings, const Typesetter& setter) {
    Page page(Message{"page.all-puzzles"}, setter);
    add_problems(page, library, setter);
    for (const Pack& pack : library.packs) {
        page.add_heading(Message{"page.pack"}
                             .with("pack", pack.title)
                             .with("solved", count_of(Tally().add(pack.puzzles, standings.won))));
        add_puzzles(page, pack, standings, setter);
    }
    return std::move(page).lines();
}

Lines draw_lessons(const Standings& standings, const Typesetter& setter) {
    Page page(Message{"action.tutorial"}, setter);
    for (const Lesson& lesson : lessons()) {
        if (lesson.number == 1 && lesson.course != lessons().front().course)
            page.add_heading(Message{"pack." + lesson.course});
        page.add_gap();
        page.add(puzzle_line(named_puzzle(lesson.puzzle_name), standings, false, setter), 2);
        page.add({{"  "}, setter.say(lesson.text)}, 2);
    }
    add_links(page, {"library"}, setter);
    return std::move(page).lines();
}

Lines draw_progress(const Library& library, const Standings& standings, std::chrono::sys_days today,
                    const Typesetter& setter) {
    const Achievements& won = standings.won;
    Page page(Message{"action.progress"}, setter);
    page.add_gap();
    page.add({setter.say(progress_report(library, won, today))});
    page.add_heading(Message{"action.library"});
    for (const Pack& pack : library.packs) page.add_item(pack_line(pack, won, setter), 4, "packs");
    page.add_heading(Message{"page.dailies"});
    for (int ago = 0; ago < recent_days; ++ago) {
        const std::string date = iso_date(today - std::chrono::days{ago});
        page.add_item(daily_line(date, Message::verbatim(date), won, setter), 4);
    }
    add_to_try_again(page, "page.for-par", library, won, setter,
                     [](const Best& best, const Puzzle& puzzle) {
                         return puzzle.par && best.moves > *puzzle.par;
                     });
    add_to_try_again(page, "page.without-help", library, won, setter,
                     [](const Best& best, const Puzzle&) { return !best.unaided; });
    return std::move(page).lines();
}

}  // namespace pegd
