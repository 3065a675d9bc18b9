#include "core/game/merge.hpp"

namespace pegd {
namespace {

template <class T>
std::optional<T> changed_side(const T& base, const T& ours, const T& theirs) {
    if (ours == base) return theirs;
    if (theirs == base || theirs == ours) return ours;
    return std::nullopt;
}

Game without_notes(Game game) {
    game.clear_notes();
    return game;
}

}  // namespace

std::optional<Game> merge(const Game& base, const Game& ours, const Game& theirs) {
    auto merged = changed_side(without_notes(base), without_notes(ours), without_notes(theirs));
    if (!merged) return std::nullopt;
    for (const Hole hole : base.position().holes) {
        const auto note =
            changed_side(base.note_at(hole), ours.note_at(hole), theirs.note_at(hole));
        if (!note) return std::nullopt;
        merged->set_note(hole, note->mark, note->text);
    }
    return merged;
}

}  // namespace pegd
