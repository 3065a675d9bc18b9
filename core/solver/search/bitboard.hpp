#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/solver/problem.hpp"

namespace pegd::solver {

/// The rules at the speed of a few shifts, for a board of any shape.
///
/// The pegs are held once for each axis of the lattice: numbered row by row, column by column, and
/// so on. The three holes of a jump are then neighbouring bits in one of the words, with no bits
/// wasted on gaps. The number of axes is a constant, so that no lattice pays for another's.
template <class WordType, int axes>
class Bitboard {
public:
    using Word = WordType;

    static constexpr int directions = 2 * axes;

    struct Pegs {
        std::array<Word, axes> along{};

        /// As the problem numbers them, since the first axis runs along the rows.
        Word bits() const { return along[0]; }

        friend Pegs operator^(Pegs a, const Pegs& b) {
#pragma GCC unroll 3
            for (int axis = 0; axis < axes; ++axis) a.along[axis] ^= b.along[axis];
            return a;
        }
    };

    /// A set of jumps: for each of the lattice's directions, a bit at the hole that is jumped over.
    using Jumps = std::array<Word, directions>;

    explicit Bitboard(const Problem& problem);

    Pegs pegs_of(Wide bits) const;
    Pegs after(const Pegs& pegs, int jump) const {
        return pegs ^ touched_[jump];
    }
    int jump_at(int direction, int over) const {
        return jump_at_[direction][over];
    }

    Jumps legal_jumps(const Pegs& pegs) const {
        Jumps legal;
#pragma GCC unroll 3
        for (int axis = 0; axis < axes; ++axis) {
            const Word p = pegs.along[axis];
            legal[forward(axis)] = p & (p << 1) & ~(p >> 1) & fits_[axis];
            legal[backward(axis)] = p & (p >> 1) & ~(p << 1) & fits_[axis];
        }
        return legal;
    }

    /// Calls `visit` with the index of each legal jump.
    template <class Visit>
    void for_each_jump(const Pegs& pegs, Visit visit) const {
        const Jumps legal = legal_jumps(pegs);
        for (int direction = 0; direction < directions; ++direction) {
            for (const int over : BitsOf(legal[direction])) visit(jump_at(direction, over));
        }
    }

    /// How many pairs of pegs stand side by side.
    int count_neighbours(const Pegs& pegs) const {
        int pairs = 0;
#pragma GCC unroll 3
        for (int axis = 0; axis < axes; ++axis) {
            pairs += count_bits(pegs.along[axis] & (pegs.along[axis] >> 1) & has_next_[axis]);
        }
        return pairs;
    }

private:
    /// An axis's two places in `Lattice::directions`.
    static constexpr int forward(int axis) {
        return axes + axis;
    }
    static constexpr int backward(int axis) {
        return axes - 1 - axis;
    }

    void number_along(int axis, const Problem& problem);
    Pegs one_peg(int hole) const;

    /// Each of these is by axis, and in that axis's numbering: the bit of each hole, the holes with
    /// another after them, and those with one on either side.
    std::array<std::array<std::uint8_t, word_bits<Word>>, axes> place_{};
    std::array<Word, axes> has_next_{};
    std::array<Word, axes> fits_{};

    std::array<std::array<std::uint16_t, word_bits<Word>>, directions> jump_at_{};
    std::vector<Pegs> touched_;
};

/// Calls the template `work` with the kind of `Bitboard` that suits the problem.
template <class Work>
auto with_bitboard(const Problem& problem, Work work) {
    if (problem.lattice.axes().size() == 2) {
        return problem.is_narrow() ? work.template operator()<Bitboard<Narrow, 2>>()
                                   : work.template operator()<Bitboard<Wide, 2>>();
    }
    return problem.is_narrow() ? work.template operator()<Bitboard<Narrow, 3>>()
                               : work.template operator()<Bitboard<Wide, 3>>();
}

extern template class Bitboard<Narrow, 2>;
extern template class Bitboard<Narrow, 3>;
extern template class Bitboard<Wide, 2>;
extern template class Bitboard<Wide, 3>;

}  // namespace pegd::solver
