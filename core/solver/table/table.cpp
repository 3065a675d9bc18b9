// A finished table: one bit for each position, at the `Index` that `TableShape` gives it. Only one
// of a position's mirror images is sure to be kept, so a `TableReader` follows the indices of them
// all from jump to jump, and looks up the least. The bytes are also the format of the cache, so
// `Table::of` checks that no slot points outside them.
//
// Threading: a table never changes, so any number of threads may read it without a lock.

#include "core/solver/table/table.hpp"

#include <algorithm>
#include <cassert>

namespace pegd::solver {

std::optional<Table> Table::of(const TableShape& shape, Block block, std::size_t size) {
    assert(size <= block.size());
    const std::size_t directory_size = shape.tiles() * sizeof(Slot);
    if (size < directory_size || (size - directory_size) % sizeof(Tile) != 0) return std::nullopt;
    const std::size_t kept = (size - directory_size) / sizeof(Tile);
    const auto directory =
        block.as<const Slot>().subspan(kept * sizeof(Tile) / sizeof(Slot), shape.tiles());
    if (std::ranges::max(directory) > kept) return std::nullopt;
    return Table(shape, std::move(block), size, directory);
}

TableReader::TableReader(const Table& table, const Problem& problem, Symmetry symmetry)
    : table_(table), problem_(problem), indices_(problem, [&](Hole hole) {
          const Index index = table.shape().index_bit(symmetry(hole));
          const Index deciding = (index & table.shape().deciding_bits()) >> tile_shift;
          return deciding << TableShape::most_holes | index;
      }) {
    assert(problem.size() == table.shape().key().holes.size());
}

Path TableReader::path_from(Wide pegs) const {
    assert(wins(pegs));
    Path path;
    Place place = place_of(pegs);
    for (int left = problem_.jumps_left(pegs); left > 0; --left) {
        for (int jump = 0; jump < std::ssize(problem_.jumps); ++jump) {
            if (!problem_.jumps[jump].is_legal_in(pegs) || !table_.at(index_after(place, jump)))
                continue;
            path.push_back(jump);
            pegs ^= problem_.jumps[jump].touched();
            indices_.play(place, jump, place);
            break;
        }
    }
    return path;
}

}  // namespace pegd::solver
