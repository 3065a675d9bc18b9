// A jump flips three bits of a position's index, and so moves all the positions that allow it in
// the same way. Flipped bits in the tile's number choose another tile; lower ones become a
// `TileStep`, which a kernel applies to 512 positions at once. Both are worked out here, once for
// each board.
//
// Threading: the rules never change. `update` writes one tile and reads those a jump away, and
// `TableBuilder` sees to it that no other thread is writing any of them.

#include "core/solver/table/tile_rules.hpp"

#include <algorithm>
#include <cassert>
#include <tuple>

#include "core/solver/bits.hpp"

namespace pegd::solver {
namespace {

constexpr std::size_t most_rules = std::size_t{2} * Lattice::max_axes * TableShape::most_holes;
constexpr Index group_size = Index{1} << group_shift;

/// Large enough that two pegs outweigh one after the adjustments in `strip_weights`.
constexpr int least_weight = 4;

/// A jump in terms of the index: the bits that it flips, and those of them set before it.
struct Pattern {
    Pattern(const TableShape& shape, Jump jump)
        : before(shape.index_bit(jump.from) | shape.index_bit(jump.over)),
          flip(before | shape.index_bit(jump.to)),
          pivots_before(shape.pivot_bit(jump.from) | shape.pivot_bit(jump.over)),
          pivots(pivots_before | shape.pivot_bit(jump.to)) {}

    Index before;
    Index flip;
    unsigned pivots_before;
    unsigned pivots;
};

TileStep step_of(const TableShape& shape, const Pattern& jump) {
    TileStep step{};
    step.pivots = jump.pivots;
    step.group_flip = (jump.flip >> group_shift) % 64;
    const Index before = jump.before % 64;
    const Index after = (jump.flip ^ jump.before) % 64;
    const Index lower = std::min(before, after);
    step.within = {jump.flip / 64 % 8, before - lower, after - lower};
    for (Index index = 0; index < group_size; ++index) {
        if ((index & jump.flip) != jump.before % group_size) continue;
        // The one state of the touched pivots, as far as the rest of the index goes, that suits.
        const unsigned rest = (jump.pivots_before ^ shape.pivot_share(index)) & jump.pivots;
        step.allowed[rest].words[index / 64] |= bit<Narrow>(static_cast<int>(index % 64));
    }
    return step;
}

GroupSet groups_after(const Pattern& jump) {
    GroupSet groups = 0;
    for (int group = 0; group < 64; ++group) {
        const Index flip = (jump.flip >> group_shift) % 64;
        if ((~group & flip) == (jump.before >> group_shift) % 64) groups |= bit<GroupSet>(group);
    }
    return groups;
}

}  // namespace

TileRules::TileRules(const TableShape& shape, InstructionSet instructions)
    : shape_(shape), kernels_(kernels_for(instructions)) {
    std::vector<Pattern> jumps;
    const TableKey& key = shape.key();
    for (const Jump jump : key.lattice.jumps_on(key.holes)) jumps.emplace_back(shape, jump);
    assert(jumps.size() <= most_rules);
    // Undoing the jumps that land far from the finish first takes the fewest passes.
    std::ranges::stable_sort(jumps, std::greater{}, [](const Pattern& jump) {
        return std::tuple{jump.flip >> tile_shift == 0, jump.flip >= group_size,
                          jump.flip ^ jump.before};
    });
    for (const Pattern& jump : jumps) {
        rules_.push_back({jump.flip >> tile_shift, jump.before >> tile_shift, groups_after(jump)});
        steps_.push_back(step_of(shape, jump));
        if (jump.flip >> tile_shift != 0) continue;
        ++inner_rules_;
        if (jump.flip >= group_size) ++rules_between_groups_;
    }
    for (unsigned tile_share = 0; tile_share < group_pivots_.size(); ++tile_share) {
        for (Index group = 0; group < 64; ++group) {
            group_pivots_[tile_share][group] =
                shape.pivots_at_zero() ^ tile_share ^ shape.pivot_share(group << group_shift);
        }
    }
}

GroupSet TileRules::update(std::span<Tile> tiles, std::span<const GroupSet> last_gains,
                           std::size_t tile, GroupSet seeded) const {
    assert(tile < tiles.size() && last_gains.size() == tiles.size());
    struct Source {
        const TileStep* step;
        const Tile* tile;
        GroupSet groups;
    };
    std::array<Source, most_rules> sources;
    std::size_t count = 0;
    for (std::size_t i = inner_rules_; i < rules_.size(); ++i) {
        const Rule& rule = rules_[i];
        if ((tile & rule.tile_flip) != rule.tile_before) continue;
        const std::size_t other = tile ^ rule.tile_flip;
        const GroupSet groups = last_gains[other] & rule.groups_after;
        if (groups != 0) sources[count++] = {&steps_[i], &tiles[other], groups};
    }
    if (count == 0 && seeded == 0) return 0;
    for (const Group& group : tiles[tile]) fetch_ahead(&group);

    const GroupPivots& pivots = group_pivots_[shape_.pivot_share(tile << tile_shift)];
    GroupSet gained = seeded;
    for (const Source& source : std::span(sources).first(count)) {
        gained |=
            kernels_.undo_jump(*source.step, pivots, *source.tile, source.groups, tiles[tile]);
    }
    return settle(tiles[tile], pivots, gained);
}

/// Jumps within a tile feed each other, so they take turns until none gains. Each looks only at the
/// groups that gained since its last turn: later in the pass before, or earlier in this one.
GroupSet TileRules::settle(Tile& tile, const GroupPivots& pivots, GroupSet gained) const {
    const std::size_t last = rules_between_groups_;
    const auto within_groups = std::span(steps_).subspan(last, inner_rules_ - last);
    std::array<GroupSet, most_rules> gained_later;
    std::array<GroupSet, most_rules> gained_by;
    std::fill_n(gained_later.begin(), last + 1, gained);
    for (GroupSet in_pass = gained; in_pass != 0; gained |= in_pass) {
        in_pass = 0;
        for (std::size_t i = 0; i < last; ++i) {
            const GroupSet groups = (gained_later[i] | in_pass) & rules_[i].groups_after;
            gained_by[i] =
                groups != 0 ? kernels_.undo_jump(steps_[i], pivots, tile, groups, tile) : 0;
            in_pass |= gained_by[i];
        }
        // These share one turn, in which they also feed each other.
        GroupSet later =
            kernels_.undo_jumps(within_groups, pivots, gained_later[last] | in_pass, tile);
        in_pass |= gained_later[last] = later;
        for (std::size_t i = last; i-- > 0; later |= gained_by[i]) gained_later[i] = later;
    }
    return gained;
}

std::vector<int> TileRules::strip_weights() const {
    std::vector<int> weights;
    const auto is_level = [&](const Rule& rule) {
        const std::size_t highest = std::bit_width(rule.tile_flip >> strip_shift);
        if (highest != weights.size()) return false;
        int change = 0;
        for (const int hole : BitsOf<Narrow>(rule.tile_flip >> strip_shift)) {
            change +=
                has_bit(rule.tile_before >> strip_shift, hole) ? -weights[hole] : weights[hole];
        }
        return change == 0;
    };
    while (std::ssize(weights) < shape_.outer_holes() - strip_shift) {
        weights.push_back(least_weight);
        while (std::ranges::any_of(rules_, is_level)) ++weights.back();
    }
    return weights;
}

}  // namespace pegd::solver
