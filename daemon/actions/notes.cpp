// Marks, colours and notes, on holes and on jumps.

#include "core/text/fault.hpp"
#include "daemon/actions/table.hpp"

namespace pegd::actions {
namespace {

constexpr Condition has_notes{[](const Scene& s) { return !s.game.notes().empty(); },
                              "told.no-notes"};
constexpr Condition has_any_notes{
    [](const Scene& s) { return has_notes.holds(s) || !s.game.jump_notes().empty(); },
    "told.no-notes"};
constexpr Condition has_last_jump{[](const Scene& s) { return !s.game.history().empty(); },
                                  "note.no-jump"};

/// What a prompt can write: a hole's mark or text, or the note on a jump, which has no `field`.
struct NotePart {
    std::string Note::*field;
    const char* question;
    const char* writer;

    /// A prompt about the part of these holes, or of the last jump.
    Prompt prompt_for(const OpenGame& open, const HoleSet& holes) const {
        Prompt prompt{.action = writer, .game = open.id, .holes = holes};
        if (field == nullptr)
            prompt.line.assign(open.game().history().begin(), open.game().history().end());
        return prompt;
    }

    /// The holes or the jump that a prompt is about.
    Message place_of(const Prompt& prompt) const {
        Message place{"verbatim"};
        if (field != nullptr) return std::move(place).with("text", prompt.holes);
        if (prompt.line.empty()) throw EndOfHistory(Message{"note.no-jump"});
        return std::move(place).with("text", prompt.line.back());
    }

    /// Several holes have no one value, so they count as having none.
    std::string read(const Game& game, const Prompt& prompt) const {
        if (field == nullptr) return game.note_after(prompt.line);
        return prompt.holes.size() == 1 ? game.note_at(prompt.holes.front()).*field : "";
    }

