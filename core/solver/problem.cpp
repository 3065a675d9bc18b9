#include "core/solver/problem.hpp"

#include "core/solver/proofs/finishes.hpp"

namespace pegd::solver {

Problem::Problem(const Position& position)
    : lattice(position.lattice),
      holes(position.holes.begin(), position.holes.end()),
      last_pegs(position.goal.pegs()) {
    for (int number = 0; number < size(); ++number) numbers_[holes[number].cell()] = number;
    start = bits_of(position.pegs);

    const std::vector<Jump> possible = position.possible_jumps();
    jumps.reserve(possible.size());
    for (const auto [from, over, to] : possible) {
        jumps.push_back({numbers_[from.cell()], numbers_[over.cell()], numbers_[to.cell()]});
    }

    const Finishes finishes(position);
    for (const HoleSet& finish : finishes.each()) goals.push_back(bits_of(finish));
    symmetries = symmetries_keeping(lattice, position.holes, finishes);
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
    other.last_pegs = count_bits(other.goals.front());
    const HoleSet fixed = holes_of(pegs);
    std::erase_if(other.symmetries, [&](const Symmetry& each) { return !each.keeps(fixed); });
    return other;
}

Problem Problem::leaving(int pegs) const {
    Problem other = *this;
    other.goals.clear();
    for (int hole = 0; hole < size(); ++hole) other.goals.push_back(bit(hole));
    other.last_pegs = pegs;
    other.ends_anywhere = true;
    return other;
}

}  // namespace pegd::solver
