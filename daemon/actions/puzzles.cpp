// Reaching a puzzle, which gives its game as it was left, and sharing it.

#include <random>

#include "core/puzzles/grade.hpp"
#include "core/puzzles/library.hpp"
#include "core/puzzles/share_code.hpp"
#include "core/puzzles/tally.hpp"
#include "core/text/decoding.hpp"
#include "core/text/puzzle_text.hpp"
#include "core/text/scanning.hpp"
#include "core/text/sections.hpp"
#include "core/view/pages.hpp"
#include "core/words/unicode.hpp"
#include "daemon/actions/table.hpp"
#include "daemon/os/system.hpp"

namespace pegd::actions {
namespace {

/// Each item brings its puzzle's text, so it does not matter if the file changes meanwhile.
std::optional<Choose> choice_within(std::string_view bytes) {
    const std::string whole = text::decode(bytes);
    const auto [sections, credits] = text::split_sections(whole);
    if (sections.size() == 1) return std::nullopt;
    Choose list{Message{"ask.which-puzzle"}, "playFile"};
    for (const text::Section& section : sections) {
        const Message line = Message{"list.line"}.with("line", section.line);
        const Message title = Message::verbatim(harmless(section.title));
        list.items.push_back(
            {section.title.empty() ? line : title, section.alone(credits), {line}});
    }
    return list;
}

Outcome start(Player& p, const Source& source) {
    const Source meant = p.sources.interpreted(source);
    if (meant.kind == Source::Kind::text) {
        if (const auto choice = choice_within(meant.value)) return effect(*choice);
    }
    Paragraph warnings;
    OpenGame& open = p.sources.resume(p.games, meant, warnings);
    open.warn(warnings);
    return warnings.empty() ? done() : effect(Tell{warnings, true});
}

Outcome start_typed(Player& p) {
    if (!p.argument) return effect(Ask{Message{"ask.new"}, "new"});
    if (!p.typed().empty()) return start(p, {Source::Kind::typed, *p.argument, p.folder});
    p.games.resume(p.sources.next_unsolved());
    return done();
}

std::vector<std::string> puzzle_names(const Game& /*game*/, GradedLibrary& library) {
    std::vector<std::string> names;
    for (const Pack& pack : library.current().packs) {
        for (const Puzzle& puzzle : pack.puzzles) names.push_back(puzzle.name);
    }
    return names;
}

Outcome start_next(Player& p) {
    const OpenGame* const open = p.games.peek();
    p.games.resume(p.sources.next_unsolved(open ? &open->game().puzzle() : nullptr));
    return done();
}

Outcome start_daily(Player& p) {
    return start(p, {Source::Kind::daily, p.typed().empty() ? "today" : std::string(p.typed())});
}

Outcome start_random(Player& p) {
    if (!p.argument) {
        Choose levels{Message{"action.random"}, "random"};
        for (int level = easiest; level <= hardest; ++level) {
            levels.items.push_back(
                {Message{"ask.level"}.with("level", level), std::to_string(level)});
        }
        return effect(levels);
    }
    std::string_view rest = p.typed().empty() ? "2" : p.typed();
    const std::string_view level = text::take_word(rest);
    if (level.size() != 1 || !holds_only(level, "0123456789")) {
        throw BadPuzzle(Message{"generator.bad-difficulty"}.with("difficulty", excerpt(level)));
    }
    const std::string seed(rest.empty() ? std::to_string(std::random_device()()) : trim(rest));
    return start(p, {.kind = Source::Kind::seed, .value = seed, .difficulty = level.front() - '0'});
}

Outcome start_file(Player& p) {
    if (!p.argument) throw Refusal(Message{"told.no-file"});
    return start(p, {Source::Kind::text, *p.argument});
}

Outcome choose_puzzle(Player& p) {
    if (!p.typed().empty()) return start(p, {Source::Kind::name, *p.argument});
    const Standings standings = p.games.standings();
    const OpenGame* const open = p.games.peek();
    Choose list{Message{"action.puzzles"}, "puzzles"};
    const Library& library = p.library.graded();
    for (const Pack& pack : library.packs) {
        for (const Puzzle& puzzle : pack.puzzles) {
            const bool solved = standings.won.best_for(puzzle) != nullptr;
            std::vector details = standings.words_for(puzzle);
            details.insert(details.begin(), {pack.title, summary_of(puzzle)});
            details.push_back(Message::verbatim(puzzle.name));
            list.items.push_back({title_of(puzzle), puzzle.name, details, pack.title, solved,
                                  open != nullptr && open->game().puzzle().name == puzzle.name});
        }
    }
    if (library.problems.empty()) return effect(list);
    return Effects{Tell{{library.problems.front()}, true}, list};
}

Outcome show_library(Player& p) {
    return effect(ShowPage{draw_puzzles(p.library.graded(), p.games.standings(), p.page_setter()),
                           "library"});
}

Outcome show_tutorial(Player& p) {
    return effect(ShowPage{draw_lessons(p.games.standings(), p.page_setter()), "tutorial"});
}

Outcome show_progress(Player& p) {
    const Standings standings = p.games.standings();
    return effect(ShowPage{
        draw_progress(p.library.graded(), standings, os::today(), p.page_setter()), "progress"});
}

Outcome retry(Player& p) {
    p.games.resume(p.sources.game_of({Source::Kind::name, std::string(p.typed())}));
    return start_afresh(p);
}

/// It gives away no jump, nor the board.
Outcome share_result(Player& p) {
    const Scene scene = p.views.scene(p.open());
    const DailyWin& win = scene.daily_win.value();
    Paragraph line{Message{"share.daily"}
                       .with("date", win.date)
                       .with("moves", Message{"pane.moves"}.with("count", win.moves))
                       .with("par", scene.game.puzzle().par.value_or(0))};
    if (win.aided) line.emplace_back("share.aided");
    if (win.streak > 0) line.push_back(Message{"progress.streak"}.with("count", win.streak));
    const std::string text = p.search.words.say(line);
    return Effects{Copy{text}, Tell{{Message{"told.copied-line"}.with("line", text)}}};
}

Outcome share(Player& p) {
    const std::string code = share_code(p.open().game().puzzle().start);
    return Effects{Copy{code}, Tell{{Message{"told.copied"}.with("code", code)}}};
}

Outcome export_game(Player& p) {
    const Game& game = p.open().game();
    const Puzzle& puzzle = game.puzzle();
    const std::string stem = !puzzle.name.empty()   ? puzzle.name.substr(puzzle.name.find('/') + 1)
                             : !puzzle.date.empty() ? "daily-" + puzzle.date
                                                    : "puzzle";
    return effect(OpenDocument{write_game(game), stem + ".peg"});
}

}  // namespace

std::vector<Action> puzzle_actions() {
    return {
        {.id = "next",
         .summary = "The next unsolved puzzle",
         .keys = {"gn", "n"},
         .menu = "more",
         .needs_game = false,
         .run = start_next},
        {.id = "library",
         .summary = "All the puzzles, as a page",
         .keys = {"p"},
         .takes_keys = true,
         .needs_game = false,
         .run = show_library},
        {.id = "puzzles",
         .summary = "All the puzzles, in a picker",
         .keys = {"gp", "p"},
         .argument = {"[NAME]", puzzle_names},
         .menu = "toolbar",
         .icon = "list-unordered",
         .palette = "always",
         .takes_keys = true,
         .needs_game = false,
         .run = choose_puzzle},
        {.id = "daily",
         .summary = "Today's puzzle, or that of 2026-12-25",
         .keys = {"D", "shift+d"},
         .argument = {"[DATE]"},
         .menu = "more",
         .palette = "always",
         .needs_game = false,
         .run = start_daily},
        {.id = "random",
         .summary = "A generated puzzle; levels are 1 to 5",
         .argument = {"[LEVEL] [SEED]"},
         .menu = "more",
         .palette = "always",
         .takes_keys = true,
         .needs_game = false,
         .run = start_random},
        {.id = "new",
         .summary = "Open a name, a title, a share code, a date, a file or text such as "
                    "`o../.oo/.o*`; by default the first unsolved puzzle",
         .argument = {"[PUZZLE]", puzzle_names},
         .menu = "more",
         .palette = "always",
         .takes_keys = true,
         .needs_game = false,
         .run = start_typed},
        {.id = "playFile",
         .summary = "Play the text in the editor, saved or not",
         .name = "play",
         .argument = {.usage = "FILE", .is_file = true},
         .icon = "play",
         .needs_game = false,
         .run = start_file},
        {.id = "tutorial",
         .summary = "The lessons",
         .keys = {"gi"},
         .menu = "more",
         .palette = "always",
         .takes_keys = true,
         .needs_game = false,
         .run = show_tutorial},
        {.id = "progress",
         .summary = "What you have solved, and what to try again",
         .keys = {"P", "shift+p"},
         .menu = "more",
         .takes_keys = true,
         .needs_game = false,
         .run = show_progress},
        {.id = "share",
         .summary = "Copy the puzzle's share code",
         .keys = {"gs"},
         .menu = "more",
         .anywhere = true,
         .run = share},
        {.id = "shareResult",
         .summary = "Copy a line on your win of a daily puzzle",
         .keys = {"S", "shift+s"},
         .applies = {is_won_daily, "told.no-result"},
         .menu = "more",
         .run = share_result},
        {.id = "export",
         .summary = "The game as puzzle text, in a new buffer",
         .keys = {"gy"},
         .menu = "more",
         .anywhere = true,
         .takes_keys = true,
         .run = export_game},

        {.id = "retry",
         .summary = "Start a fresh game of a puzzle",
         .argument = {"NAME"},
         .internal = true,
         .needs_game = false,
         .run = retry},
    };
}

}  // namespace pegd::actions
