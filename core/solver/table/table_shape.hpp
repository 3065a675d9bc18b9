#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/solver/table/table_key.hpp"

namespace pegd::solver {

/// The place of a position's bit in a table: 6 bits within the word, 3 for the word, 6 for the
/// group, and the rest for the tile.
using Index = std::uint64_t;

inline constexpr int group_shift = 9;
inline constexpr int tile_shift = 15;

/// Gives each hole a bit of the index, the holes nearest the finish the lowest.
///
/// One hole for each bit of the colour class, a pivot, gets none. Every position in a table is in
/// the class of the finish, and that fixes the pivots' pegs given the rest. Each halves the table.
class TableShape {
public:
    /// The table for a board of this many holes takes 4 GB or more.
    static constexpr int most_holes = 39;

    explicit TableShape(const TableKey& key);

    const TableKey& key() const { return key_; }
    std::size_t tiles() const { return std::size_t{1} << outer_holes(); }

    /// How many holes choose the tile.
    int outer_holes() const { return std::max(0, static_cast<int>(indexed_.size()) - tile_shift); }

    /// Each is zero for a hole of the other kind.
    Index index_bit(Hole hole) const { return index_bits_[hole.cell()]; }
    unsigned pivot_bit(Hole hole) const { return pivot_bits_[hole.cell()]; }

    Index index_of(const HoleSet& pegs) const;

    /// Which pivots hold pegs: `pivots_at_zero() ^ pivot_share(index)`. Shares of the parts of
    /// an index combine by exclusive or.
    unsigned pivots_at_zero() const { return pivots_at_zero_; }
    unsigned pivot_share(Index index) const;

    /// Whether a finished table keeps the tile. Where the board and its finishes are symmetric,
    /// many tiles hold only mirror images of positions in others. Every position has an image in
    /// a tile that is kept.
    bool keeps(std::size_t tile) const { return is_least_image(tile << tile_shift); }

    /// The bits of an index that decide this: of a position's images, one that is least in these
    /// bits is in a tile that is kept.
    Index deciding_bits() const { return deciding_bits_; }

private:
    void find_symmetries();
    bool is_least_image(Index index) const;

    TableKey key_;
    /// The hole for each bit of the index.
    std::vector<Hole> indexed_;
    std::vector<unsigned> pivot_shares_;
    std::array<Index, grid_size * grid_size> index_bits_{};
    std::array<std::uint8_t, grid_size * grid_size> pivot_bits_{};
    unsigned pivots_at_zero_ = 0;
    std::vector<Symmetry> symmetries_;
    Index deciding_bits_ = 0;
};

}  // namespace pegd::solver
