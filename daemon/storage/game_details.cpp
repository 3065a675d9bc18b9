#include "daemon/storage/game_details.hpp"

#include <nlohmann/json.hpp>

#include "core/board/refusal.hpp"
#include "core/words/strings.hpp"
#include "protocol/field.hpp"
#include "protocol/message.hpp"

namespace pegd {
namespace {

using rpc::Field;
using rpc::Json;

constexpr Field::Range any_id{0, 1'000'000'000};

Json variation_json(const Variation& variation) {
    return {{"id", variation.id},
            {"jumps", names_of(variation.jumps)},
            {"name", variation.name},
            {"lastPlayed", variation.last_played}};
}

Variation read_variation(const Field& json, Position position) {
    Variation variation{.id = static_cast<int>(json["id"].integer(any_id)),
                        .name = json["name"].string(),
                        .last_played = json["lastPlayed"].integer(Field::any_count)};
    for (const std::string_view name : split(json["jumps"].string(), ' ')) {
        const std::size_t dash = name.find('-');
        const Jump jump = position.checked_jump(hole_named(name.substr(0, dash)),
                                                hole_named(name.substr(dash + 1)));
        position = position.after(variation.jumps.emplace_back(jump));
    }
    return variation;
}

Json notes_json(const Notes& notes) {
    Json list = Json::array();
    for (const auto& [hole, note] : notes) {
        list.push_back({{"hole", hole.name()}, {"mark", note.mark}, {"text", note.text}});
    }
    return list;
}

Notes read_notes(const Field& list, const Position& start) {
    Notes notes;
    Game checker(Puzzle{start});
    for (const Field& json : list.items()) {
        const Hole hole = hole_named(json["hole"].string());
        checker.set_note(hole, json["mark"].string(), json["text"].string());
        notes[hole] = checker.note_at(hole);
    }
    return notes;
}

GameDetails details_in(const Field& json, const Position& start) {
    GameDetails details;
    Variations& variations = details.variations;
    variations.last_id = json["lastId"].integer_or(0, any_id);
    for (const Field& each : json["variations"].items()) {
        const int least = variations.all.empty() ? 1 : variations.all.back().id + 1;
        each["id"].integer({least, variations.last_id});
        variations.all.push_back(read_variation(each, start));
    }
    if (!variations.all.empty()) {
        variations.current = variations.at(json["current"].integer_or(0, any_id)).id;
    }
    variations.dropped = json["dropped"].optional(read_variation, start);

    NoteHistory& history = details.note_history;
    for (const Field& each : json["noteChanges"].items()) {
        history.changes.push_back(
            {read_notes(each["before"], start), read_notes(each["after"], start)});
    }
    history.applied = json["applied"].integer_or(0, {0, std::ssize(history.changes)});
    if (const Field credits = json["credits"]; credits.is_present()) {
        details.credits = {credits["author"].string(), credits["source"].string(),
                           credits["comments"].string()};
    }
    return details;
}

}  // namespace

std::string write_details(const Game& game, const NoteHistory& note_history) {
    const Variations& variations = game.variations();
    Json json{{"current", variations.current},
              {"lastId", variations.last_id},
              {"applied", note_history.applied}};
    for (const Variation& each : variations.all) json["variations"].push_back(variation_json(each));
    if (variations.dropped) json["dropped"] = variation_json(*variations.dropped);
    for (const auto& [before, after] : note_history.changes) {
        json["noteChanges"].push_back(
            {{"before", notes_json(before)}, {"after", notes_json(after)}});
    }
    if (const Credits& credits = game.puzzle().credits; credits != Credits{}) {
        json["credits"] = {
            {"author", credits.author}, {"source", credits.source}, {"comments", credits.comments}};
    }
    return rpc::to_text(json);
}

GameDetails read_details(const std::string& text, const Position& start) {
    if (text.empty()) return {};
    try {
        const Json json = rpc::parse({text});
        return details_in(Field(json), start);
    } catch (const rpc::Error&) {
        throw Refusal(Message{"store.inconsistent"});
    }
}

}  // namespace pegd
