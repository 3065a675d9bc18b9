#include <set>

#include "core/view/pages.hpp"
#include "daemon/methods/methods.hpp"
#include "daemon/wire/values.hpp"

namespace pegd {
namespace {

using rpc::Field;
using rpc::Json;
using wire::GameParams;
using wire::WordParams;

struct NextParams : GameParams {
    explicit NextParams(const Field& params)
        : GameParams(params), resume(params["resume"].boolean_or(false)) {}

    bool resume;
};

struct NewParams : wire::SearchParams {
    explicit NewParams(const Field& params)
        : SearchParams(params),
          source(wire::read_source(params)),
          resume(params["resume"].boolean_or(false)) {
        for (const char* const name : {"empty", "target", "after"}) {
            if (!source && params[name].is_present())
                params[name].reject(R"(given with a puzzle, such as "name": "english")");
        }
    }

    std::optional<Source> source;
    bool resume;
};

struct ListParams : WordParams {
    explicit ListParams(const Field& params)
        : WordParams(params),
          query{params["limit"].integer_or(100, {1, 1000}),
                params["cursor"].optional(&Field::integer, Field::any_count),
                params["deleted"].boolean_or(false) ? GameQuery::Which::deleted
                                                    : GameQuery::Which::listed} {}

    GameQuery query;
};

std::vector<std::string> read_ids(const Field& params) {
    if (params.at_most_one_of({"game", "games"}) != "games") return {params["game"].string()};
    std::set<std::string> ids;
    for (const Field& id : params["games"].items()) ids.insert(id.string());
    return {ids.begin(), ids.end()};
}

OpenGame& start_or_resume(Games& games, Game game, bool resume) {
    return resume ? games.resume(std::move(game)) : games.start(std::move(game));
}

Json listing(const ListedGame& listed, const Catalogue& words) {
    const auto* const record = std::get_if<GameRecord>(&listed.content);
    if (record == nullptr) {
        return {{"game", listed.id},
                {"title", listed.id},
                {"summary", words.say(Message{"list.damaged"})},
                {"damaged", words.say(std::get<Message>(listed.content))}};
    }
    const Position& position = record->game.position();
    Json json = wire::puzzle_heading(record->game.puzzle(), words);
    json["game"] = listed.id;
    json["summary"] = words.say(summary_of(record->game));
    json["status"] = position.status();
    json["jumpsLeft"] = position.jumps_left();
    json["jumpsMade"] = record->game.history().size();
    json["noteCount"] = record->game.notes().size();
    json["playedAt"] = record->played_at;
    return json;
}

Json list_games(const GameApi& api, const ListParams& params) {
    const GamePage page = api.games.list(params.query);
    const OpenGame* const current = api.games.peek();
    Json json{{"games", Json::array()}};
    for (const ListedGame& listed : page.games) {
        json["games"].push_back(listing(listed, api.client.words(params.locale)));
        if (current != nullptr && current->id == listed.id) json["games"].back()["current"] = true;
    }
    wire::put(json, "next", page.next);
    return json;
}

}  // namespace

void add_game_methods(rpc::Router& router, const GameApi& api, const SourceApi& source_api) {
    Games& games = api.games;
    Sources& sources = source_api.sources;
    router.on("game/new", [&](const NewParams& p, const rpc::PendingReply& reply) {
        if (!p.source)
            return reply->succeed(
                api.state(start_or_resume(games, sources.next_unsolved(), p.resume), p));
        const auto start = [&, reply, resume = p.resume,
                            words = WordParams(p)](const Source& source) {
            Paragraph warnings;
            OpenGame& open = resume ? sources.resume(games, source, warnings)
                                    : games.start(sources.game_of(source, &warnings));
            open.warn(warnings);
            Json state = api.state(open, words);
            wire::put_warnings(state, warnings, api.client.words(words.locale));
            reply->succeed(state);
        };
        source_api.prepare(*p.source, /*wants_par=*/true, p.request(api.client, reply), start);
    });
    router.on("game/show", [&](const GameParams& p) {
        games.show_in_editors(games.find(p.game));
        return Json::object();
    });
    router.on("game/next", [&](const NextParams& p) {
        const bool has_game = p.game || games.peek() != nullptr;
        const Puzzle* const after = has_game ? &games.find(p.game).game().puzzle() : nullptr;
        return api.state(start_or_resume(games, sources.next_unsolved(after), p.resume), p);
    });
    router.on("game/restore", [&](const Field& params) {
        const WordParams p(params);
        return api.state(games.restore(params["game"].string()), p);
    });
    router.on("game/open", [&](const GameParams& p) { return api.state(games.open(p.game), p); });
    router.on("game/resume",
              [&](const WordParams& p) { return api.state(games.open_last_or_first(), p); });
    router.on("game/list", [&](const ListParams& p) { return list_games(api, p); });
    router.on("game/close", [&](const GameParams& p) {
        games.close(p.game);
        return Json::object();
    });
    router.on("game/delete", [&](const Field& params) {
        games.remove(read_ids(params));
        return Json::object();
    });
}

}  // namespace pegd