    void write(Game& game, const Prompt& prompt, const std::string& value) const {
        if (field == nullptr) {
            // The line has come back in a resume token, so it is checked like any input.
            Game replay(Puzzle{game.puzzle().start});
            for (const Jump jump : prompt.line) replay.jump(jump.from, jump.to);
            return game.set_jump_note(replay.history(), value);
        }
        for (const Hole hole : prompt.holes) {
            Note note = game.note_at(hole);
            note.*field = value;
            game.set_note(hole, std::move(note));
        }
    }
};

constexpr NotePart note_mark{&Note::mark, "ask.mark", "writeMark"};
constexpr NotePart note_text{&Note::text, "ask.note", "writeNote"};
constexpr NotePart jump_note{nullptr, "ask.jump-note", "writeJumpNote"};

/// The prompt starts with the note as it is, unless there is `typed` text to keep.
Outcome ask_for(const NotePart& part, ActionContext& context, Prompt prompt,
                const std::optional<std::string>& typed = std::nullopt) {
    const std::string present = part.read(context.open().game(), prompt);
    const Message question = Message{part.question}.with("hole", part.place_of(prompt));
    prompt.seen = present;
    return effect(context.ask(std::move(prompt), question, typed.value_or(present)));
}

Outcome cleared(ActionContext& context, Message what) {
    return effect(Tell{{std::move(what), context.way_back("notesUndo")}});
}

/// What is refused comes back in the prompt, so that nothing typed is lost.
Outcome write_part(const NotePart& part, ActionContext& context, Prompt prompt) {
    std::string wanted = *context.argument;
    const Message place = part.place_of(prompt);
    const bool is_mark = part.field == &Note::mark;
    if (is_mark && is_one_cell_character(wanted)) context.views.mark = wanted;
    if (wanted == prompt.seen) return done();
    OpenGame& open = context.games.find(prompt.game);
    bool clears = false;
    try {
        context.games.edit(open, [&](Game& game) {
            const std::string present = part.read(game, prompt);
            if (prompt.seen && prompt.seen != present && !present.empty() && present != wanted) {
                if (!is_mark) wanted = present + (wanted.empty() ? "" : " / ") + wanted;
                prompt.seen = present;
                throw Refusal(Message{"ask.note-changed"}.with("hole", place));
            }
            part.write(game, prompt, wanted);
            clears = !present.empty() && part.read(game, prompt).empty();
        });
    } catch (const Refusal& refusal) {
        return effect(context.ask(prompt, refusal.message(), wanted));
    }
    return clears ? cleared(context, Message{"told.cleared-note"}.with("hole", place)) : done();
}

auto edit_part(const NotePart& part) {
    return [&part](ActionContext& context) {
        const HoleSet holes = part.field == &Note::mark   ? context.take_holes()
                              : part.field == &Note::text ? HoleSet{context.take_hole()}
                                                          : HoleSet{};
        Prompt prompt = part.prompt_for(context.open(), holes);
        return context.typed().empty() ? ask_for(part, context, std::move(prompt))
                                       : write_part(part, context, std::move(prompt));
    };
}

/// An answer whose prompt is not known could land anywhere, so the player is asked again.
auto take_answer(const NotePart& part) {
    return [&part](ActionContext& context) {
        if (const auto prompt = context.take_prompt(part.writer))
            return write_part(part, context, *prompt);
        const OpenGame& open = context.open();
        return ask_for(part, context, part.prompt_for(open, {context.views.cursor(open)}),
                       context.argument);
    };
}

Outcome toggle_mark(ActionContext& context) {
    const HoleSet holes = context.take_holes();
    const bool is_given = !context.typed().empty();
    const std::string mark = is_given ? std::string(context.typed()) : context.views.mark;
    context.edit([&](Game& game) { game.toggle_mark(holes, mark, !is_given); });
    context.views.mark = mark;
    return done();
}

/// Without a colour's name, the holes get the colour after that of the first.
Outcome change_color(ActionContext& context) {
    const HoleSet holes = context.take_holes();
    const std::string name = ascii_lower(context.typed());
    const auto named = color_named(name == "none" ? "" : name);
    if (!named) throw TextFault::quoting("note.bad-color", context.typed());
    context.edit([&](Game& game) {
        const auto present = static_cast<std::size_t>(game.note_at(holes.front()).color);
        game.set_color(
            holes, name.empty() ? static_cast<Color>((present + 1) % color_names.size()) : *named);
    });
    return done();
}

Action color_action(std::string_view id, Color color, std::string_view summary) {
    const auto toggle = [color](ActionContext& context) {
        const HoleSet holes = context.holes();
        context.edit([&](Game& game) {
            const auto has_it = [&](Hole hole) { return game.note_at(hole).color == color; };
            game.set_color(holes, std::ranges::all_of(holes, has_it) ? Color::none : color);
        });
        return done();
    };
    return {.id = id,
            .summary = summary,
            .name = name_of(color),
            .argument = {"[HOLE]..."},
            .menu = "hole",
            .palette = "never",
            .takes_selection = true,
            .run = toggle};
}

/// For a link on the page of notes: a hole, or the jumps that lead to a note.
Outcome go_to_note(ActionContext& context) {
    if (Hole::is_name(context.typed())) {
        context.take_hole();
        return done();
    }
    Game noted(Puzzle{context.open().game().puzzle().start});
    play_written(context.typed(), noted);
    context.edit([&](Game& game) {
        const Variation* const through = game.variations().through(noted.line());
        game.follow(through != nullptr ? through->jumps : noted.line(), noted.line().size());
    });
    context.views.move_cursor(context.open(), starting_cursor(context.open().game()));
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
    const HoleSet holes = context.holes();
    HoleSet noted;
    for (const auto& [hole, note] : context.open().game().notes()) {
        if (holes.contains(hole)) noted.insert(hole);
    }
    if (noted.empty()) throw Refusal(Message{"told.no-note-on"}.with("hole", holes));
    context.edit([&](Game& game) {
        for (const Hole hole : noted) game.set_note(hole, {});
    });
    return cleared(context, Message{"told.cleared-note"}.with("hole", noted));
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
         .summary = "Write or edit the note on a hole",
         .keys = {"a", "a"},
         .argument = {"[HOLE] [TEXT]"},
         .menu = "hole",
         .takes_keys = true,
         .run = edit_part(note_text)},
        {.id = "jumpNote",
         .summary = "Write or edit the note on the last jump",
         .keys = {"A", "e"},
         .argument = {"[TEXT]"},
         .applies = has_last_jump,
         .menu = "more",
         .takes_keys = true,
         .run = edit_part(jump_note)},
        {.id = "mark",
         .summary = "Mark holes with the mark that you chose last, or take their marks off",
         .keys = {"m", "m"},
         .argument = {"[HOLE]... [MARK]"},
         .gesture = "shiftDrag",
         .menu = "hole",
         .takes_selection = true,
         .run = toggle_mark},
        {.id = "chooseMark",
         .summary = "Mark holes with a character that you type",
         .keys = {"M", "shift+m"},
         .argument = {"[HOLE]..."},
         .menu = "hole",
         .takes_keys = true,
         .takes_selection = true,
         .run = edit_part(note_mark)},
        {.id = "color",
         .summary = "Give holes the next colour: red, yellow, green, blue, then none",
         .keys = {"c", "shift+c"},
         .argument = {"[HOLE]... [COLOR]"},
         .gesture = "ctrlDrag",
         .takes_selection = true,
         .run = change_color},
        color_action("colorRed", Color::red, "Colour holes red, or take that colour off"),
        color_action("colorYellow", Color::yellow, "Colour holes yellow, or take that colour off"),
        color_action("colorGreen", Color::green, "Colour holes green, or take that colour off"),
        color_action("colorBlue", Color::blue, "Colour holes blue, or take that colour off"),
        {.id = "notes",
         .summary = "Show all the notes on a page",
         .keys = {"gN", "shift+n"},
         .applies = has_any_notes,
         .menu = "more",
         .takes_keys = true,
         .run = show_page(PageName::notes, "notes")},
        {.id = "nextNote",
         .summary = "Move the cursor to the next hole with a note",
         .keys = {"]n", "]"},
         .applies = has_notes,
         .palette = "never",
         .run = seek_note(false)},
        {.id = "previousNote",
         .summary = "Move the cursor to the previous hole with a note",
         .keys = {"[n", "["},
         .applies = has_notes,
         .palette = "never",
         .run = seek_note(true)},
        {.id = "clearNote",
         .summary = "Clear the note, mark and colour of holes",
         .keys = {"x", "x"},
         .argument = {"[HOLE]..."},
         .applies = has_notes,
         .menu = "hole",
         .takes_selection = true,
         .run = clear_note},
        {.id = "clearNotes",
         .summary = "Clear the notes, marks and colours of all the holes",
         .keys = {"gX"},
         .applies = has_notes,
         .run = clear_notes},
        {.id = "notesUndo",
         .summary = "Undo the last change to the notes",
         .keys = {"gu", "z"},
         .menu = "more",
         .run = step_notes(&NoteHistory::undo)},
        {.id = "notesRedo",
         .summary = "Redo a change to the notes",
         .keys = {"gU", "shift+z"},
         .run = step_notes(&NoteHistory::redo)},

        {.id = "goToNote",
         .summary = "Go to a hole, or to the position after some jumps from the start",
         .argument = {"HOLE | JUMPS"},
         .internal = true,
         .run = go_to_note},
        {.id = "writeNote",
         .summary = "Take the answer to the prompt of `note`",
         .argument = {"TEXT"},
         .internal = true,
         .takes_keys = true,
         .run = take_answer(note_text)},
        {.id = "writeJumpNote",
         .summary = "Take the answer to the prompt of `jumpNote`",
         .argument = {"TEXT"},
         .internal = true,
         .takes_keys = true,
         .run = take_answer(jump_note)},
        {.id = "writeMark",
         .summary = "Take the answer to the prompt of `chooseMark`",
         .argument = {"MARK"},
         .internal = true,
         .takes_keys = true,
         .run = take_answer(note_mark)},
    };
}

}  // namespace pegd::actions
