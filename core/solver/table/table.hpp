#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "core/solver/memory.hpp"
#include "core/solver/search/images.hpp"
#include "core/solver/table/kernels.hpp"
#include "core/solver/table/table_shape.hpp"

namespace pegd::solver {

/// For one board and finish, whether each position can be won.
///
/// Its bytes are the tiles that are kept, then a directory with a `Slot` for every tile. Tiles
/// with no winnable position are left out, as are those that `TableShape::keeps` does not keep.
class Table {
public:
    /// 1 for the first tile that is kept, and so on. 0 for one left out.
    using Slot = std::uint32_t;

    /// Nothing if the first `size` bytes of `block` cannot be a table of this shape.
    static std::optional<Table> of(const TableShape& shape, Block block, std::size_t size);

    const TableShape& shape() const { return shape_; }
    std::span<const std::byte> bytes() const { return block_.as<std::byte>().first(size_); }
    std::size_t memory_held() const { return block_.size(); }

    bool at(Index index) const { return has_bit(*word_of(index), static_cast<int>(index % 64)); }
    void prefetch(Index index) const { fetch_ahead(word_of(index)); }

private:
    Table(TableShape shape, Block block, std::size_t size, std::span<const Slot> directory)
        : shape_(std::move(shape)), block_(std::move(block)), size_(size), directory_(directory) {}

    const std::uint64_t* word_of(Index index) const {
        static constexpr std::uint64_t all_lost = 0;
        const Slot slot = directory_[index >> tile_shift];
        if (slot == 0) return &all_lost;
        return &block_.as<Tile>()[slot - 1][(index >> group_shift) % 64].words[index / 64 % 8];
    }

    TableShape shape_;
    Block block_;
    std::size_t size_;
    std::span<const Slot> directory_;
};

/// Reads a table for the positions that can come of one problem, whichever way its board is
/// turned. Jumps keep the colour class, so the table has them all.
class TableReader {
public:
    /// The indices of a position's images.
    using Place = Images<Index>::Set;

    /// `symmetry` leads from the problem's board to the table's.
    TableReader(const Table& table, const Problem& problem, Symmetry symmetry);

    Place place_of(Wide pegs) const { return indices_.of(low_half(pegs)); }
    bool wins(Wide pegs) const { return table_.at(indices_.least(place_of(pegs)) & index_mask); }

    /// Where the table holds the position after a jump.
    Index index_after(const Place& place, int jump) const {
        return indices_.least_after(place, jump) & index_mask;
    }

    const Table& table() const { return table_; }

    /// A solution from a winnable position.
    Path path_from(Wide pegs) const;

private:
    /// A `Place` repeats each index's deciding bits above this mask, so that the least is the one
    /// whose tile is kept.
    static constexpr Index index_mask = (Index{1} << TableShape::most_holes) - 1;

    const Table& table_;
    const Problem& problem_;
    Images<Index> indices_;
};

}  // namespace pegd::solver
