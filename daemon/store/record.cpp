#include "daemon/store/record.hpp"

#include <nlohmann/json.hpp>

#include "core/board/refusal.hpp"
#include "core/puzzles/grade.hpp"
#include "core/puzzles/share_code.hpp"
#include "core/words/strings.hpp"

namespace pegd {
namespace {

using rpc::Field;
using rpc::Json;

constexpr Field::Range any_id{0, 1'000'000'000};
constexpr Field::Range before_year_9999{0, 253'370'000'000};

/// Fields that are empty, zero or false are left out, and are read back with those values.
template <class T>
void put_unless_empty(Json& object, const char* name, T value) {
    if (value != T{}) object[name] = std::move(value);
}

std::string text_or_empty(const Field& field) {
    return field.is_present() ? field.string() : "";
}

std::int64_t count_or_zero(const Field& field) {
    return field.is_present() ? field.integer(Field::any_count) : 0;
}

Json variation_json(const Variation& variation) {
    Json json;
    json["id"] = variation.id;
    json["jumps"] = names_of(variation.jumps);
    put_unless_empty(json, "name", variation.name);
    put_unless_empty(json, "lastPlayed", variation.last_played);
    return json;
}

std::vector<Jump> read_stored_line(const Field& json, Position position) {
    std::vector<Jump> line;
    for (const std::string_view name : split(json.string(), ' ')) {
        const std::size_t dash = name.find('-');
        const Jump jump = position.checked_jump(hole_named(name.substr(0, dash)),
                                                hole_named(name.substr(dash + 1)));
        position = position.after(line.emplace_back(jump));
    }
    return line;
}

Variation read_variation(const Field& json, const Position& start, Field::Range ids) {
    return {.id = static_cast<int>(json["id"].integer(ids)),
            .jumps = read_stored_line(json["jumps"], start),
            .name = text_or_empty(json["name"]),
            .last_played = count_or_zero(json["lastPlayed"])};
}

Json::array_t jump_notes_json(const JumpNotes& notes) {
    Json::array_t list;
    for (const auto& [line, text] : notes) {
        Json& json = list.emplace_back();
        json["jumps"] = names_of(line);
        json["text"] = text;
    }
    return list;
}

JumpNotes read_jump_notes(const Field& list, const Position& start) {
    JumpNotes notes;
    for (const Field& json : list.items())
        notes[read_stored_line(json["jumps"], start)] = json["text"].string();
    return notes;
}

Variations read_variations(const Field& json, const Position& start) {
    Variations variations;
    variations.last_id = json["lastId"].integer_or(0, any_id);
    for (const Field& each : json["variations"].items()) {
        const int least = variations.all.empty() ? 1 : variations.all.back().id + 1;
        variations.all.push_back(read_variation(each, start, {least, variations.last_id}));
    }
    if (!variations.all.empty())
        variations.current = variations.at(json["current"].integer_or(0, any_id)).id;
    for (const Field& each : json["dropped"].items()) {
        variations.dropped.push_back(
            {read_variation(each, start, {1, variations.last_id}), each["crowdedOut"].is_true()});
    }
    variations.notes = read_jump_notes(json["jumpNotes"], start);
    return variations;
}

Json::array_t notes_json(const Notes& notes) {
    Json::array_t list;
    for (const auto& [hole, note] : notes) {
        Json& json = list.emplace_back();
        json["hole"] = hole.name();
        put_unless_empty(json, "mark", note.mark);
        put_unless_empty(json, "text", note.text);
        put_unless_empty(json, "color", name_of(note.color));
    }
    return list;
}

Notes read_notes(const Field& list, const Position& start) {
    Notes notes;
    Game checker(Puzzle{start});
    for (const Field& json : list.items()) {
        const Hole hole = hole_named(json["hole"].string());
        const auto color = color_named(text_or_empty(json["color"]));
        if (!color) json["color"].reject("a colour");
        checker.set_note(hole, {text_or_empty(json["mark"]), text_or_empty(json["text"]), *color});
        notes[hole] = checker.note_at(hole);
    }
    return notes;
}

NoteHistory read_note_history(const Field& json, const Position& start) {
    NoteHistory history;
    for (const Field& each : json["noteChanges"].items()) {
        history.changes.push_back({read_notes(each["before"], start),
                                   read_notes(each["after"], start),
                                   read_jump_notes(each["jumpsBefore"], start),
                                   read_jump_notes(each["jumpsAfter"], start)});
    }
    history.applied = json["applied"].integer_or(0, {0, std::ssize(history.changes)});
    return history;
}

Game read_game_in(const Field& json) {
    const Puzzle puzzle = read_puzzle(json["puzzle"]);
    Game game(puzzle, read_variations(json, puzzle.start));
    const Variations& variations = game.variations();
    std::vector<Jump> line;
    if (!variations.all.empty()) line = variations.at(variations.current).jumps;
    const int played = json["played"].integer_or(0, {0, std::ssize(line)});
    line.resize(played + json["undone"].integer_or(0, {0, std::ssize(line) - played}));
    game.follow(std::move(line), played);
    for (const auto& [hole, note] : read_notes(json["notes"], puzzle.start))
        game.set_note(hole, note);
    return game;
}

}  // namespace

Json puzzle_json(const Puzzle& puzzle) {
    Json json;
    json["code"] = share_code(puzzle.start);
    put_unless_empty(json, "title", puzzle.title);
    put_unless_empty(json, "name", puzzle.name);
    put_unless_empty(json, "date", puzzle.date);
    put_unless_empty(json, "author", puzzle.credits.author);
    put_unless_empty(json, "source", puzzle.credits.source);
    put_unless_empty(json, "comments", puzzle.credits.comments);
    put_unless_empty(json, "description", puzzle.credits.description);
    if (puzzle.difficulty) json["difficulty"] = *puzzle.difficulty;
    if (puzzle.par) json["par"] = *puzzle.par;
    return json;
}

Puzzle read_puzzle(const Field& json) {
    return {
        .start = read_share_code(json["code"].string()),
        .title = text_or_empty(json["title"]),
        .name = text_or_empty(json["name"]),
        .date = text_or_empty(json["date"]),
        .difficulty = json["difficulty"].optional(&Field::integer, Field::Range{easiest, hardest}),
        .par = json["par"].optional(&Field::integer, Field::Range{0, max_holes}),
        .credits = {text_or_empty(json["author"]), text_or_empty(json["source"]),
                    text_or_empty(json["comments"]), text_or_empty(json["description"])}};
}

Json record_json(const GameRecord& record) {
    const Game& game = record.game;
    const Variations& variations = game.variations();
    Json json;
    json["puzzle"] = puzzle_json(game.puzzle());
    for (const Variation& each : variations.all) json["variations"].push_back(variation_json(each));
    for (const auto& [variation, was_crowded_out] : variations.dropped) {
        put_unless_empty(json["dropped"].emplace_back(variation_json(variation)), "crowdedOut",
                         was_crowded_out);
    }
    put_unless_empty(json, "current", variations.current);
    put_unless_empty(json, "lastId", variations.last_id);
    put_unless_empty(json, "played", game.history().size());
    put_unless_empty(json, "undone", game.undone().size());

    put_unless_empty(json, "notes", notes_json(game.notes()));
    put_unless_empty(json, "jumpNotes", jump_notes_json(game.jump_notes()));
    for (const auto& [before, after, jumps_before, jumps_after] : record.note_history.changes) {
        Json& change = json["noteChanges"].emplace_back();
        change["before"] = notes_json(before);
        change["after"] = notes_json(after);
        put_unless_empty(change, "jumpsBefore", jump_notes_json(jumps_before));
        put_unless_empty(change, "jumpsAfter", jump_notes_json(jumps_after));
    }
    put_unless_empty(json, "applied", record.note_history.applied);

    put_unless_empty(json, "revision", record.revision);
    put_unless_empty(json, "aided", record.aided);
    put_unless_empty(json, "playedAt", record.played_at);
    put_unless_empty(json, "origin", record.origin);
    put_unless_empty(json, "unlisted", record.is_unlisted);
    put_unless_empty(json, "freshStart", record.is_fresh_start);
    put_unless_empty(json, "lineage", record.lineage.text());
    return json;
}

GameRecord read_record(const Field& json) {
    Game game = read_game_in(json);
    NoteHistory note_history = read_note_history(json, game.puzzle().start);
    return {.game = std::move(game),
            .revision = count_or_zero(json["revision"]),
            .aided = json["aided"].is_true(),
            .played_at = json["playedAt"].optional(&Field::integer, before_year_9999).value_or(0),
            .note_history = std::move(note_history),
            .origin = text_or_empty(json["origin"]),
            .is_unlisted = json["unlisted"].is_true(),
            .is_fresh_start = json["freshStart"].is_true(),
            .lineage = Lineage::parse(text_or_empty(json["lineage"]))};
}

}  // namespace pegd
