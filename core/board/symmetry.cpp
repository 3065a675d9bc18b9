#include "core/board/symmetry.hpp"

#include <algorithm>

namespace pegd {

std::optional<Symmetry> Symmetry::of(const HoleSet& board, Turn turn) {
    Step least = turn(board.front());
    Step most = least;
    for (const Hole hole : board) {
        const Step turned = turn(hole);
        least = {std::min(least.rows, turned.rows), std::min(least.columns, turned.columns)};
        most = {std::max(most.rows, turned.rows), std::max(most.columns, turned.columns)};
    }
    if (!Hole::at(most.rows - least.rows, most.columns - least.columns)) return std::nullopt;
    return Symmetry{turn, least};
}

HoleSet Symmetry::operator()(const HoleSet& holes) const {
    HoleSet image;
    for (const Hole hole : holes) image.insert((*this)(hole));
    return image;
}

std::vector<Jump> Symmetry::operator()(std::span<const Jump> line) const {
    std::vector<Jump> image;
    for (const Jump jump : line)
        image.push_back(Jump::between((*this)(jump.from), (*this)(jump.to)));
    return image;
}

bool Symmetry::keeps(const HoleSet& holes) const {
    return std::ranges::all_of(holes, [&](Hole hole) { return holes.contains((*this)(hole)); });
}

}  // namespace pegd
