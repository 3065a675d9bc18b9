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
#include "core/words/dates.hpp"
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
        const Message title = Message::verbatim(sanitize_for_display(section.title));
        list.items.push_back(
            {section.title.empty() ? line : title, section.alone(credits), {line}});
    }
    return list;
}

/// Takes options such as "--empty d1" off the end of the argument.
Variant take_variant(ActionContext& context) {
    Variant variant;
    if (context.argument) variant.take_options_from(*context.argument);
    return variant;
}

Outcome start(ActionContext& context, const Source& source) {
    const Source meant = context.sources.interpreted(source);
    if (meant.kind == Source::Kind::text) {
        if (const auto choice = choice_within(meant.value)) {
            if (meant.variant.changes_anything()) throw Refusal(Message{"told.variant-of-many"});
            context.sources.remember_file(meant.value);
            return effect(*choice);
        }
    }
    Paragraph warnings;
    OpenGame& open = context.sources.resume(context.games, meant, warnings);
    open.warn(warnings);
    return warnings.empty() ? done() : effect(Tell{warnings, true});
}

Outcome start_typed(ActionContext& context) {
    if (!context.argument) return effect(Ask{Message{"ask.new"}, "new"});
    const Variant variant = take_variant(context);
    if (!context.typed().empty())
        return start(context, {.kind = Source::Kind::typed,
                               .value = *context.argument,
                               .folder = context.folder,
                               .variant = variant});
    if (variant.changes_anything()) {
        const Position& start_now = context.open().game().puzzle().start;
        return start(
            context,
            {.kind = Source::Kind::code, .value = share_code(start_now), .variant = variant});
    }
    context.games.resume(context.sources.next_unsolved());
    return done();
}

constexpr Condition is_classic{
    [](const Scene& s) {
        const Position& start = s.game.puzzle().start;
        const HoleSet all_but_one = start.holes - HoleSet{start.holes.front()};
        return classic_board_of(start.with_goal({}).with_pegs(all_but_one)) != nullptr;
    },
    "told.not-classic"};

Outcome start_from_hole(ActionContext& context) {
    return start(context, {.kind = Source::Kind::code,
                           .value = share_code(context.open().game().puzzle().start),
                           .variant = {.empty = context.hole().name()}});
}

std::vector<std::string> puzzle_names(const Game* /*game*/, GradedLibrary& library) {
    std::vector<std::string> names;
    for (const Pack& pack : library.current().packs) {
        for (const Puzzle& puzzle : pack.puzzles) names.push_back(puzzle.name);
    }
    return names;
}

std::vector<std::string> pack_ids(const Game* /*game*/, GradedLibrary& library) {
    std::vector<std::string> ids;
    for (const Pack& pack : library.current().packs) ids.push_back(pack.id);
    return ids;
}

/// The built-in packs lead from one to the next. After any other, the player chooses.
Outcome start_next(ActionContext& context) {
    const OpenGame* const open = context.games.peek();
    const Puzzle* const last = open != nullptr ? &open->game().puzzle() : nullptr;
    const Pack* const pack = last != nullptr ? context.sources.pack_with(*last) : nullptr;
    Effects effects;
    if (pack != nullptr) {
        const Tally tally = Tally().add(pack->puzzles, context.games.wins().at_hand());
        if (tally.solved == tally.total)
            effects.emplace_back(Tell{{Message{"told.pack-finished"}.with("pack", pack->title)}});
    }
    if (effects.empty() || pack_of(*last, built_in_library()) != nullptr) {
        context.games.resume(context.sources.next_unsolved(last));
        return effects;
    }
    context.pages.draw(PageName::packs, "", std::nullopt, context.page_setter(), context.search,
                       [finished = effects.front(), answer = context.answer](DrawnPage page) {
                           answer({finished, ShowPage{std::move(page), "library"}});
                       });
    return later;
}

Outcome start_daily(ActionContext& context) {
    const Variant variant = take_variant(context);
    const std::string date(context.typed().empty() ? "today" : context.typed());
    return start(context, {.kind = Source::Kind::daily, .value = date, .variant = variant});
}

Outcome start_random(ActionContext& context) {
    if (!context.argument) {
        Choose levels{Message{"action.random"}, "random"};
        for (int level = easiest; level <= hardest; ++level) {
            levels.items.push_back(
                {Message{"ask.level"}.with("level", level), std::to_string(level)});
        }
        return effect(levels);
    }
    const Variant variant = take_variant(context);
    std::string_view rest = context.typed().empty() ? "2" : context.typed();
    const std::string_view level = text::take_word(rest);
    if (level.size() != 1 || !holds_only(level, "0123456789")) {
        throw BadPuzzle(Message{"generator.bad-difficulty"}.with("difficulty", excerpt(level)));
    }
    const std::string seed(rest.empty() ? std::to_string(std::random_device()())
                                        : trim_ascii_space(rest));
    return start(context, {.kind = Source::Kind::seed,
                           .value = seed,
                           .difficulty = level.front() - '0',
                           .variant = variant});
}

Outcome start_file(ActionContext& context) {
    if (!context.argument) throw Refusal(Message{"told.no-file"});
    return start(context, {Source::Kind::text, *context.argument});
}

