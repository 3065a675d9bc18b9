#pragma once

#include <string>
#include <string_view>

#include "core/board/position.hpp"

namespace pegd {

/// A drawing is the barest form of puzzle text, such as "o../.oo/.o*". This reads our own data
/// only, and checks nothing.
Position read_drawing(std::string_view drawing, Lattice lattice = {});

/// "c2-a2 a1-a3", likewise of our own data only.
std::vector<Jump> read_jumps(std::string_view names);

/// It does not say which lattice.
std::string drawing_of(const Position& position);

}  // namespace pegd
