#include "core/solver/symmetry.hpp"

#include <algorithm>

namespace pegd::solver {

std::array<Turn, Turn::count> Turn::all_of(const HoleSet& board) {
    Hole last;
    for (const Hole hole : board) last = {hole.row(), std::max(last.column(), hole.column())};

    std::array<Turn, count> turns;
    for (int i = 0; i < count; ++i) {
        turns[i].last_ = last;
        turns[i].flips_rows_ = (i & 1) != 0;
        turns[i].flips_columns_ = (i & 2) != 0;
        turns[i].transposes_ = (i & 4) != 0;
    }
    return turns;
}

HoleSet Turn::operator()(const HoleSet& holes) const {
    HoleSet image;
    for (const Hole hole : holes) image.insert((*this)(hole));
    return image;
}

bool Turn::keeps(const HoleSet& holes) const {
    return std::ranges::all_of(holes, [&](Hole hole) { return holes.contains((*this)(hole)); });
}

}  // namespace pegd::solver
