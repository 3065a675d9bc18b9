#include "core/puzzles/grade.hpp"
#include "core/puzzles/library.hpp"
#include "daemon/methods/methods.hpp"
#include "daemon/session.hpp"
#include "daemon/wire/params.hpp"
#include "daemon/wire/values.hpp"

namespace pegd {
namespace {

using rpc::Field;
using rpc::Json;
using wire::GameParams;
using wire::WordParams;

struct NewParams : WordParams {
    explicit NewParams(const Field& params) : WordParams(params), game(wire::read_source(params)) {}

    std::optional<Game> game;
};

struct ListParams : WordParams {
    explicit ListParams(const Field& params)
        : WordParams(params),
          limit(params["limit"].integer_or(100, {1, 1000})),
          cursor(params["cursor"].optional(&Field::integer, Field::any_count)) {}

    int limit;
    std::optional<std::int64_t> cursor;
};

Game next_unsolved(Session& session, std::string_view after) {
    const Achievements won = session.games.achievements_at_hand();
    return Game(next_puzzle(after, [&](const Puzzle& puzzle) { return !won.best_for(puzzle); }));
}

Game graded(Game game) {
    if (game.puzzle().difficulty) return game;
    if (const auto found = grade(game.puzzle().start))
        game.set_grade(found->difficulty, found->par);
    return game;
}

Json now_playing(Session& session, const OpenGame& open, const WordParams& params) {
    session.lookahead.prepare_table(open.game().position());
    return wire::state(open, session.client.words(params.locale));
}

OpenGame& resume(Session& session) {
    try {
        return session.games.open(std::nullopt);
    } catch (const NoSuchGame&) {
        // A first game, then.
    } catch (const StoreError& error) {
        session.warn(error.message());
    }
    return session.games.start(next_unsolved(session, ""));
}

Message standing(const Position& position) {
    if (position.is_won()) return Message{"list.won"};
    const bool stuck = position.status() == Status::stuck;
    return (stuck ? Message{"list.stuck"} : Message{"list.playing"})
        .with("pegs", Message{"pane.pegs"}.with("count", position.pegs.size()));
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
    json["summary"] = words.say(standing(position));
    json["status"] = position.status();
    json["jumpsLeft"] = position.jumps_left();
    json["playedAt"] = record->played_at;
    return json;
}

Json list_games(Session& session, const ListParams& params) {
    const GamePage page = session.games.list(params.limit, params.cursor);
    Json json{{"games", Json::array()}};
    for (const ListedGame& listed : page.games) {
        json["games"].push_back(listing(listed, session.client.words(params.locale)));
    }
    wire::put(json, "next", page.next);
    return json;
}

}  // namespace

void add_game_methods(Session& session) {
    rpc::Router& router = session.router;
    Games& games = session.games;
    router.on("game/new", [&](const NewParams& p) {
        return now_playing(session,
                           games.start(p.game ? graded(*p.game) : next_unsolved(session, "")), p);
    });
    router.on("game/next", [&](const GameParams& p) {
        const bool has_game = p.game || games.peek(std::nullopt) != nullptr;
        const std::string after = has_game ? games.find(p.game).game().puzzle().name : "";
        return now_playing(session, games.start(next_unsolved(session, after)), p);
    });
    router.on("game/open",
              [&](const GameParams& p) { return now_playing(session, games.open(p.game), p); });
    router.on("game/resume",
              [&](const WordParams& p) { return now_playing(session, resume(session), p); });
    router.on("game/list", [&](const ListParams& p) { return list_games(session, p); });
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
