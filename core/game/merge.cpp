#include "core/game/merge.hpp"

#include <algorithm>

#include "core/board/refusal.hpp"

namespace pegd {
namespace {

template <class T>
std::optional<T> changed_side(const T& base, const T& ours, const T& theirs) {
    if (ours == base) return theirs;
    if (theirs == base || theirs == ours) return ours;
    return std::nullopt;
}

std::pair<std::vector<Jump>, std::size_t> place_of(const Game& game) {
    return {game.line(), game.history().size()};
}

/// Of the variation that `line` lies on. Empty if there is none.
std::string name_along(const Game& game, std::span<const Jump> line) {
    const Variation* const found = game.variations().through(line);
    return found == nullptr ? "" : found->name;
}

bool merge_variations(const Game& base, const Game& ours, Game& merged) {
    for (const Variation& each : ours.variations().all) {
        const bool is_new = base.variations().through(each.jumps) == nullptr;
        if (!is_new && name_along(base, each.jumps) == each.name) continue;
        const int id = merged.add_variation(each.jumps);
        const auto& old = base.variations().all;
        const auto was = std::ranges::find(old, each.id, &Variation::id);
        const auto name = changed_side(was == old.end() ? "" : was->name, each.name,
                                       merged.variations().at(id).name);
        if (!name) return false;
        try {
            merged.name_variation(id, *name);
        } catch (const PastLimit&) {
            return false;
        }
    }
    return true;
}

}  // namespace

std::optional<Game> merge(const Game& base, const Game& ours, const Game& theirs) {
    const auto place = changed_side(place_of(base), place_of(ours), place_of(theirs));
    Game merged = theirs;
    if (!place || !merge_variations(base, ours, merged)) return std::nullopt;
    merged.follow(place->first, place->second);
    for (const Hole hole : base.position().holes) {
        const auto note =
            changed_side(base.note_at(hole), ours.note_at(hole), theirs.note_at(hole));
        if (!note) return std::nullopt;
        merged.set_note(hole, note->mark, note->text);
    }
    return merged;
}

bool includes(const Game& whole, const Game& part, const NoteHistory& history) {
    const auto has_line = [&](const Variation& wanted) {
        return std::ranges::any_of(whole.variations().all, [&](const Variation& each) {
            return each.starts_with(wanted.jumps) &&
                   (wanted.name.empty() || each.name == wanted.name);
        });
    };
    const auto has_note = [&](const auto& entry) {
        return whole.note_at(entry.first) == entry.second ||
               history.remembers(entry.first, entry.second);
    };
    return whole.puzzle().start == part.puzzle().start &&
           std::ranges::all_of(part.variations().all, has_line) &&
           std::ranges::all_of(part.notes(), has_note);
}

}  // namespace pegd
