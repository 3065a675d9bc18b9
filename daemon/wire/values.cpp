#include "daemon/wire/values.hpp"

#include "core/puzzles/library.hpp"
#include "core/puzzles/share_code.hpp"

namespace pegd {

using rpc::Json;

void to_json(Json& json, Hole hole) {
    json = hole.name();
}

void to_json(Json& json, const HoleSet& holes) {
    json = Json::array();
    for (const Hole hole : holes) json.push_back(hole);
}

void to_json(Json& json, const Jump& jump) {
    json["from"] = jump.from;
    json["over"] = jump.over;
    json["to"] = jump.to;
}

void to_json(Json& json, const JudgedJump& judged) {
    json = judged.jump;
    json["verdict"] = judged.verdict;
}

void to_json(Json& json, Verdict verdict) {
    json = verdict == Verdict::winnable ? "winnable"
           : verdict == Verdict::lost   ? "lost"
                                        : "unknown";
}

void to_json(Json& json, Status status) {
    json = status == Status::playing ? "playing" : status == Status::won ? "won" : "stuck";
}

namespace wire {

void put(Json& object, const char* name, const std::string& text) {
    if (!text.empty()) object[name] = text;
}

void put(Json& object, const char* name, const std::optional<Message>& message,
         const Catalogue& words) {
    if (message) object[name] = words.say(*message);
}

void put_warnings(Json& result, const Paragraph& warnings, const Catalogue& words) {
    for (const Message& warning : warnings) result["warnings"].push_back(words.say(warning));
}

void put_cause(Json& result, const Message& why_lost) {
    result["cause"] = why_lost.id.substr(why_lost.id.find('.') + 1);
    HoleSet named;
    for (const Message::Argument& argument : why_lost.arguments) {
        if (const auto hole = Hole::parse(argument.text)) named.insert(*hole);
        for (const Message& item : argument.phrases) {
            if (const auto hole = Hole::parse(Catalogue::english().say(item))) named.insert(*hole);
        }
        // A sentence with a list of holes is about those, though it may also name the diamond.
        if (argument.name == "holes") break;
    }
    if (!named.empty()) result["holes"] = named;
}

Json jumps(std::span<const Jump> jumps) {
    return Json::array_t(jumps.begin(), jumps.end());
}

Json notes(const Notes& notes) {
    Json list = Json::array();
    for (const auto& [hole, note] : notes) {
        Json& entry = list.emplace_back();
        entry["hole"] = hole;
        put(entry, "mark", note.mark);
        put(entry, "text", note.text);
        put(entry, "color", std::string(name_of(note.color)));
    }
    return list;
}

Json puzzle_heading(const Puzzle& puzzle, const Catalogue& words) {
    Json json;
    json["title"] = words.say(title_of(puzzle));
    put(json, "name", puzzle.name);
    put(json, "date", puzzle.date);
    put(json, "difficulty", puzzle.difficulty);
    put(json, "par", known_par(puzzle));
    put(json, "author", puzzle.credits.author);
    put(json, "source", puzzle.credits.source);
    put(json, "description", puzzle.credits.description);
    return json;
}

Json state(const OpenGame& open, const View& view, const Catalogue& words) {
    const Game& game = open.game();
    const Position& start = game.puzzle().start;

    Json puzzle = puzzle_heading(game.puzzle(), words);
    puzzle["rows"] = start.rows();
    puzzle["columns"] = start.columns();
    puzzle["holes"] = start.holes;
    puzzle["start"] = start.pegs;
    puzzle["code"] = share_code(start);
    puzzle["grid"] = start.lattice.id();
    puzzle["targets"] = start.goal.diamonds();
    put(puzzle, "target", start.goal.only_diamond());

    Json json;
    json["game"] = open.id;
    json["revision"] = open.record.revision;
    json["puzzle"] = std::move(puzzle);
    json["pegs"] = game.position().pegs;
    json["status"] = game.position().status();
    json["jumpsLeft"] = game.position().jumps_left();
    json["moves"] = count_moves(game.history());
    json["history"] = jumps(game.history());
    json["undone"] = jumps(game.undone());
    json["notes"] = notes(game.notes());
    put(json, "jumpNote", game.note_after(game.history()));
    put(json, "selected", view.selected);
    put(json, "unsaved", open.unsaved, words);
    return json;
}

}  // namespace wire
}  // namespace pegd
