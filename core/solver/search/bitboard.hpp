#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/solver/problem.hpp"

namespace pegd::solver {

/// The rules at the speed of a few shifts, for a board of any shape.
///
/// The pegs are held twice: numbered row by row, and column by column. The three holes of a jump
/// are then neighbouring bits in one of the two words, with no bits wasted on gaps.
template <class Word>
class Bitboard {
public:
    struct Pegs {
        Word by_row = 0;
        Word by_column = 0;

        friend Pegs operator^(Pegs a, Pegs b) {
            return {a.by_row ^ b.by_row, a.by_column ^ b.by_column};
        }
    };

    /// A set of jumps: for each `Direction`, a bit at the hole that is jumped over.
    using Jumps = std::array<Word, 4>;

    explicit Bitboard(const Problem& problem);

    Pegs pegs_of(Wide bits) const;
    Pegs after(Pegs pegs, int jump) const { return pegs ^ touched_[jump]; }
    int jump_at(int direction, int over) const { return jump_at_[direction][over]; }

    Jumps legal_jumps(Pegs pegs) const {
        const auto rising = [](Word p) { return p & (p << 1) & ~(p >> 1); };
        const auto falling = [](Word p) { return p & (p >> 1) & ~(p << 1); };
        return {falling(pegs.by_column) & fits_[0], falling(pegs.by_row) & fits_[1],
                rising(pegs.by_row) & fits_[2], rising(pegs.by_column) & fits_[3]};
    }

    /// Calls `visit` with the index of each legal jump.
    template <class Visit>
    void for_each_jump(Pegs pegs, Visit visit) const {
        const Jumps legal = legal_jumps(pegs);
        for (int direction = 0; direction < 4; ++direction) {
            for (const int over : BitsOf(legal[direction])) visit(jump_at(direction, over));
        }
    }

    /// How many pairs of pegs stand side by side.
    int count_neighbours(Pegs pegs) const {
        return count_bits(pegs.by_row & (pegs.by_row >> 1) & has_next_.by_row) +
               count_bits(pegs.by_column & (pegs.by_column >> 1) & has_next_.by_column);
    }

private:
    Pegs one_peg(int hole) const { return {bit<Word>(hole), bit<Word>(column_number_[hole])}; }

    std::array<std::uint8_t, word_bits<Word>> column_number_{};
    std::array<std::array<std::uint16_t, word_bits<Word>>, 4> jump_at_{};
    std::vector<Pegs> touched_;
    Jumps fits_{};
    /// The holes with another to the right, and those with another below.
    Pegs has_next_;
};

extern template class Bitboard<Narrow>;
extern template class Bitboard<Wide>;

}  // namespace pegd::solver
