#include "core/game/variations.hpp"

#include <algorithm>
#include <cassert>
#include <tuple>

#include "core/board/refusal.hpp"
#include "core/words/unicode.hpp"

namespace pegd {

std::size_t Variation::fork_from(std::span<const Jump> line) const {
    return std::ranges::mismatch(jumps, line).in1 - jumps.begin();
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

int Variations::add(std::span<const Jump> line, std::optional<int> old_id) {
    assert(!line.empty());
    if (const Variation* const known = through(line)) return known->id;
    for (Variation& each : all) {
        if (each.fork_from(line) < each.jumps.size()) continue;
        each.jumps.assign(line.begin(), line.end());
        return each.id;
    }
    if (std::ssize(all) >= max_variations) {
        all.erase(std::ranges::min_element(all, {}, [&](const Variation& each) {
            return std::tuple(each.id == current, !each.name.empty(), each.last_played);
        }));
    }
    const int id = old_id ? *old_id : ++last_id;
    all.insert(std::ranges::lower_bound(all, id, {}, &Variation::id),
               {id, {line.begin(), line.end()}});
    if (current == 0) current = id;
    return id;
}

void Variations::make_current(int id) {
    current = at(id).id;
    std::int64_t& ours = std::ranges::find(all, id, &Variation::id)->last_played;
    for (const Variation& other : all) {
        if (other.id != id) ours = std::max(ours, other.last_played + 1);
    }
}

void Variations::rename(int id, std::string name) {
    if (to_code_points(name).size() > max_variation_name_code_points) {
        throw PastLimit(
            Message{"variation.name-too-long"}.with("limit", max_variation_name_code_points),
            max_variation_name_code_points);
    }
    const auto named =
        std::ranges::count_if(all, [](const auto& each) { return !each.name.empty(); });
    if (at(id).name.empty() && !name.empty() && named >= max_named_variations) {
        throw PastLimit(Message{"variation.too-many-names"}.with("limit", max_named_variations),
                        max_named_variations);
    }
    std::ranges::find(all, id, &Variation::id)->name = std::move(name);
}

void Variations::drop(int id) {
    dropped = at(id);
    std::erase_if(all, [id](const Variation& each) { return each.id == id; });
    if (id != current) return;
    const auto nearest = std::ranges::max_element(
        all, {}, [&](const Variation& each) { return each.fork_from(dropped->jumps); });
    current = nearest == all.end() ? 0 : nearest->id;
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
