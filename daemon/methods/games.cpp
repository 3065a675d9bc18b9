#include "core/view/pages.hpp"
#include "daemon/methods/methods.hpp"
#include "daemon/wire/values.hpp"

namespace pegd {
namespace {

using rpc::Field;
using rpc::Json;
using wire::GameParams;
using wire::WordParams;

struct NewParams : WordParams {
    explicit NewParams(const Field& params)
        : WordParams(params), source(wire::read_source(params)) {}

    std::optional<Source> source;
};

struct ListParams : WordParams {
    explicit ListParams(const Field& params)
        : WordParams(params),
          limit(params["limit"].integer_or(100, {1, 1000})),
          cursor(params["cursor"].optional(&Field::integer, Field::any_count)) {}

    int limit;
    std::optional<std::int64_t> cursor;
};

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
    json["playedAt"] = record->played_at;
    return json;
}

Json list_games(const GameApi& api, const ListParams& params) {
    const GamePage page = api.games.list(params.limit, params.cursor);
    Json json{{"games", Json::array()}};
    for (const ListedGame& listed : page.games) {
        json["games"].push_back(listing(listed, api.client.words(params.locale)));
    }
    wire::put(json, "next", page.next);
    return json;
}

}  // namespace

void add_game_methods(rpc::Router& router, const GameApi& api, Wins& wins) {
    Games& games = api.games;
    router.on("game/new", [&](const NewParams& p) {
        return api.state(games.start(p.source ? game_of(*p.source) : Game(wins.next_unsolved(""))),
                         p);
    });
    router.on("game/next", [&](const GameParams& p) {
        const bool has_game = p.game || games.peek() != nullptr;
        const std::string after = has_game ? games.find(p.game).game().puzzle().name : "";
        return api.state(games.start(Game(wins.next_unsolved(after))), p);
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
        games.remove(params["game"].string());
        return Json::object();
    });
}

}  // namespace pegd
