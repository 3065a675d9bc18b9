#include "core/solver/problem.hpp"

#include "core/solver/proofs/colour_class.hpp"

namespace pegd::solver {

Problem::Problem(const Position& position) : holes(position.holes.begin(), position.holes.end()) {
    for (int number = 0; number < size(); ++number) numbers_[holes[number].cell()] = number;
    start = bits_of(position.pegs);

    const std::vector<Jump> possible = possible_jumps(position.holes);
    jumps.reserve(possible.size());
    for (const auto [from, over, to] : possible) {
        jumps.push_back({numbers_[from.cell()], numbers_[over.cell()], numbers_[to.cell()]});
    }

    const HoleSet finishes = finishing_holes(position);
    for (const Hole finish : finishes) goals.push_back(bit(number_of(finish)));
    for (const Symmetry symmetry : Symmetry::all_of(position.holes)) {
        if (symmetry.keeps(finishes) && symmetry.keeps(position.holes))
            symmetries.push_back(symmetry);
    }
}

Wide Problem::bits_of(const HoleSet& set) const {
    Wide bits = 0;
    for (const Hole hole : set) bits |= bit(number_of(hole));
    return bits;
}

HoleSet Problem::holes_of(Wide bits) const {
    HoleSet set;
    for (const int number : BitsOf(bits)) set.insert(holes[number]);
    return set;
}

Jump Problem::jump_of(int jump) const {
    return {holes[jumps[jump].from], holes[jumps[jump].over], holes[jumps[jump].to]};
}

std::vector<Jump> Problem::jumps_of(const Path& path) const {
    std::vector<Jump> named;
    named.reserve(path.size());
    for (const int jump : path) named.push_back(jump_of(jump));
    return named;
}

Problem Problem::reversed(Wide pegs, Wide goal) const {
    Problem other = *this;
    other.start = all_holes() ^ goal;
    other.goals = {all_holes() ^ pegs};
    other.symmetries.resize(1);
    return other;
}

}  // namespace pegd::solver
