// Marks and notes on holes.

#include "daemon/actions/table.hpp"

namespace pegd::actions {
namespace {

constexpr Condition has_notes{[](const Scene& s) { return !s.game.notes().empty(); },
                              "told.no-notes"};

/// A note's mark, or its text.
struct NotePart {
    std::string Note::*field;
    const char* prompt;
    const char* writer;
};

constexpr NotePart note_mark{&Note::mark, "ask.mark", "writeMark"};
constexpr NotePart note_text{&Note::text, "ask.note", "writeNote"};

/// The prompt starts with the note as it is, unless there is `typed` text to keep.
Outcome ask_for(const NotePart& part, ActionContext& context, Hole hole,
                const std::optional<std::string>& typed = std::nullopt) {
    const OpenGame& open = context.open();
    const std::string present = open.game().note_at(hole).*part.field;
    return effect(
        context.ask({.action = part.writer, .game = open.id, .hole = hole, .seen = present},
                    Message{part.prompt}.with("hole", hole), typed.value_or(present)));
}

Outcome cleared(ActionContext& context, Message what) {
    return effect(Tell{{std::move(what), context.way_back("notesUndo")}});
}

/// What is refused comes back in the prompt, so that nothing typed is lost.
Outcome write_part(const NotePart& part, ActionContext& context, Prompt prompt) {
    std::string wanted = *context.argument;
    if (wanted == prompt.seen) return done();
    OpenGame& open = context.games.find(prompt.game);
    bool clears = false;
    try {
        context.games.edit(open, [&](Game& game) {
            Note note = game.note_at(prompt.hole);
            const std::string present = std::exchange(note.*part.field, wanted);
            if (prompt.seen && prompt.seen != present && !present.empty() && present != wanted) {
                if (part.field == &Note::text)
                    wanted = present + (wanted.empty() ? "" : " / ") + wanted;
                prompt.seen = present;
                throw Refusal(Message{"ask.note-changed"}.with("hole", prompt.hole));
            }
            clears = wanted.empty() && !present.empty();
            game.set_note(prompt.hole, note.mark, note.text);
        });
    } catch (const Refusal& refusal) {
        return effect(context.ask(prompt, refusal.message(), wanted));
    }
    return clears ? cleared(context, Message{"told.cleared-note"}.with("hole", prompt.hole))
                  : done();
}

auto edit_part(const NotePart& part) {
    return [&part](ActionContext& context) {
        const Hole hole = context.take_hole();
        return context.typed().empty()
                   ? ask_for(part, context, hole)
                   : write_part(part, context, {part.writer, context.open().id, hole});
    };
}

/// An answer whose prompt is not known could land on any hole, so the player is asked again.
auto take_answer(const NotePart& part) {
    return [&part](ActionContext& context) {
        const auto prompt = context.take_prompt(part.writer);
        return prompt
                   ? write_part(part, context, *prompt)
                   : ask_for(part, context, context.views.cursor(context.open()), context.argument);
    };
}

Outcome toggle_mark(ActionContext& context) {
    const Hole hole = context.take_hole();
    const auto mark =
        context.typed().empty() ? std::nullopt : std::optional(std::string(context.typed()));
    context.edit([&](Game& game) { game.toggle_mark(hole, mark); });
    return done();
}

auto seek_note(bool backwards) {
    return [backwards](ActionContext& context) {
        const OpenGame& open = context.open();
        const auto noted = next_noted(open.game().notes(), context.views.cursor(open), backwards);
        if (noted) context.views.move_cursor(open, *noted);
        return done();
    };
}

Outcome clear_note(ActionContext& context) {
    const Hole hole = context.hole();
    if (!context.open().game().notes().contains(hole))
        throw Refusal(Message{"told.no-note-on"}.with("hole", hole));
    context.edit([hole](Game& game) { game.clear_note(hole); });
    return cleared(context, Message{"told.cleared-note"}.with("hole", hole));
}

Outcome clear_notes(ActionContext& context) {
    const auto count = std::ssize(context.open().game().notes());
    context.edit(&Game::clear_notes);
    return cleared(
        context, Message{"told.cleared"}.with("notes", Message{"list.notes"}.with("count", count)));
}

auto step_notes(void (NoteHistory::*step)(Game&)) {
    return [step](ActionContext& context) {
        context.games.step_notes(context.open(), step);
        return done();
    };
}

}  // namespace

std::vector<Action> note_actions() {
    return {
        {.id = "note",
         .summary = "Write or edit a note",
         .keys = {"a", "a"},
         .argument = {"[HOLE] [TEXT]"},
         .menu = "hole",
         .takes_keys = true,
         .run = edit_part(note_text)},
        {.id = "mark",
         .summary = "Toggle a one-character mark, or `!`",
         .keys = {"m", "m"},
         .argument = {"[HOLE] [MARK]"},
         .menu = "hole",
         .run = toggle_mark},
        {.id = "chooseMark",
         .summary = "Ask for another mark",
         .keys = {"", "shift+m"},
         .argument = {"[HOLE]"},
         .menu = "hole",
         .takes_keys = true,
         .run = edit_part(note_mark)},
        {.id = "nextNote",
         .summary = "Go to the next hole with a note",
         .keys = {"]n", "]"},
         .applies = has_notes,
         .palette = "never",
         .run = seek_note(false)},
        {.id = "previousNote",
         .summary = "Go to the one before",
         .keys = {"[n", "["},
         .applies = has_notes,
         .palette = "never",
         .run = seek_note(true)},
        {.id = "clearNote",
         .summary = "Clear a hole's note and mark",
         .keys = {"x", "x"},
         .argument = {"[HOLE]"},
         .applies = has_notes,
         .menu = "hole",
         .run = clear_note},
        {.id = "clearNotes",
         .summary = "Clear them all",
         .keys = {"gX"},
         .applies = has_notes,
         .run = clear_notes},
        {.id = "notesUndo",
         .summary = "Take back the last change to the notes",
         .keys = {"gu", "z"},
         .menu = "more",
         .run = step_notes(&NoteHistory::undo)},
        {.id = "notesRedo",
         .summary = "Make it again",
         .keys = {"gU", "shift+z"},
         .run = step_notes(&NoteHistory::redo)},

        {.id = "writeNote",
         .summary = "Take the answer to the prompt of `note`",
         .argument = {"TEXT"},
         .internal = true,
         .takes_keys = true,
         .run = take_answer(note_text)},
        {.id = "writeMark",
         .summary = "Take the answer to the prompt of `chooseMark`",
         .argument = {"MARK"},
         .internal = true,
         .takes_keys = true,
         .run = take_answer(note_mark)},
    };
}

}  // namespace pegd::actions
