#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/board/position.hpp"
#include "core/words/message.hpp"

namespace pegd {

inline constexpr std::array<std::string_view, 3> purge_ids{"3-purge", "6-purge", "L-purge"};

/// Jumps that remove a block of pegs, and leave the rest of the board as it was.
struct Purge {
    std::string_view id;
    HoleSet block;
    /// The catalyst: a peg and an empty hole, which are used and then restored.
    Hole peg;
    Hole hole;
    std::vector<Jump> jumps;

    Message name() const;
};

/// Every purge that fits on the board, whatever its pegs. None on a triangular one.
std::vector<Purge> purges_on(const Position& board);

/// A purge in a line of jumps.
struct PlacedPurge : Purge {
    std::size_t first = 0;

    std::size_t end() const { return first + jumps.size(); }
};

/// The purges that cover the most of a legal line, in order. Two purges that together
/// are a larger one count as that.
std::vector<PlacedPurge> purges_in(std::span<const Jump> line, Lattice lattice);

/// Of those, the one that is under way after so many jumps, or else the next.
std::optional<PlacedPurge> purge_ahead(std::span<const Jump> line, std::size_t played,
                                       Lattice lattice);

/// That the next jump works towards the purge, begins it or goes on with it.
Message say_what_comes(const PlacedPurge& purge, std::size_t played);

}  // namespace pegd
