#include "core/solver/table/table.hpp"

#include <algorithm>

namespace pegd::solver {

std::optional<Table> Table::of(const TableShape& shape, Block block, std::size_t size) {
    const std::size_t directory_size = shape.tiles() * sizeof(Slot);
    if (size < directory_size || (size - directory_size) % sizeof(Tile) != 0) return std::nullopt;
    const std::size_t kept = (size - directory_size) / sizeof(Tile);
    const auto directory =
        block.as<const Slot>().subspan(kept * sizeof(Tile) / sizeof(Slot), shape.tiles());
    if (std::ranges::max(directory) > kept) return std::nullopt;
    return Table(shape, std::move(block), size, directory);
}

TableReader::TableReader(const Table& table, const Problem& problem, Turn turn)
    : table_(table), problem_(problem), indices_(problem, [&](Hole hole) {
          const Index index = table.shape().index_bit(turn(hole));
          const Index deciding = (index & table.shape().deciding_bits()) >> tile_shift;
          return deciding << TableShape::most_holes | index;
      }) {}

Line TableReader::line_from(Wide pegs) const {
    Line line;
    Place place = place_of(pegs);
    for (int left = count_bits(pegs) - 1; left > 0; --left) {
        for (int leap = 0; leap < std::ssize(problem_.leaps); ++leap) {
            if (!problem_.leaps[leap].is_legal_in(pegs) || !table_.at(index_after(place, leap)))
                continue;
            line.push_back(leap);
            pegs ^= problem_.leaps[leap].touched();
            indices_.play(place, leap, place);
            break;
        }
    }
    return line;
}

}  // namespace pegd::solver
