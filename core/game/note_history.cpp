#include "core/game/note_history.hpp"

#include <algorithm>
#include <tuple>

#include "core/board/refusal.hpp"

namespace pegd {
namespace {

/// What each side has wherever the two differ.
template <class AnyNotes>
std::pair<AnyNotes, AnyNotes> differences(const AnyNotes& before, const AnyNotes& after) {
    std::pair<AnyNotes, AnyNotes> sides;
    if (before == after) return sides;
    for (const AnyNotes* side : {&before, &after}) {
        for (const auto& [place, note] : *side) {
            if (note_in(before, place) == note_in(after, place)) continue;
            sides.first[place] = note_in(before, place);
            sides.second[place] = note_in(after, place);
        }
    }
    return sides;
}

void set_notes(Game& game, const Notes& notes, const JumpNotes& jump_notes) {
    for (const auto& [line, text] : jump_notes) game.set_jump_note(line, text);
    for (const auto& [hole, note] : notes) game.set_note(hole, note);
}

}  // namespace

void NoteHistory::record(const Game& before, const Game& after) {
    Change change;
    std::tie(change.before, change.after) = differences(before.notes(), after.notes());
    std::tie(change.jumps_before, change.jumps_after) =
        differences(before.jump_notes(), after.jump_notes());
    if (change == Change{}) return;
    changes.resize(applied);
    if (changes.size() >= capacity) changes.erase(changes.begin());
    changes.push_back(std::move(change));
    applied = changes.size();
}

void NoteHistory::undo(Game& game) {
    if (applied == 0) throw EndOfHistory(Message{"history.no-note-undo"});
    const Change& change = changes[--applied];
    set_notes(game, change.before, change.jumps_before);
}

void NoteHistory::redo(Game& game) {
    if (applied == changes.size()) throw EndOfHistory(Message{"history.no-note-redo"});
    const Change& change = changes[applied++];
    set_notes(game, change.after, change.jumps_after);
}

bool NoteHistory::remembers(Hole hole, const Note& note) const {
    return std::ranges::any_of(changes, [&](const Change& change) {
        return note_in(change.before, hole) == note || note_in(change.after, hole) == note;
    });
}

bool NoteHistory::remembers(const std::vector<Jump>& line, const std::string& text) const {
    return std::ranges::any_of(changes, [&](const Change& change) {
        return note_in(change.jumps_before, line) == text ||
               note_in(change.jumps_after, line) == text;
    });
}

}  // namespace pegd
