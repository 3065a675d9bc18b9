#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "core/solver/problem.hpp"

namespace pegd::solver {

/// Follows a position through every symmetry of its problem at once. The least of its images
/// stands for them all, so a search meets each only once.
template <class Word>
class Images {
public:
    using Set = std::array<Word, Lattice::max_symmetries>;

    /// `code(hole)` is the bit, if any, that stands for a peg in that hole.
    template <class Code>
    Images(const Problem& problem, Code code)
        : count_(static_cast<int>(problem.symmetries.size())),
          nibbles_((problem.size() + 3) / 4),
          of_nibble_(std::size_t{16} * nibbles_ * count_ + 3) {
        for (int hole = 0; hole < problem.size(); ++hole) {
            const int peg = 1 << hole % 4;
            for (int i = 0; i < count_; ++i) {
                const Word image = code(problem.symmetries[i](problem.holes[hole]));
                for (int lower = 0; lower < peg; ++lower) {
                    of_nibble_[row(hole / 4, peg | lower) + i] =
                        of_nibble_[row(hole / 4, lower) + i] ^ image;
                }
            }
        }
        of_jump_.reserve(problem.jumps.size() * count_);
        for (const auto [from, over, to] : problem.jumps) {
            for (int i = 0; i < count_; ++i) {
                of_jump_.push_back(of_hole(from, i) ^ of_hole(over, i) ^ of_hole(to, i));
            }
        }
    }

    explicit Images(const Problem& problem)
        : Images(problem, [&](Hole hole) { return bit<Word>(problem.number_of(hole)); }) {}

    template <class Pegs>
    Set of(Pegs pegs) const {
        Set images;
        // Four at a time stay in registers.
#pragma GCC unroll 3
        for (int first = 0; first < Lattice::max_symmetries; first += 4) {
            std::array<Word, 4> sums{};
            for (int nibble = 0; nibble < nibbles_ && first < count_; ++nibble) {
                const int part = static_cast<int>(pegs >> 4 * nibble & 15);
                const Word* const words = &of_nibble_[row(nibble, part) + first];
#pragma GCC unroll 4
                for (int i = 0; i < 4; ++i) sums[i] ^= words[i];
            }
            std::ranges::copy(sums, images.begin() + first);
        }
        return images;
    }

    void play(const Set& before, int jump, Set& after) const {
        for (int i = 0; i < count_; ++i) after[i] = before[i] ^ of_jump_[jump * count_ + i];
    }

    Word least(const Set& images) const {
        return *std::min_element(images.begin(), images.begin() + count_);
    }

    Word least_after(const Set& images, int jump) const {
        const auto least_of = [&](int count) {
            Word least = ~Word{0};
#pragma GCC unroll 8
            for (int i = 0; i < count; ++i) {
                least = std::min(least, images[i] ^ of_jump_[jump * count + i]);
            }
            return least;
        };
        // The square's eight are worth a loop of their own.
        return count_ == 8 ? least_of(8) : least_of(count_);
    }

    /// How many different positions these are.
    int count_distinct(const Set& images) const {
        return count_ / std::count(images.begin(), images.begin() + count_, images[0]);
    }

private:
    int row(int nibble, int pegs) const {
        return (nibble * 16 + pegs) * count_;
    }
    Word of_hole(int hole, int image) const {
        return of_nibble_[row(hole / 4, 1 << hole % 4) + image];
    }

    int count_;
    int nibbles_;
    /// The images of each way to fill each four holes, and padding so that four can always be read.
    std::vector<Word> of_nibble_;
    std::vector<Word> of_jump_;
};

}  // namespace pegd::solver
