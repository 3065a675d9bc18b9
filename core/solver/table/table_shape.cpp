#include "core/solver/table/table_shape.hpp"

#include <algorithm>
#include <cassert>
#include <optional>

#include "core/solver/bits.hpp"
#include "core/solver/proofs/colour_class.hpp"

namespace pegd::solver {
namespace {

std::vector<Hole> nearest_first(const HoleSet& holes, const HoleSet& finishes) {
    std::vector<std::pair<int, Hole>> ranked;
    for (const Hole hole : holes) {
        int distance = 0;
        for (const Hole finish : finishes) {
            const int down = hole.row() - finish.row();
            const int across = hole.column() - finish.column();
            distance += down * down + across * across;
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
    std::array<std::optional<unsigned>, colour_classes> pivots_for{0U};
    unsigned next_pivot = 1;
    for (const Hole hole : nearest_first(key.holes, key.finishes)) {
        const ColourClass colour = colour_class(hole);
        if (pivots_for[colour]) {
            index_bits_[hole.cell()] = Index{1} << indexed_.size();
            indexed_.push_back(hole);
            pivot_shares_.push_back(*pivots_for[colour]);
            continue;
        }
        const auto known = pivots_for;
        for (ColourClass other = 0; other < colour_classes; ++other) {
            if (known[other]) pivots_for[other ^ colour] = *known[other] | next_pivot;
        }
        pivot_bits_[hole.cell()] = next_pivot;
        next_pivot *= 2;
    }
    pivots_at_zero_ = *pivots_for[colour_class(key.finishes.front())];
    find_symmetries();
}

unsigned TableShape::pivot_share(Index index) const {
    unsigned share = 0;
    for (const int place : BitsOf(index)) {
        if (place < std::ssize(pivot_shares_)) share ^= pivot_shares_[place];
    }
    return share;
}

void TableShape::find_symmetries() {
    for (const Symmetry symmetry : Symmetry::all_of(key_.holes)) {
        if (symmetry.keeps(key_.finishes) && symmetry.keeps(key_.holes))
            symmetries_.push_back(symmetry);
    }
    // The deciding holes choose the tile, and so do all their images.
    for (const Hole hole : indexed_) {
        const auto stays_outer = [&](Symmetry symmetry) {
            return index_bit(symmetry(hole)) >> tile_shift != 0;
        };
        if (std::ranges::all_of(symmetries_, stays_outer)) deciding_bits_ |= index_bit(hole);
    }
}

bool TableShape::is_least_image(Index index) const {
    const Index deciding = index & deciding_bits_;
    return std::ranges::all_of(symmetries_, [&](Symmetry symmetry) {
        Index image = 0;
        for (const int place : BitsOf(deciding)) image |= index_bit(symmetry(indexed_[place]));
        return deciding <= image;
    });
}

}  // namespace pegd::solver
