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

Outcome ask_for(const NotePart& part, Player& p, Hole hole) {
    const OpenGame& open = p.open();
    p.prompted = {open.id, hole};
    return effect(Ask{Message{part.prompt}.with("hole", hole), part.writer,
                      open.game().note_at(hole).*part.field});
}

/// What is refused comes back in the prompt, so that nothing typed is lost.
Outcome write_part(const NotePart& part, Player& p, const PromptSubject& subject) {
    OpenGame& open = p.games.find(subject.game);
    try {
        p.games.edit(open, [&](Game& game) {
            Note note = game.note_at(subject.hole);
            note.*part.field = *p.argument;
            game.set_note(subject.hole, note.mark, note.text);
        });
    } catch (const Refusal& refusal) {
        p.prompted = subject;
        return effect(Ask{refusal.message(), part.writer, *p.argument});
    }
    return done();
}

auto edit_part(const NotePart& part) {
    return [&part](Player& p) {
        const Hole hole = p.take_hole();
        return p.typed().empty() ? ask_for(part, p, hole)
                                 : write_part(part, p, {p.open().id, hole});
    };
}

auto take_answer(const NotePart& part) {
    return [&part](Player& p) {
        const PromptSubject here{p.open().id, p.views.cursor(p.open())};
        if (!p.argument) return ask_for(part, p, here.hole);
        return write_part(part, p, std::exchange(p.prompted, std::nullopt).value_or(here));
    };
}

Outcome toggle_mark(Player& p) {
    const Hole hole = p.take_hole();
    const auto mark = p.typed().empty() ? std::nullopt : std::optional(std::string(p.typed()));
    p.edit([&](Game& game) { game.toggle_mark(hole, mark); });
    return done();
}

auto seek_note(bool backwards) {
    return [backwards](Player& p) {
        const OpenGame& open = p.open();
        const auto noted = next_noted(open.game().notes(), p.views.cursor(open), backwards);
        if (noted) p.views.move_cursor(open, *noted);
        return done();
    };
}

Outcome clear_note(Player& p) {
    p.edit([hole = p.hole()](Game& game) { game.clear_note(hole); });
    return done();
}

Outcome clear_notes(Player& p) {
    p.edit(&Game::clear_notes);
    return done();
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
         .run = seek_note(false)},
        {.id = "previousNote",
         .summary = "Go to the one before",
         .keys = {"[n", "["},
         .applies = has_notes,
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
