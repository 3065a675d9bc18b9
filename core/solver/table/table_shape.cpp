#include "core/solver/table/table_shape.hpp"

#include <algorithm>
#include <cassert>
#include <optional>

#include "core/solver/bits.hpp"

namespace pegd::solver {
namespace {

std::vector<Hole> nearest_first(const TableKey& key) {
    std::vector<std::pair<int, Hole>> ranked;
    for (const Hole hole : key.holes) {
        int distance = 0;
        for (const Hole finish : key.finishes.holes) {
            distance += key.lattice.squared_length(hole.row() - finish.row(),
                                                   hole.column() - finish.column());
        }
        ranked.emplace_back(distance, hole);
    }
    std::ranges::sort(ranked);
    std::vector<Hole> sorted;
    sorted.reserve(ranked.size());
    for (const auto& entry : ranked) sorted.push_back(entry.second);
    return sorted;
}

}  // namespace

TableShape::TableShape(const TableKey& key) : key_(key) {
    assert(key.holes.size() <= most_holes && !key.finishes.empty());
    // For each colour class, the pivots so far that add up to it. A hole of a class that they
    // cannot make becomes the next pivot.
    std::array<std::optional<unsigned>, Lattice::max_colour_classes> pivots_for{0U};
    unsigned next_pivot = 1;
    for (const Hole hole : nearest_first(key)) {
        const ColourClass colour = key.lattice.colour_class(hole);
        if (pivots_for[colour]) {
            index_bits_[hole.cell()] = Index{1} << indexed_.size();
            indexed_.push_back(hole);
            pivot_shares_.push_back(*pivots_for[colour]);
            continue;
        }
        const auto known = pivots_for;
        for (ColourClass other = 0; other < Lattice::max_colour_classes; ++other) {
            if (known[other]) pivots_for[other ^ colour] = *known[other] | next_pivot;
        }
        pivot_bits_[hole.cell()] = next_pivot;
        next_pivot *= 2;
    }
    pivots_at_zero_ = *pivots_for[key.lattice.colour_class(key.finishes.each().front())];
    find_symmetries();
}

Index TableShape::index_of(const HoleSet& pegs) const {
    Index index = 0;
    for (const Hole peg : pegs) index |= index_bit(peg);
    return index;
}

unsigned TableShape::pivot_share(Index index) const {
    unsigned share = 0;
    for (const int place : BitsOf(index)) {
        if (place < std::ssize(pivot_shares_)) share ^= pivot_shares_[place];
    }
    return share;
}

void TableShape::find_symmetries() {
    symmetries_ = symmetries_keeping(key_.lattice, key_.holes, key_.finishes);
    // The deciding holes choose the tile, and so do all their images.
    for (const Hole hole : indexed_) {
        const auto stays_outer = [&](const Symmetry& symmetry) {
            return index_bit(symmetry(hole)) >> tile_shift != 0;
        };
        if (std::ranges::all_of(symmetries_, stays_outer)) deciding_bits_ |= index_bit(hole);
    }
}

bool TableShape::is_least_image(Index index) const {
    const Index deciding = index & deciding_bits_;
    return std::ranges::all_of(symmetries_, [&](const Symmetry& symmetry) {
        Index image = 0;
        for (const int place : BitsOf(deciding)) image |= index_bit(symmetry(indexed_[place]));
        return deciding <= image;
    });
}

}  // namespace pegd::solver
