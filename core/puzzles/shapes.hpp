#pragma once

#include <string_view>
#include <vector>

#include "core/board/position.hpp"
#include "core/words/message.hpp"

namespace pegd {

/// A board that the generator builds puzzles on, in the default lattice.
struct Shape {
    std::string_view id;
    /// The ways in which it may lie. A letter or a picture has one.
    std::vector<HoleSet> boards;

    Message name() const { return Message{"shape." + std::string(id)}; }
};

/// Seeds choose from this list, so nothing in it may be added, moved or redrawn.
const std::vector<Shape>& shapes();

/// Null if the board is none of them.
const Shape* shape_of(const Position& position);

/// The position turned and mirrored in every way, starting with itself.
std::vector<Position> images_of(const Position& position);

}  // namespace pegd
