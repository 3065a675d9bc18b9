#include "core/text/puzzle_text.hpp"
#include "daemon/methods/methods.hpp"
#include "daemon/wire/values.hpp"

namespace pegd {
namespace {

using rpc::Field;
using rpc::Json;
using wire::EditParams;
using wire::GameParams;
using wire::read_hole;

struct LegalMovesParams : GameParams {
    explicit LegalMovesParams(const Field& params)
        : GameParams(params), from(params["from"].optional(read_hole)) {}

    std::optional<Hole> from;
};

struct MoveParams : EditParams {
    explicit MoveParams(const Field& params)
        : EditParams(params), jumps(params["jumps"].optional(&Field::string)) {
        for (const char* const part : {"from", "over", "to"})
            params.at_most_one_of({"jumps", part});
        if (jumps) {
            if (is_white_space(*jumps))
                params["jumps"].reject(R"(one jump or more, such as "c2-a2")");
            return;
        }
        from = read_hole(params["from"]);
        to = read_hole(params["to"]);
        if (params["over"].is_present() &&
            read_hole(params["over"]) != Jump::between(from, to).over)
            params["over"].reject(R"(the hole between "from" and "to")");
    }

    std::optional<std::string> jumps;
    Hole from;
    Hole to;
};

struct MoveTowardParams : EditParams {
    explicit MoveTowardParams(const Field& params)
        : EditParams(params),
          from(read_hole(params["from"])),
          direction(params["direction"].one_of<Direction>({{"up", Direction::up},
                                                           {"down", Direction::down},
                                                           {"left", Direction::left},
                                                           {"right", Direction::right},
                                                           {"upLeft", Direction::up_left},
                                                           {"downRight", Direction::down_right}})) {
    }

    Hole from;
    Direction direction;
};

struct TapParams : EditParams {
    explicit TapParams(const Field& params) : EditParams(params), hole(read_hole(params["hole"])) {}

    Hole hole;
};

struct StepParams : EditParams {
    explicit StepParams(const Field& params)
        : EditParams(params), count(params["count"].integer_or(1, {1, 1000})) {}

    int count;
};

Json legal_moves(const GameApi& api, const LegalMovesParams& params) {
    const Position& position = api.games.find(params.game).game().position();
    if (!params.from) return {{"jumps", position.legal_jumps()}};
    position.require_hole(*params.from);
    return {{"jumps", position.legal_jumps_from(*params.from)}};
}

}  // namespace

void add_play_methods(rpc::Router& router, const GameApi& api) {
    router.on("game/state",
              [&](const GameParams& p) { return api.state(api.games.find(p.game), p); });
    router.on("game/legalMoves", [&](const LegalMovesParams& p) { return legal_moves(api, p); });
    router.on("game/move", [&](const MoveParams& p) {
        return api.edit(p, [&](Game& game) {
            p.jumps ? play_written(*p.jumps, game) : game.jump(p.from, p.to);
        });
    });
    router.on("game/moveToward", [&](const MoveTowardParams& p) {
        return api.edit(p, [&](Game& game) { game.jump_toward(p.from, p.direction); });
    });
    router.on("game/tap", [&](const TapParams& p) {
        OpenGame& open = api.games.find(p.game);
        api.views.tap(open, p.hole, p.revision);
        return api.state(open, p);
    });
    router.on("game/undo", [&](const StepParams& p) {
        return api.edit(p, [&](Game& game) { game.undo(p.count); });
    });
    router.on("game/redo", [&](const StepParams& p) {
        return api.edit(p, [&](Game& game) { game.redo(p.count); });
    });
    router.on("game/restart", [&](const EditParams& p) {
        OpenGame& open = api.games.find(p.game);
        api.views.restart(open, p.revision);
        return api.state(open, p);
    });
    router.on("game/export", [&](const GameParams& p) {
        return Json{{"text", write_game(api.games.find(p.game).game())}};
    });
}

}  // namespace pegd
