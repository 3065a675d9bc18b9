#include "daemon/view/resume_token.hpp"

#include "core/puzzles/share_code.hpp"
#include "core/words/unicode.hpp"
#include "daemon/store/migrations/format_1.hpp"
#include "daemon/wire/params.hpp"
#include "daemon/wire/values.hpp"

namespace pegd {
namespace {

using rpc::Field;
using rpc::Json;

/// VS Code keeps a token between sessions, so it may be an earlier release's.
GameRecord record_in(const Field& json) {
    return migrations::is_format_1_game(json) ? migrations::read_format_1_game(json)
                                              : read_record(json);
}

Json prompt_json(const Prompt& prompt) {
    Json json{{"action", prompt.action},       {"game", prompt.game},
              {"holes", prompt.holes},         {"line", prompt.line},
              {"variation", prompt.variation}, {"signs", to_utf8(prompt.signs.characters)}};
    wire::put(json, "seen", prompt.seen);
    return json;
}

std::vector<Jump> read_ends(const Field& list) {
    std::vector<Jump> line;
    for (const Field& jump : list.items())
        line.push_back(Jump::between(wire::read_hole(jump["from"]), wire::read_hole(jump["to"])));
    return line;
}

HoleSet read_holes(const Field& list) {
    HoleSet holes;
    for (const Field& hole : list.items()) holes.insert(wire::read_hole(hole));
    return holes;
}

Prompt read_prompt(const Field& json) {
    return {.action = json["action"].string(),
            .game = json["game"].string(),
            .holes = read_holes(json["holes"]),
            .line = read_ends(json["line"]),
            .variation = json["variation"].integer_or(0, {0, std::numeric_limits<int>::max()}),
            .seen = json["seen"].optional(&Field::string),
            .signs = {to_code_points(json["signs"].string())}};
}

/// A hint that shows a win is checked by playing it. Any other is searched for again.
void resume_hint(const Field& hint, const OpenGame& open, Views& views, Coach& coach) {
    const bool gentle = hint["gentle"].boolean();
    const int followed = hint["followed"].integer_or(0, {0, std::ssize(open.game().history())});
    Game game = open.game();
    if (followed > 0) game.undo(followed);
    const Game when_given = game;
    const std::vector<Jump> line = read_ends(hint["line"]);
    for (const Jump jump : line) game.jump(jump.from, jump.to);

    const auto win = game.history().last(line.size());
    if (!game.position().is_won()) {
        const auto unheard = std::make_shared<rpc::Reply>(std::nullopt, [](const auto&) {});
        coach.hint(open, Aim::win, gentle, {unheard, Catalogue::english()},
                   [](const ShownHint&) {});
    } else if (std::ssize(win) >= followed &&
               std::ranges::equal(win.first(followed), open.game().history().last(followed))) {
        views.show_hint(open, {hint_to_win(when_given, {win.begin(), win.end()}), gentle,
                               static_cast<std::size_t>(followed)});
    }
}

}  // namespace

std::string resume_token(const OpenGame& open, Views& views) {
    const View& view = views.of(open);
    Json token{{"game", open.id},
               {"pegs", share_code(open.game().position())},
               {"mark", views.mark},
               {"cursor", views.cursor(open)},
               {"verdict", views.aids().verdict},
               {"safeLandings", views.aids().safe_landings},
               {"tried", views.aids().tried}};
    wire::put(token, "selected", view.selected);
    if (const auto& shown = view.hint) {
        token["hint"] = {
            {"gentle", shown->gentle}, {"followed", shown->followed}, {"line", shown->hint.line}};
    }
    if (views.prompt) token["prompt"] = prompt_json(*views.prompt);
    if (open.saved_puzzle) token["shownAs"] = puzzle_json(open.game().puzzle());
    // A change that is on its way to the store has not been acknowledged, and would swell every
    // drawing.
    if (open.unsaved || (open.is_ahead_of_store() && open.queued_as == 0)) {
        token["record"] = record_json(open.record_to_save());
        if (open.stored) token["stored"] = record_json(*open.stored);
    }
    return rpc::to_text(token);
}

void resume_view(const std::string& token, Games& games, Views& views, Coach& coach) {
    const Json json = rpc::parse({token});
    const Field saved(json);
    views.prompt = saved["prompt"].optional(read_prompt);
    if (saved["mark"].is_present()) views.mark = saved["mark"].string();
    const std::string& id = saved["game"].string();
    OpenGame& open = saved["record"].is_present()
                         ? games.recover({.id = id,
                                          .record = record_in(saved["record"]),
                                          .stored = saved["stored"].optional(record_in)})
                         : games.open(id);
    if (auto shown = saved["shownAs"].optional(read_puzzle);
        shown && shown->start == open.game().puzzle().start) {
        open.show_as(std::move(*shown));
        views.follow_opening(open);
    }
    views.set_aids(
        {saved["verdict"].boolean(), saved["safeLandings"].boolean(), saved["tried"].boolean()});
    views.move_cursor(open, wire::read_hole(saved["cursor"]));
    // The pick and the hint were for a position that another editor may have left since. An
    // earlier release's token gives the revision in place of the pegs.
    const auto pegs = saved["pegs"].optional(&Field::string);
    if (pegs ? pegs != share_code(open.game().position())
             : wire::read_revision(saved) != open.record.revision)
        return;
    views.drop_pick(open);
    if (const auto picked = saved["selected"].optional(wire::read_hole)) views.tap(open, *picked);
    if (!saved["hint"].is_present()) return;
    // The last daemon may have ended before it saved that the game has had help.
    if (!open.game().position().is_won()) games.mark_aided(open);
    resume_hint(saved["hint"], open, views, coach);
}

}  // namespace pegd
