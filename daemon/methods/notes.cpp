#include "daemon/methods/methods.hpp"
#include "daemon/wire/values.hpp"

namespace pegd {
namespace {

using rpc::Field;
using wire::EditParams;

Color read_color(const Field& field) {
    const auto color = color_named(field.string());
    if (!color) field.reject("red, yellow, green, blue, or empty for none");
    return *color;
}

struct NoteParams : EditParams {
    explicit NoteParams(const Field& params)
        : EditParams(params),
          hole(wire::read_hole(params["hole"])),
          mark(params["mark"].optional(&Field::string)),
          text(params["text"].optional(&Field::string)),
          color(params["color"].optional(read_color)) {}

    /// A part that is left out is kept.
    Note applied_to(const Note& note) const {
        return {mark.value_or(note.mark), text.value_or(note.text), color.value_or(note.color)};
    }

    Hole hole;
    std::optional<std::string> mark;
    std::optional<std::string> text;
    std::optional<Color> color;
};

struct JumpNoteParams : EditParams {
    explicit JumpNoteParams(const Field& params)
        : EditParams(params), text(params["text"].string()) {}

    std::string text;
};

struct ClearParams : EditParams {
    explicit ClearParams(const Field& params)
        : EditParams(params), hole(params["hole"].optional(wire::read_hole)) {}

    std::optional<Hole> hole;
};

}  // namespace

void add_note_methods(rpc::Router& router, const GameApi& api) {
    router.on("notes/set", [&](const NoteParams& p) {
        return api.edit(
            p, [&](Game& game) { game.set_note(p.hole, p.applied_to(game.note_at(p.hole))); });
    });
    router.on("notes/setJump", [&](const JumpNoteParams& p) {
        return api.edit(p, [&](Game& game) { game.set_jump_note(game.history(), p.text); });
    });
    router.on("notes/toggleMark", [&](const NoteParams& p) {
        return api.edit(
            p, [&](Game& game) { game.toggle_mark({p.hole}, p.mark.value_or("!"), !p.mark); });
    });
    router.on("notes/clear", [&](const ClearParams& p) {
        return api.edit(
            p, [&](Game& game) { p.hole ? game.set_note(*p.hole, {}) : game.clear_notes(); });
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
        const Game& game = api.games.find(p.game).game();
        rpc::Json result{{"notes", wire::notes(game.notes())}};
        for (const auto& [line, text] : game.jump_notes()) {
            if (!game.variations().is_dropped(line))
                result["jumpNotes"].push_back({{"jumps", line}, {"text", text}});
        }
        return result;
    });
}

}  // namespace pegd
