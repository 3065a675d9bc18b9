#pragma once

#include <array>
#include <cstdint>

#include "core/solver/instruction_set.hpp"

namespace pegd::solver {

/// 512 positions, one bit each: a cache line, and the widest vector.
struct alignas(64) Group {
    std::array<std::uint64_t, 8> words;
};

/// 64 groups, so that one word can name any set of them.
using Tile = std::array<Group, 64>;
using GroupSet = std::uint64_t;

/// What one jump does within a tile. It flips three holes, so it moves every position that allows
/// it in the same way: to another group, to another word of that group, and along that word.
struct TileStep {
    /// By the state of the pivot holes, which positions of a group allow the jump.
    std::array<Group, 16> allowed;
    /// The pivot holes that the jump touches. No others matter to `allowed`.
    unsigned pivots;
    unsigned group_flip;
    unsigned word_flip;
    int rotation;
};

/// For each group of a tile, its share in the state of the pivot holes.
using GroupPivots = std::array<std::uint8_t, 64>;

/// Marks as winnable each position in `before` from which the jump leads to a winnable one in the
/// given groups of `after`. Returns the groups of `before` that gained. The tiles may be the same.
using Kernel = GroupSet (*)(const TileStep& step, const GroupPivots& pivots, const Tile& after,
                            GroupSet groups, Tile& before);

Kernel kernel_for(InstructionSet instructions);

}  // namespace pegd::solver
