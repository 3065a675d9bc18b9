#pragma once

#include <map>
#include <string_view>

#include "core/solver/solver.hpp"

namespace pegd {

/// What a review shows of why a position is lost.
struct Evidence {
    enum class Kind { pegs, weights, ending };

    Kind kind = Kind::pegs;
    /// The pegs or diamonds concerned; or the pegs that an ending leaves.
    HoleSet holes;
    /// A pagoda function by which the pegs weigh less than the finish.
    std::map<Hole, int> weights;
    /// The way to the ending, and whether it is proven that none leaves fewer pegs.
    std::vector<Jump> jumps;
    bool is_best = true;
};

std::string_view id_of(Evidence::Kind kind);

/// For a lost position in which no peg or diamond can be blamed: weights, if there are any that fit
/// beside a hole, and otherwise the best ending.
Evidence evidence_against(const Position& lost, Solver& solver, const Budget& budget);

/// For weights or an ending.
Message say_what_it_shows(const Evidence& evidence, const Position& lost);

}  // namespace pegd
