#pragma once

#include <string>
#include <string_view>

#include "core/board/position.hpp"

namespace pegd {

/// A short word that describes the position itself. One position has exactly one code, in every
/// release. docs/internals/puzzles.md has the format.
std::string share_code(const Position& position);

/// Takes either case. Throws `BadPuzzle` for anything that `share_code` would not have written.
Position read_share_code(std::string_view code);

}  // namespace pegd
