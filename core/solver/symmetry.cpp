#include "core/solver/symmetry.hpp"

#include <algorithm>

namespace pegd::solver {

std::array<Symmetry, Symmetry::count> Symmetry::all_of(const HoleSet& board) {
    Hole last;
    for (const Hole hole : board) last = {hole.row(), std::max(last.column(), hole.column())};

    std::array<Symmetry, count> symmetries;
    for (int i = 0; i < count; ++i) {
        symmetries[i].last_ = last;
        symmetries[i].flips_rows_ = (i & 1) != 0;
        symmetries[i].flips_columns_ = (i & 2) != 0;
        symmetries[i].transposes_ = (i & 4) != 0;
    }
    return symmetries;
}

HoleSet Symmetry::operator()(const HoleSet& holes) const {
    HoleSet image;
    for (const Hole hole : holes) image.insert((*this)(hole));
    return image;
}

bool Symmetry::keeps(const HoleSet& holes) const {
    return std::ranges::all_of(holes, [&](Hole hole) { return holes.contains((*this)(hole)); });
}

}  // namespace pegd::solver