Effects list_to_search(const Library& library, const Standings& standings, const OpenGame* open) {
    Choose list{Message{"action.puzzles"}, "puzzles"};
    const std::string today = iso_date(os::today());
    list.items.push_back({.label = Message{"title.of.daily"}.with("date", today),
                          .argument = "today",
                          .details = {Message{"page.today"}},
                          .group = Message{"page.today"},
                          .checked = standings.won.best_for_daily(today) != nullptr,
                          .is_current = open != nullptr && open->game().puzzle().date == today});
    for (const Pack& pack : library.packs) {
        for (const Puzzle& puzzle : pack.puzzles) {
            const bool solved = standings.won.best_for(puzzle) != nullptr;
            std::vector details = standings.words_for(puzzle);
            details.insert(details.begin(), {pack.title, summary_of(puzzle)});
            if (const auto names = other_names_of(puzzle)) details.push_back(*names);
            details.push_back(Message::verbatim(puzzle.name));
            list.items.push_back({title_of(puzzle), puzzle.name, details, pack.title, solved,
                                  open != nullptr && open->game().puzzle().name == puzzle.name});
        }
    }
    if (library.problems.empty()) return {list};
    return {Tell{{library.problems.front()}, true}, list};
}

Outcome choose_puzzle(ActionContext& context) {
    if (context.typed() == "today" || context.typed().starts_with("today --"))
        return start_daily(context);
    if (!context.typed().empty()) {
        const Variant variant = take_variant(context);
        return start(context,
                     {.kind = Source::Kind::name, .value = *context.argument, .variant = variant});
    }
    context.pages.with_standings(context.search,
                                 [&games = context.games, answer = context.answer](
                                     const Library& library, const Standings& standings) {
                                     answer(list_to_search(library, standings, games.peek()));
                                 });
    return later;
}

Outcome open_packs_folder(ActionContext& context) {
    const std::string path = context.library.folder().string();
    return Effects{Tell{{Message{"told.packs-folder"}.with("path", path)}}, OpenFolder{path}};
}

Outcome retry(ActionContext& context) {
    context.games.resume(
        context.sources.game_of({Source::Kind::name, std::string(context.typed())}));
    return start_afresh(context);
}

/// It gives away no jump, nor the board.
Outcome share_result(ActionContext& context) {
    const Scene scene = context.views.scene(context.open());
    const DailyWin& win = scene.daily_win.value();
    Paragraph line{Message{"share.daily"}
                       .with("date", win.date)
                       .with("moves", Message{"pane.moves"}.with("count", win.moves))
                       .with("par", scene.game.puzzle().par.value_or(0))};
    if (win.aided) line.emplace_back("share.aided");
    if (win.streak > 0) line.push_back(Message{"progress.streak"}.with("count", win.streak));
    const std::string text = context.search.words.say(line);
    return Effects{Copy{text}, Tell{{Message{"told.copied-line"}.with("line", text)}}};
}

Outcome share(ActionContext& context) {
    const std::string code = share_code(context.open().game().puzzle().start);
    return Effects{Copy{code}, Tell{{Message{"told.copied"}.with("code", code)}}};
}

Outcome export_game(ActionContext& context) {
    const Game& game = context.open().game();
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
         .summary = "Show the packs of puzzles, or the puzzles of one pack",
         .keys = {"p", "shift+a"},
         .argument = {"[PACK]", pack_ids},
         .menu = "toolbar",
         .icon = "library",
         .palette = "always",
         .takes_keys = true,
         .needs_game = false,
         .run = show_page(PageName::packs, "library")},
        {.id = "puzzles",
         .summary = "Search all the puzzles, and today's",
         .keys = {"gp", "p"},
         .argument = {"[NAME]", puzzle_names},
         .menu = "more",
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
         .summary = "Open a puzzle by its name, title, share code, date, file or text; `--empty`, "
                    "`--target` and `--after` change it",
         .argument = {"[PUZZLE]", puzzle_names},
         .menu = "more",
         .palette = "always",
         .takes_keys = true,
         .needs_game = false,
         .run = start_typed},
        {.id = "startFrom",
         .summary = "Play this classic board with this hole empty at the start, to finish anywhere",
         .keys = {"ge", "shift+e"},
         .argument = {"[HOLE]"},
         .applies = is_classic,
         .menu = "hole",
         .run = start_from_hole},
        {.id = "playFile",
         .summary = "Play the text in the editor, saved or not",
         .name = "play",
         .argument = {.usage = "FILE", .is_file = true},
         .icon = "play",
         .takes_keys = true,
         .needs_game = false,
         .run = start_file},
        {.id = "tutorial",
         .summary = "The lessons",
         .keys = {"gi"},
         .menu = "more",
         .palette = "always",
         .takes_keys = true,
         .needs_game = false,
         .run = show_page(PageName::lessons, "tutorial")},
        {.id = "progress",
         .summary = "What you have solved, and what to try again",
         .keys = {"P", "shift+p"},
         .menu = "more",
         .takes_keys = true,
         .needs_game = false,
         .run = show_page(PageName::progress, "progress")},
        {.id = "packsFolder",
         .summary = "Open the folder for your own packs of puzzles",
         .menu = "more",
         .palette = "always",
         .anywhere = true,
         .takes_keys = true,
         .needs_game = false,
         .run = open_packs_folder},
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
