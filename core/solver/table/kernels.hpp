#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/solver/instruction_set.hpp"

namespace pegd::solver {

/// 512 positions, one bit each: a cache line, and the widest vector.
struct alignas(64) Group {
    std::array<std::uint64_t, 8> words;
};

/// 64 groups, so that one word can name any set of them.
using Tile = std::array<Group, 64>;
using GroupSet = std::uint64_t;

/// How a jump moves the positions of a group: to another word, and left or right along it.
struct GroupStep {
    std::uint64_t word_flip;
    std::uint64_t left;
    std::uint64_t right;
};

/// What one jump does within a tile. It flips three holes, so it moves every position that allows
/// it in the same way: to another group, to another word of that group, and along that word.
struct TileStep {
    /// By the state of the pivot holes, which positions of a group allow the jump.
    std::array<Group, 16> allowed;
    /// The pivot holes that the jump touches. No others matter to `allowed`.
    unsigned pivots;
    unsigned group_flip;
    GroupStep within;
};

/// For each group of a tile, its share in the state of the pivot holes.
using GroupPivots = std::array<std::uint8_t, 64>;

/// Each marks as winnable the positions from which a jump leads to a winnable one in `groups`, and
/// returns the groups that gained.
struct Kernels {
    /// For one jump, which leads from `before` to `after`. The tiles may be the same.
    GroupSet (*undo_jump)(const TileStep& step, const GroupPivots& pivots, const Tile& after,
                          GroupSet groups, Tile& before);
    /// For several in turn, none of which leaves its group.
    GroupSet (*undo_jumps)(std::span<const TileStep> steps, const GroupPivots& pivots,
                           GroupSet groups, Tile& tile);
};

Kernels kernels_for(InstructionSet instructions);

}  // namespace pegd::solver
