#include "daemon/methods/methods.hpp"
#include "daemon/wire/values.hpp"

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

}  // namespace

void add_note_methods(rpc::Router& router, const GameApi& api) {
    router.on("notes/set", [&](const NoteParams& p) {
        return api.edit(p, [&](Game& game) { game.set_note(p.hole, p.mark, p.text); });
    });
    router.on("notes/toggleMark", [&](const NoteParams& p) {
        return api.edit(p, [&](Game& game) { game.toggle_mark(p.hole, p.mark); });
    });
    router.on("notes/clear", [&](const ClearParams& p) {
        return api.edit(
            p, [&](Game& game) { p.hole ? game.clear_note(*p.hole) : game.clear_notes(); });
    });
    for (const auto& entry :
         {std::pair{"notes/undo", &NoteHistory::undo}, {"notes/redo", &NoteHistory::redo}}) {
        router.on(entry.first, [&api, step = entry.second](const EditParams& p) {
            OpenGame& open = api.games.find(p.game);
            api.games.step_notes(open, step, p.revision);
            return api.state(open, p);
        });
    }
    router.on("notes/list", [&](const wire::GameParams& p) {
        return rpc::Json{{"notes", wire::notes(api.games.find(p.game).game().notes())}};
    });
}

}  // namespace pegd
