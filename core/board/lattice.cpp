#include "core/board/lattice.hpp"

#include <algorithm>
#include <cstdlib>

namespace pegd {
namespace {

constexpr std::array square_directions{Direction::up, Direction::left, Direction::right,
                                       Direction::down};

constexpr std::array triangular_directions{Direction::up_left, Direction::up,
                                           Direction::left,    Direction::right,
                                           Direction::down,    Direction::down_right};

constexpr std::array<Symmetry::Turn, 8> square_turns{{{{1, 0}, {0, 1}},
                                                      {{-1, 0}, {0, 1}},
                                                      {{1, 0}, {0, -1}},
                                                      {{-1, 0}, {0, -1}},
                                                      {{0, 1}, {1, 0}},
                                                      {{0, -1}, {1, 0}},
                                                      {{0, 1}, {-1, 0}},
                                                      {{0, -1}, {-1, 0}}}};

/// Steps down and right go to any two directions that are a third of a circle apart.
constexpr std::array<Symmetry::Turn, 12> triangular_turns{{{{1, 0}, {0, 1}},
                                                           {{0, 1}, {1, 0}},
                                                           {{1, 0}, {-1, -1}},
                                                           {{-1, -1}, {1, 0}},
                                                           {{0, 1}, {-1, -1}},
                                                           {{-1, -1}, {0, 1}},
                                                           {{-1, 0}, {0, -1}},
                                                           {{0, -1}, {-1, 0}},
                                                           {{-1, 0}, {1, 1}},
                                                           {{1, 1}, {-1, 0}},
                                                           {{0, -1}, {1, 1}},
                                                           {{1, 1}, {0, -1}}}};

/// A few holes that reach as far as the board does, however it is turned.
HoleSet outermost(const HoleSet& board) {
    Hole bottom = board.front();
    Hole left = bottom;
    Hole right = bottom;
    Hole below_slant = bottom;
    Hole above_slant = bottom;
    const auto slant = [](Hole hole) { return hole.column() - hole.row(); };
    for (const Hole hole : board) {
        bottom = hole;
        if (hole.column() < left.column()) left = hole;
        if (hole.column() > right.column()) right = hole;
        if (slant(hole) < slant(below_slant)) below_slant = hole;
        if (slant(hole) > slant(above_slant)) above_slant = hole;
    }
    return {board.front(), bottom, left, right, below_slant, above_slant};
}

}  // namespace

std::optional<Lattice> Lattice::named(std::string_view id) {
    for (const Lattice lattice : all_lattices) {
        if (lattice.id() == id) return lattice;
    }
    return std::nullopt;
}

std::string_view Lattice::id() const {
    return is_triangular_ ? "triangular" : "square";
}

std::span<const Direction> Lattice::directions() const {
    if (is_triangular_) return triangular_directions;
    return square_directions;
}

HoleSet Lattice::neighbours(Hole hole) const {
    HoleSet found;
    for (const Direction direction : directions()) {
        if (const auto next = hole.toward(direction)) found.insert(*next);
    }
    return found;
}

int Lattice::distance(Hole from, Hole to) const {
    const int down = to.row() - from.row();
    const int across = to.column() - from.column();
    if (is_triangular_ && down * across > 0) return std::max(std::abs(down), std::abs(across));
    return std::abs(down) + std::abs(across);
}

bool Lattice::in_line(Hole from, Hole to) const {
    const int steps = distance(from, to);
    return std::ranges::any_of(
        directions(), [&](Direction direction) { return from.toward(direction, steps) == to; });
}

std::vector<Jump> Lattice::jumps_on(const HoleSet& holes) const {
    std::vector<Jump> jumps;
    jumps.reserve(directions().size() * holes.size());
    for (const Hole from : holes) {
        for (const Direction direction : directions()) {
            const auto jump = Jump::toward(from, direction);
            if (jump && holes.contains(jump->over) && holes.contains(jump->to)) {
                jumps.push_back(*jump);
            }
        }
    }
    return jumps;
}

std::vector<Symmetry> Lattice::symmetries_of(const HoleSet& board) const {
    std::span<const Symmetry::Turn> turns = square_turns;
    if (is_triangular_) turns = triangular_turns;
    const HoleSet outline = outermost(board);
    std::vector<Symmetry> symmetries;
    symmetries.reserve(turns.size());
    for (const Symmetry::Turn& turn : turns) {
        if (const auto symmetry = Symmetry::of(outline, turn)) symmetries.push_back(*symmetry);
    }
    return symmetries;
}

ColourClass Lattice::colour_class(const HoleSet& pegs) const {
    ColourClass sum = 0;
    for (const Hole peg : pegs) sum ^= colour_class(peg);
    return sum;
}

Lattice::Extent Lattice::extent_of(const HoleSet& board) const {
    Extent extent{half_column(board.front()), half_column(board.front())};
    for (const Hole hole : board) {
        extent.left = std::min(extent.left, half_column(hole));
        extent.right = std::max(extent.right, half_column(hole));
    }
    return extent;
}

}  // namespace pegd
