#include <nlohmann/json.hpp>

#include "daemon/methods/methods.hpp"
#include "daemon/session.hpp"
#include "daemon/wire/params.hpp"

namespace pegd {
namespace {

using rpc::Json;

/// Everything that a plugin offers the player, with the request that does it. A plugin adds the
/// `hole` under its cursor where the method takes one.
Json actions(const OpenGame* open, const Aids& aids, const Catalogue& words) {
    const bool has_game = open != nullptr;
    const bool has_jumps = has_game && !open->game().history().empty();
    const bool has_notes = has_game && !open->game().notes().empty();
    const bool unfinished = has_game && !open->game().position().is_won();

    Json list = Json::array();
    const auto add = [&](const std::string& id, bool available, const char* method,
                         const Json& params = Json::object()) -> Json& {
        return list.emplace_back(Json{{"id", id},
                                      {"label", words.say(Message{"action." + id})},
                                      {"available", available},
                                      {"method", method},
                                      {"params", params}});
    };
    add("undo", has_jumps, "game/undo");
    add("redo", has_game && !open->game().undone().empty(), "game/redo");
    add("restart", has_jumps, "game/restart");
    add("hint", unfinished, "game/hint");
    add("gentleHint", unfinished, "game/hint", {{"gentle", true}});
    add("rewind", has_jumps && unfinished, "game/rewind");
    add("guide", has_game, "page/render", {{"page", "guide"}});
    add("review", has_jumps, "page/render", {{"page", "review"}});
    add("tutorial", true, "page/render", {{"page", "lessons"}});
    add("puzzles", true, "puzzle/list");
    add("next", true, "game/next");
    add("daily", true, "game/new", {{"daily", "today"}});
    add("games", true, "game/list");
    add("progress", true, "player/progress");
    add("note", has_game, "notes/set");
    add("mark", has_game, "notes/toggleMark");
    add("nextNote", has_notes, "notes/list");
    add("clearNote", has_notes, "notes/clear");
    add("clearNotes", has_notes, "notes/clear");
    add("share", has_game, "game/state");
    add("export", has_game, "game/export");
    add("verdict", true, "aids/set", {{"verdict", !aids.verdict}})["checked"] = aids.verdict;
    add("safeLandings", true, "aids/set", {{"safeLandings", !aids.safe_landings}})["checked"] =
        aids.safe_landings;
    return list;
}

/// The catalogue's `word.` entries, for a plugin's own prompts and titles.
Json plugin_words(const Catalogue& words) {
    constexpr std::string_view prefix = "word.";
    Json json = Json::object();
    for (const auto& [id, text] : words.entries()) {
        if (id.starts_with(prefix)) json[id.substr(prefix.size())] = text;
    }
    return json;
}

}  // namespace

void add_action_methods(Session& session) {
    session.router.on("action/list", [&](const wire::GameParams& p) {
        const bool has_game = p.game || session.games.peek(std::nullopt) != nullptr;
        const Catalogue& words = session.client.words(p.locale);
        return Json{{"actions", actions(has_game ? &session.games.find(p.game) : nullptr,
                                        session.client.aids, words)},
                    {"words", plugin_words(words)}};
    });
}

}  // namespace pegd
