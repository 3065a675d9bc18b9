#include "core/text/puzzle_text.hpp"
#include "daemon/methods/editing.hpp"
#include "daemon/methods/methods.hpp"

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
        : EditParams(params), from(read_hole(params["from"])), to(read_hole(params["to"])) {}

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
                                                           {"right", Direction::right}})) {}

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

Json legal_moves(Session& session, const LegalMovesParams& params) {
    const Position& position = session.games.find(params.game).game().position();
    if (!params.from) return {{"jumps", position.legal_jumps()}};
    position.require_hole(*params.from);
    return {{"jumps", position.legal_jumps_from(*params.from)}};
}

void move_toward(Game& game, Hole from, Direction direction) {
    game.position().require_hole(from);
    const auto to = from.toward(direction, 2);
    if (!to) throw IllegalJump::past_edge(from);
    game.jump(from, *to);
}

Json tap(Session& session, const TapParams& params) {
    OpenGame& open = session.games.find(params.game);
    if (open.view.jump_onto(open.game().position(), params.hole)) {
        session.games.edit(open, params.revision, [&](Game& game) {
            // Asked again under the lock: another editor's jump may have dropped the pick.
            const auto jump = open.view.jump_onto(game.position(), params.hole);
            if (jump) game.jump(jump->from, jump->to);
        });
    } else {
        require_revision(open, params.revision);
        const auto before = open.view.selected;
        open.view.toggle_pick(open.game().position(), params.hole);
        if (open.view.selected != before) session.changed(open);
    }
    return wire::state(open, session.client.words(params.locale));
}

Json restart(Session& session, const EditParams& params) {
    OpenGame& open = session.games.find(params.game);
    session.games.edit(open, params.revision, &Game::restart);
    // At the start already, no jump is taken back, but the player still means to begin afresh.
    if (std::exchange(open.view.selected, std::nullopt)) session.changed(open);
    return wire::state(open, session.client.words(params.locale));
}

}  // namespace

void add_play_methods(Session& session) {
    rpc::Router& router = session.router;
    router.on("game/state", [&](const GameParams& p) {
        return wire::state(session.games.find(p.game), session.client.words(p.locale));
    });
    router.on("game/legalMoves",
              [&](const LegalMovesParams& p) { return legal_moves(session, p); });
    router.on("game/move", [&](const MoveParams& p) {
        return edit_game(session, p, [&](Game& game) { game.jump(p.from, p.to); });
    });
    router.on("game/moveToward", [&](const MoveTowardParams& p) {
        return edit_game(session, p, [&](Game& game) { move_toward(game, p.from, p.direction); });
    });
    router.on("game/tap", [&](const TapParams& p) { return tap(session, p); });
    router.on("game/undo", [&](const StepParams& p) {
        return edit_game(session, p, [&](Game& game) { game.undo(p.count); });
    });
    router.on("game/redo", [&](const StepParams& p) {
        return edit_game(session, p, [&](Game& game) { game.redo(p.count); });
    });
    router.on("game/restart", [&](const EditParams& p) { return restart(session, p); });
    router.on("game/export", [&](const GameParams& p) {
        return Json{{"text", write_game(session.games.find(p.game).game())}};
    });
}

}  // namespace pegd
