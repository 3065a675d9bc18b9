#include "daemon/methods/editing.hpp"
#include "daemon/methods/methods.hpp"

namespace pegd {
namespace {

using rpc::Field;
using wire::EditParams;

struct NoteParams : EditParams {
    explicit NoteParams(const Field& params)
        : EditParams(params),
          hole(wire::read_hole(params["hole"])),
          mark(params["mark"].optional(&Field::string)),
          text(params["text"].optional(&Field::string)) {}

    Hole hole;
    std::optional<std::string> mark;
    std::optional<std::string> text;
};

struct ClearParams : EditParams {
    explicit ClearParams(const Field& params)
        : EditParams(params), hole(params["hole"].optional(wire::read_hole)) {}

    std::optional<Hole> hole;
};

void toggle_mark(Game& game, const NoteParams& params) {
    const std::string present = game.note_at(params.hole).mark;
    const bool removes = params.mark ? params.mark == present : !present.empty();
    game.set_note(params.hole, removes ? "" : params.mark.value_or("!"), std::nullopt);
}

}  // namespace

void add_note_methods(Session& session) {
    rpc::Router& router = session.router;
    router.on("notes/set", [&](const NoteParams& p) {
        return edit_game(session, p, [&](Game& game) { game.set_note(p.hole, p.mark, p.text); });
    });
    router.on("notes/toggleMark", [&](const NoteParams& p) {
        return edit_game(session, p, [&](Game& game) { toggle_mark(game, p); });
    });
    router.on("notes/clear", [&](const ClearParams& p) {
        return edit_game(session, p, [&](Game& game) {
            p.hole ? game.clear_note(*p.hole) : game.clear_notes();
        });
    });
    router.on("notes/list", [&](const wire::GameParams& p) {
        return rpc::Json{{"notes", wire::notes(session.games.find(p.game).game().notes())}};
    });
}

}  // namespace pegd
