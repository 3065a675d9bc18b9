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
        : count_(static_cast<int>(problem.symmetries.size())) {
        of_hole_.reserve(problem.holes.size() * count_);
        for (const Hole hole : problem.holes) {
            for (const Symmetry& symmetry : problem.symmetries)
                of_hole_.push_back(code(symmetry(hole)));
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
        Set images{};
        for (const int hole : BitsOf(pegs)) {
            for (int i = 0; i < count_; ++i) images[i] ^= of_hole(hole, i);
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
        Word least = ~Word{0};
        for (int i = 0; i < count_; ++i) {
            least = std::min(least, images[i] ^ of_jump_[jump * count_ + i]);
        }
        return least;
    }

private:
    Word of_hole(int hole, int image) const { return of_hole_[hole * count_ + image]; }

    int count_;
    std::vector<Word> of_hole_;
    std::vector<Word> of_jump_;
};

}  // namespace pegd::solver
