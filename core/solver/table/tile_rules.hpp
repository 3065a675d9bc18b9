#pragma once

#include <span>
#include <vector>

#include "core/solver/table/kernels.hpp"
#include "core/solver/table/table_shape.hpp"

namespace pegd::solver {

/// A strip is a run of tiles that one thread updates in turn.
inline constexpr int strip_shift = 4;

/// The board's jumps, as they act on the tiles of a table.
class TileRules {
public:
    TileRules(const TableShape& shape, InstructionSet instructions);

    /// Adds to one tile all that follows from the last gains of the tiles a jump away, and from
    /// `seeded`, its own groups that gained otherwise. Writes to no other tile.
    /// Returns the groups that gained.
    GroupSet update(std::span<Tile> tiles, std::span<const GroupSet> last_gains, std::size_t tile,
                    GroupSet seeded) const;

    /// A weight for each hole that chooses the strip, such that every jump between strips changes
    /// the total. Strips of one weight can then be updated at the same time. Most jumps lower the
    /// total, so going from light strips to heavy ones settles most positions in a few sweeps.
    std::vector<int> strip_weights() const;

private:
    struct Rule {
        /// The bits of the tile's number that the jump flips, and those of them set before it.
        std::size_t tile_flip;
        std::size_t tile_before;
        /// The groups that it can lead to.
        GroupSet groups_after;
    };

    GroupSet settle(Tile& tile, const GroupPivots& pivots, GroupSet gained) const;

    const TableShape& shape_;
    Kernels kernels_;
    /// The jumps that stay within a tile come first, and the last of those stay within a group.
    std::vector<Rule> rules_;
    std::vector<TileStep> steps_;
    std::size_t rules_between_groups_ = 0;
    std::size_t inner_rules_ = 0;
    /// By the tile's share in the state of the pivots.
    std::array<GroupPivots, 16> group_pivots_{};
};

}  // namespace pegd::solver
