// A game of format 1. Its text is read strictly, as the standard form and nothing else, so that no
// change to the tolerant readers can change what it means.

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/puzzles/share_code.hpp"
#include "core/text/fault.hpp"
#include "core/text/headers.hpp"
#include "core/words/strings.hpp"
#include "daemon/store/migrations/format_1.hpp"
#include "protocol/message.hpp"

namespace pegd::migrations {
namespace {

using rpc::Field;
using rpc::Json;

void require_standard(bool holds, std::string_view line) {
    if (!holds) throw TextFault::quoting("text.not-standard", line);
}

void add_standard_row(Position& position, int row, std::string_view line) {
    int column = 0;
    for (const std::string_view cell : split(line, ' ')) {
        const auto hole = Hole::at(row, column++);
        require_standard(hole && cell.size() == 1 && holds_only(cell, "-.o*@"), line);
        if (cell != "-") position.holes.insert(*hole);
        if (holds_only(cell, "o@")) position.pegs.insert(*hole);
        if (holds_only(cell, "*@")) position.goal = Goal(position.goal.diamonds() | HoleSet{*hole});
    }
}

Game read_standard_form(std::string_view text) {
    require_standard(text.ends_with('\n') && is_utf8(text), text);
    // The last of them is empty, and no rule below takes it.
    const std::vector<std::string_view> lines = split(text, '\n');
    auto line = lines.begin();
    const auto take = [&](std::string_view key) {
        return line->starts_with(key) ? std::optional((line++)->substr(key.size())) : std::nullopt;
    };

    Puzzle puzzle{.title = text::read_title(take("title: ").value_or(""))};
    if (const auto grid = take("grid: ")) puzzle.start.lattice = text::read_grid(*grid);
    for (int row = 0; !line->empty() && !holds_any(*line, ":"); ++row) {
        add_standard_row(puzzle.start, row, *line++);
    }
    require_standard(puzzle.start.is_well_formed(), text);

    Game game(std::move(puzzle));
    text::read_jumps(take("jumps: ").value_or(""), game);
    while (const auto note = take("note: ")) text::read_note(*note, game);
    require_standard(line + 1 == lines.end(), *line);
    return game;
}

/// The game with its notes as the history expects them to be.
Game as_expected_by(const NoteHistory& history, Game game) {
    const auto expect = [&](const Notes& changed) {
        for (const auto& [hole, note] : changed) game.set_note(hole, note);
    };
    const auto& changes = history.changes;
    for (std::size_t i = changes.size(); i > history.applied; --i) expect(changes[i - 1].before);
    for (std::size_t i = 0; i < history.applied; ++i) expect(changes[i].after);
    return game;
}

/// All but the line and the notes, which are in the text. Most fields have kept their names.
Json in_format_2(const Field& columns, const Puzzle& written) {
    const std::string& details = columns["details"].string();
    Json json = details.empty() ? Json::object() : rpc::parse({details});
    const Field old(json);
    Json puzzle = Json::object();
    for (const char* name : {"author", "source", "comments"}) {
        if (const Field credit = old["credits"][name]; credit.is_present())
            puzzle[name] = credit.json();
    }
    for (const char* name : {"code", "name", "date", "difficulty", "par"}) {
        if (columns[name].is_present()) puzzle[name] = columns[name].json();
    }
    puzzle["title"] = written.title;
    if (!json.is_object()) old.reject("an object");
    if (old["dropped"].is_present()) json["dropped"] = Json::array({json["dropped"]});
    for (const char* name : {"revision", "aided", "playedAt", "origin", "unlisted", "lineage"})
        json[name] = columns[name].json();
    json["puzzle"] = std::move(puzzle);
    return json;
}

}  // namespace

GameRecord read_format_1_game(const Field& columns) {
    const Game written = read_standard_form(columns["text"].string());
    if (share_code(written.puzzle().start) != columns["code"].string())
        throw Refusal(Message{"store.inconsistent"});
    const Json json = in_format_2(columns, written.puzzle());
    GameRecord record = read_record(Field(json));

    // The first release wrote only the text, so that may be ahead of the details. Its line then
    // becomes a variation, and its notes a change that can be undone.
    Game& game = record.game;
    const auto length = std::ssize(written.line());
    game.follow(written.line(), length - columns["undone"].integer({0, length}));
    for (const auto& [hole, note] : written.notes()) game.set_note(hole, note);
    record.note_history.record(as_expected_by(record.note_history, game), game);
    record.is_fresh_start = record.revision > 0 && !record.is_touched();
    return record;
}

}  // namespace pegd::migrations
