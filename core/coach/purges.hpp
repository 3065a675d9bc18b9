#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/board/position.hpp"
#include "core/words/message.hpp"

namespace pegd {

/// Jumps that remove a block of pegs, and leave the rest of the board as it was. The block is a
/// line of three, a rectangle of two by three, or an L of six.
struct Purge {
    /// "3-purge", "6-purge" or "L-purge"
    std::string_view id;
    HoleSet block;
    /// The holes outside the block that the jumps use, and then restore. There are two to four.
    HoleSet catalyst;
    /// Where its jumps are in their line: the first, and the one after the last.
    std::size_t first = 0;
    std::size_t end = 0;

    Message name() const;
};

/// The jumps of every purge that fits on the board, whatever its pegs. None on a triangular one.
std::vector<std::vector<Jump>> purges_on(const Position& board);

/// The purges that cover the most of a legal line, in order. Two 3-purges that together clear a
/// rectangle count as one 6-purge.
std::vector<Purge> purges_in(std::span<const Jump> line, Lattice lattice);

/// Of those, the one that is under way after so many jumps, or else the next.
std::optional<Purge> purge_ahead(std::span<const Jump> line, std::size_t played, Lattice lattice);

}  // namespace pegd
