#include "core/game/variations.hpp"

#include <algorithm>
#include <cassert>

#include "core/board/refusal.hpp"
#include "core/words/unicode.hpp"

namespace pegd {
namespace {

/// They are saved with every move, so fewer are kept than of those that the player dropped.
constexpr int most_crowded_out = 50;

void check_name(const std::string& name) {
    if (to_code_points(name).size() <= max_variation_name_code_points) return;
    throw PastLimit(
        Message{"variation.name-too-long"}.with("limit", max_variation_name_code_points),
        max_variation_name_code_points);
}

}  // namespace

std::size_t Variation::fork_from(std::span<const Jump> line) const {
    return std::ranges::mismatch(jumps, line).in1 - jumps.begin();
}

Position Variation::end_from(Position start) const {
    for (const Jump jump : jumps) start = start.after(jump);
    return start;
}

bool Variation::wins_from(const Position& start) const {
    return std::ssize(jumps) == start.jumps_left() && end_from(start).is_won();
}

const Variation& Variations::at(int id) const {
    const auto found = std::ranges::find(all, id, &Variation::id);
    if (found == all.end()) throw Refusal(Message{"variation.unknown"}.with("number", id));
    return *found;
}

const Variation* Variations::through(std::span<const Jump> line) const {
    const Variation* first = nullptr;
    for (const Variation& each : all) {
        if (each.starts_with(line) && (first == nullptr || each.id == current)) first = &each;
    }
    return first;
}

int Variations::extend(std::span<const Jump> line, const Position& start) {
    assert(!line.empty());
    if (const Variation* const known = through(line)) return known->id;
    Variation* ended = nullptr;
    for (Variation& each : all) {
        const bool leads_here = each.fork_from(line) == each.jumps.size();
        if (!leads_here || !next_after(each.jumps).empty()) continue;
        if (ended == nullptr || each.id == current) ended = &each;
    }
    if (ended == nullptr) return insert({.jumps = {line.begin(), line.end()}}, start);
    ended->jumps.assign(line.begin(), line.end());
    return ended->id;
}

int Variations::insert(Variation variation, const Position& start) {
    check_name(variation.name);
    if (std::ssize(all) >= max_variations) make_room(start);
    if (variation.id == 0) variation.id = ++last_id;
    if (current == 0) current = variation.id;
    const auto place = std::ranges::lower_bound(all, variation.id, {}, &Variation::id);
    return all.insert(place, std::move(variation))->id;
}

void Variations::make_room(const Position& start) {
    const auto has_own_note = [&](const Variation& variation) {
        return std::ranges::any_of(notes, [&](const auto& note) {
            const auto has_it = [&](const Variation& each) { return each.starts_with(note.first); };
            return has_it(variation) && std::ranges::count_if(all, has_it) == 1;
        });
    };
    const Variation* oldest = nullptr;
    for (const Variation& each : all) {
        if (oldest != nullptr && each.last_played >= oldest->last_played) continue;
        if (each.id != current && each.name.empty() && !each.wins_from(start) &&
            !has_own_note(each))
            oldest = &each;
    }
    if (oldest == nullptr)
        throw PastLimit(Message{"variation.no-room"}.with("limit", max_variations), max_variations);
    drop(oldest->id, true);
}

void Variations::make_current(int id) {
    current = at(id).id;
    std::int64_t& ours = std::ranges::find(all, id, &Variation::id)->last_played;
    for (const Variation& other : all) {
        if (other.id != id) ours = std::max(ours, other.last_played + 1);
    }
}

void Variations::rename(int id, std::string name) {
    check_name(name);
    std::ranges::find(all, at(id).id, &Variation::id)->name = std::move(name);
}

void Variations::drop(int id, bool is_crowded_out) {
    Variation gone = at(id);
    std::erase_if(all, [id](const Variation& each) { return each.id == id; });
    if (id == current) {
        const auto nearest = std::ranges::max_element(
            all, {}, [&](const Variation& each) { return each.fork_from(gone.jumps); });
        current = nearest == all.end() ? 0 : nearest->id;
    }
    remember_dropped({std::move(gone), is_crowded_out});
}

void Variations::remember_dropped(DroppedVariation gone) {
    constexpr auto cause = &DroppedVariation::was_crowded_out;
    const bool kind = gone.was_crowded_out;
    if (std::ranges::count(dropped, kind, cause) >= (kind ? most_crowded_out : max_variations))
        dropped.erase(std::ranges::find(dropped, kind, cause));
    dropped.push_back(std::move(gone));
}

int Variations::undrop(const Position& start) {
    if (dropped.empty()) throw Refusal(Message{"variation.none-dropped"});
    Variation back = dropped.back().variation;
    const auto is_back = [id = back.id](const auto& each) { return each.variation.id == id; };
    int id = 0;
    // The player may have played the same line again since.
    const Variation* const again = through(back.jumps);
    if (again != nullptr && back.name.empty()) {
        id = again->id;
    } else if (again != nullptr && again->jumps == back.jumps && again->name.empty()) {
        rename(id = again->id, back.name);
    } else {
        const bool is_full = std::ssize(all) >= max_variations;
        back.last_played = all.empty() ? 0 : at(current).last_played;
        id = insert(std::move(back), start);
        // The one that made room for it must not stand in the way of those dropped earlier.
        if (is_full) std::rotate(dropped.begin(), dropped.end() - 1, dropped.end());
    }
    std::erase_if(dropped, is_back);
    return id;
}

bool Variations::is_dropped(std::span<const Jump> line) const {
    const auto has_it = [&](const auto& gone) { return gone.variation.starts_with(line); };
    return std::ranges::any_of(dropped, has_it) && through(line) == nullptr;
}

std::vector<Jump> Variations::next_after(std::span<const Jump> line) const {
    std::vector<Jump> next;
    for (const Variation& each : all) {
        if (each.jumps.size() <= line.size() || !each.starts_with(line)) continue;
        const Jump jump = each.jumps[line.size()];
        if (std::ranges::count(next, jump) == 0) next.push_back(jump);
    }
    return next;
}

}  // namespace pegd
