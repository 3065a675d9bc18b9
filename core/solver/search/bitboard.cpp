#include "core/solver/search/bitboard.hpp"

#include <numeric>

namespace pegd::solver {
namespace {

Direction direction_of(Jump jump) {
    if (jump.from.row() == jump.to.row()) {
        return jump.to < jump.from ? Direction::left : Direction::right;
    }
    return jump.to < jump.from ? Direction::up : Direction::down;
}

}  // namespace

template <class Word>
Bitboard<Word>::Bitboard(const Problem& problem) {
    std::array<int, grid_size> next_in_column{};
    for (const Hole hole : problem.holes) ++next_in_column[hole.column()];
    std::exclusive_scan(next_in_column.begin(), next_in_column.end(), next_in_column.begin(), 0);

    const HoleSet board = problem.holes_of(problem.all_holes());
    for (int number = 0; number < problem.size(); ++number) {
        const Hole hole = problem.holes[number];
        const auto has = [&](Direction direction) {
            const auto next = hole.toward(direction);
            return next && board.contains(*next);
        };
        column_number_[number] = next_in_column[hole.column()]++;
        if (has(Direction::right)) has_next_.by_row |= one_peg(number).by_row;
        if (has(Direction::down)) has_next_.by_column |= one_peg(number).by_column;
    }

    touched_.reserve(problem.jumps.size());
    for (int jump = 0; jump < std::ssize(problem.jumps); ++jump) {
        const auto [from, over, to] = problem.jumps[jump];
        const Direction direction = direction_of(problem.jump_of(jump));
        const bool in_row = direction == Direction::left || direction == Direction::right;
        const int place = in_row ? over : column_number_[over];
        fits_[static_cast<int>(direction)] |= bit<Word>(place);
        jump_at_[static_cast<int>(direction)][place] = jump;
        touched_.push_back(one_peg(from) ^ one_peg(over) ^ one_peg(to));
    }
}

template <class Word>
typename Bitboard<Word>::Pegs Bitboard<Word>::pegs_of(Wide bits) const {
    Pegs pegs;
    for (const int hole : BitsOf(static_cast<Word>(bits))) pegs = pegs ^ one_peg(hole);
    return pegs;
}

template class Bitboard<Narrow>;
template class Bitboard<Wide>;

}  // namespace pegd::solver
