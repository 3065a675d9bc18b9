#include "core/game/note_history.hpp"

#include <algorithm>

#include "core/board/refusal.hpp"

namespace pegd {
namespace {

Note note_in(const Notes& notes, Hole hole) {
    const auto found = notes.find(hole);
    return found == notes.end() ? Note{} : found->second;
}

void set_notes(Game& game, const Notes& notes) {
    for (const auto& [hole, note] : notes) game.set_note(hole, note.mark, note.text);
}

}  // namespace

void NoteHistory::record(const Notes& before, const Notes& after) {
    if (before == after) return;
    Change change;
    for (const Notes* side : {&before, &after}) {
        for (const auto& entry : *side) {
            const Hole hole = entry.first;
            if (note_in(before, hole) == note_in(after, hole)) continue;
            change.before[hole] = note_in(before, hole);
            change.after[hole] = note_in(after, hole);
        }
    }
    if (change.after.empty()) return;
    changes.resize(applied);
    if (changes.size() >= capacity) changes.erase(changes.begin());
    changes.push_back(std::move(change));
    applied = changes.size();
}

void NoteHistory::undo(Game& game) {
    if (applied == 0) throw EndOfHistory(Message{"history.no-note-undo"});
    set_notes(game, changes[--applied].before);
}

void NoteHistory::redo(Game& game) {
    if (applied == changes.size()) throw EndOfHistory(Message{"history.no-note-redo"});
    set_notes(game, changes[applied++].after);
}

bool NoteHistory::remembers(Hole hole, const Note& note) const {
    return std::ranges::any_of(changes, [&](const Change& change) {
        return note_in(change.before, hole) == note || note_in(change.after, hole) == note;
    });
}

}  // namespace pegd
