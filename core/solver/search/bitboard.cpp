#include "core/solver/search/bitboard.hpp"

#include <cassert>
#include <numeric>

namespace pegd::solver {
namespace {

/// Numbers the grid's parallel lines that run by `step`. All are below `2 * grid_size`.
int line_through(Hole hole, Step step) {
    return step.rows == 0 ? hole.row() : grid_size + hole.column() - hole.row() * step.columns;
}

}  // namespace

template <class Word, int axes>
Bitboard<Word, axes>::Bitboard(const Problem& problem) {
    assert(problem.lattice.axes().size() == axes && problem.size() <= word_bits<Word>);
    for (int axis = 0; axis < axes; ++axis) number_along(axis, problem);

    touched_.reserve(problem.jumps.size());
    for (int jump = 0; jump < std::ssize(problem.jumps); ++jump) {
        const auto [from, over, to] = problem.jumps[jump];
        touched_.push_back(one_peg(from) ^ one_peg(over) ^ one_peg(to));
    }
}

template <class Word, int axes>
void Bitboard<Word, axes>::number_along(int axis, const Problem& problem) {
    const Direction direction = problem.lattice.axes()[axis];
    const Step step = step_toward(direction);
    auto& place = place_[axis];

    std::array<int, std::size_t{2} * grid_size> next_in_line{};
    for (const Hole hole : problem.holes) ++next_in_line[line_through(hole, step)];
    std::exclusive_scan(next_in_line.begin(), next_in_line.end(), next_in_line.begin(), 0);

    const HoleSet board = problem.holes_of(problem.all_holes());
    for (int number = 0; number < problem.size(); ++number) {
        const Hole hole = problem.holes[number];
        place[number] = next_in_line[line_through(hole, step)]++;
        const auto next = hole.toward(direction);
        if (next && board.contains(*next)) has_next_[axis] |= bit<Word>(place[number]);
    }
    fits_[axis] = has_next_[axis] & (has_next_[axis] << 1);

    for (int jump = 0; jump < std::ssize(problem.jumps); ++jump) {
        const auto [from, over, to] = problem.jumps[jump];
        if (line_through(problem.holes[from], step) != line_through(problem.holes[to], step))
            continue;
        jump_at_[from < to ? forward(axis) : backward(axis)][place[over]] = jump;
    }
}

template <class Word, int axes>
auto Bitboard<Word, axes>::one_peg(int hole) const -> Pegs {
    Pegs peg;
#pragma GCC unroll 3
    for (int axis = 0; axis < axes; ++axis) peg.along[axis] = bit<Word>(place_[axis][hole]);
    return peg;
}

template <class Word, int axes>
auto Bitboard<Word, axes>::pegs_of(Wide bits) const -> Pegs {
    Pegs pegs;
    for (const int hole : BitsOf(static_cast<Word>(bits))) pegs = pegs ^ one_peg(hole);
    return pegs;
}

template class Bitboard<Narrow, 2>;
template class Bitboard<Narrow, 3>;
template class Bitboard<Wide, 2>;
template class Bitboard<Wide, 3>;

}  // namespace pegd::solver
