#include "core/coach/regions.hpp"

#include <algorithm>
#include <map>

namespace pegd {
namespace {

struct Region {
    HoleSet holes;
    /// One for each part of it.
    std::vector<Message> names;
};

struct Side {
    const char* id;
    /// How far inwards a hole lies, from any origin.
    int (*depth_of)(Hole);
};

constexpr Side board_sides[] = {{"top", [](Hole hole) { return hole.row(); }},
                                {"left", [](Hole hole) { return hole.column(); }},
                                {"right", [](Hole hole) { return -hole.column(); }},
                                {"bottom", [](Hole hole) { return -hole.row(); }}};

/// The outermost line of holes on that side; or, where the board has an arm, all its lines.
Region outskirts_of(const HoleSet& board, Side side) {
    std::map<int, HoleSet> lines;
    for (const Hole hole : board) lines[side.depth_of(hole)].insert(hole);
    const HoleSet edge = lines.begin()->second;
    HoleSet arm;
    for (const auto& [depth, line] : lines) {
        if (line.size() != edge.size()) break;
        arm = arm | line;
    }
    const bool is_arm = arm != edge && 4 * arm.size() < board.size();
    return {
        is_arm ? arm : edge,
        {Message{(is_arm ? "coach.region.arm." : "coach.region.edge.") + std::string(side.id)}}};
}

/// The holes that no jump passes over.
HoleSet corners_of(const Position& board) {
    HoleSet corners = board.holes;
    for (const Jump jump : board.possible_jumps()) corners.erase(jump.over);
    return corners;
}

std::vector<Region> regions_of(const Position& board) {
    std::vector<Region> all{{}};
    for (const Side side : std::span(board_sides).first(board.lattice == Lattice::square ? 4 : 0)) {
        const Region part = outskirts_of(board.holes, side);
        for (Region joined : std::vector(all)) {
            joined.holes = joined.holes | part.holes;
            joined.names.push_back(part.names.front());
            all.push_back(std::move(joined));
        }
    }
    all.push_back({corners_of(board), {Message{"coach.region.corners"}}});
    std::erase_if(all, [&](const Region& each) {
        return each.holes.empty() || !(each.holes & board.goal.diamonds()).empty();
    });
    return all;
}

}  // namespace

std::optional<StuckRegion> find_stuck_region(const Position& lost, Solver& solver,
                                             const Budget& budget) {
    // About half a second, and 64 MB.
    constexpr std::size_t most_positions = 2'500'000;
    // Without a diamond the last peg may stay in any region, so none has to be emptied.
    if (lost.goal.is_anywhere()) return std::nullopt;

    std::vector<StuckRegion> suspects;
    Deadlocks suspected;
    const std::vector<Region> regions = regions_of(lost);
    // The plainest reason comes first: fewer parts, and then no word of the diamond.
    for (std::size_t count = 1; count <= std::size(board_sides); ++count) {
        for (const HoleSet& filled : {HoleSet{}, lost.goal.diamonds()}) {
            for (const Region& region : regions) {
                if (region.names.size() != count || filled.size() > 1) continue;
                const Message parts =
                    count == 1 ? region.names.front()
                               : Message{"coach.region.together"}.with("parts", region.names);
                const char* const id = filled.empty() ? "coach.region" : "coach.region.or-finish";
                suspects.push_back({{region.holes, filled}, Message{id}.with("parts", parts)});
                suspected.out_of_reach.push_back(suspects.back().never);
            }
        }
    }
    const auto proven = solver.confirm(suspected, lost, most_positions, budget);
    if (!proven || proven->out_of_reach.empty()) return std::nullopt;
    return *std::ranges::find(suspects, proven->out_of_reach.front(), &StuckRegion::never);
}

}  // namespace pegd
