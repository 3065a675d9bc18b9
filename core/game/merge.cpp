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

/// Null if the game has no variation of that number.
const Variation* numbered(const Game& game, int id) {
    const auto& all = game.variations().all;
    const auto found = std::ranges::find(all, id, &Variation::id);
    return found == all.end() ? nullptr : &*found;
}

bool has_line(const Game& game, const Variation& wanted) {
    return std::ranges::any_of(game.variations().all, [&](const Variation& each) {
        return each.starts_with(wanted.jumps) && (wanted.name.empty() || each.name == wanted.name);
    });
}

/// Gives `merged` a line that our side has added, played further or renamed. False if the two
/// sides gave it different names.
bool merge_line(const Variation* was, const Variation& ours, Game& merged) {
    const bool is_renamed = was != nullptr && was->name != ours.name;
    if (!is_renamed && has_line(merged, ours)) return true;
    const Variation* const theirs = was != nullptr ? numbered(merged, ours.id) : nullptr;
    const bool is_same_line =
        theirs != nullptr && (ours.starts_with(theirs->jumps) || theirs->starts_with(ours.jumps));
    if (!is_same_line) {
        merged.add_variation(ours.jumps, ours.name);
        return true;
    }
    const auto name = changed_side(was->name, ours.name, theirs->name);
    if (!name) return false;
    merged.name_variation(ours.id, *name);
    merged.go_to(ours.id);
    merged.follow(ours.jumps, 0);
    return true;
}

/// A line that our side dropped stays if the other side has changed it, or stands on it.
void merge_drops(const Game& base, const Game& ours, Game& merged) {
    for (const DroppedVariation& gone : ours.variations().dropped) {
        if (std::ranges::count(base.variations().dropped, gone) > 0) continue;
        const Variation& line = gone.variation;
        const Variation* const was = numbered(base, line.id);
        const Variation* const theirs = numbered(merged, line.id);
        if (was != nullptr && theirs != nullptr && *was == *theirs) {
            Game without = merged;
            without.drop_variation(line.id);
            if (without.line() == merged.line()) merged = std::move(without);
        }
        const bool is_kept =
            has_line(merged, line) || std::ranges::count(merged.variations().dropped, gone) > 0;
        if (!is_kept) merged.drop_variation(merged.add_variation(line.jumps, line.name));
    }
}

bool merge_lines(const Game& base, const Game& ours, Game& merged) {
    const auto place = changed_side(place_of(base), place_of(ours), place_of(merged));
    if (!place) return false;
    const int their_variation = merged.variations().current;
    for (const Variation& each : ours.variations().all) {
        const Variation* const was = numbered(base, each.id);
        if ((was == nullptr || *was != each) && !merge_line(was, each, merged)) return false;
    }
    if (numbered(merged, their_variation) != nullptr) merged.go_to(their_variation);
    merged.follow(place->first, place->second);
    merge_drops(base, ours, merged);
    return true;
}

/// One side may colour a hole while the other writes on it.
bool merge_notes(const Game& base, const Game& ours, Game& merged) {
    for (const Hole hole : base.position().holes) {
        const auto part = [&](auto Note::*field) {
            return changed_side(base.note_at(hole).*field, ours.note_at(hole).*field,
                                merged.note_at(hole).*field);
        };
        const auto mark = part(&Note::mark);
        const auto text = part(&Note::text);
        const auto color = part(&Note::color);
        if (!mark || !text || !color) return false;
        merged.set_note(hole, {*mark, *text, *color});
    }
    for (const Game* const side : {&base, &ours}) {
        for (const auto& [line, ignored] : side->jump_notes()) {
            const auto text =
                changed_side(base.note_after(line), ours.note_after(line), merged.note_after(line));
            if (!text) return false;
            if (*text != merged.note_after(line)) merged.set_jump_note(line, *text);
        }
    }
    return true;
}

}  // namespace

std::optional<Game> merge(const Game& base, const Game& ours, const Game& theirs) {
    Game merged = theirs;
    try {
        // The notes first, since a line that has one is never crowded out.
        if (merge_notes(base, ours, merged) && merge_lines(base, ours, merged)) return merged;
    } catch (const PastLimit&) {
        // The two together are more than one game can hold.
    }
    return std::nullopt;
}

bool includes(const Game& whole, const Game& part, const NoteHistory& history) {
    const auto has_variation = [&](const Variation& wanted) { return has_line(whole, wanted); };
    const auto has_notes = [&](const auto& notes, const auto& wanted) {
        return std::ranges::all_of(wanted, [&](const auto& entry) {
            return note_in(notes, entry.first) == entry.second ||
                   history.remembers(entry.first, entry.second);
        });
    };
    return whole.puzzle().start == part.puzzle().start &&
           std::ranges::all_of(part.variations().all, has_variation) &&
           has_notes(whole.notes(), part.notes()) &&
           has_notes(whole.jump_notes(), part.jump_notes());
}

}  // namespace pegd
