#pragma once

#include "core/game/variations.hpp"

namespace pegd {

/// A stretch of jumps that some variations share, and the ways in which they go on from it.
struct Branch {
    /// The stretch is the jumps from `first` up to `end` of each of the lines.
    std::size_t first = 0;
    std::size_t end = 0;
    /// In the order of the tree. They point into the `Variations` that it was made of.
    std::vector<const Variation*> lines;
    /// Empty if there is only one line. In the order in which they were tried, but with the largest
    /// last, so that a drawing of the tree need not indent for it.
    std::vector<Branch> forks;
};

/// There must be a variation.
Branch tree_of(const Variations& variations);

}  // namespace pegd
