#pragma once

#include <optional>

#include "core/game/game.hpp"
#include "core/view/pane.hpp"

// Where the cursor goes. It is always on a hole.

namespace pegd {

/// The peg that last jumped, or else the first.
Hole starting_cursor(const Game& game);

/// The next hole in line, across any gap. Where a line ends it is the nearest hole of the next
/// row, so that every hole of any shape can be reached. At an edge it is `from` itself.
Hole step_cursor(const HoleSet& holes, Hole from, Direction direction);

/// The next hole with a note, in reading order or against it, going round at the end.
std::optional<Hole> next_noted(const Notes& notes, Hole from, bool backwards);

/// A place in a pane, in lines and screen cells from 0.
struct Point {
    int line = 0;
    int cell = 0;

    friend auto operator<=>(Point, Point) = default;
};

struct NearestHole {
    Hole hole;
    /// The point is on it or right beside it, so a click there means it.
    bool is_hit = false;
};

/// `pane` must show a board.
NearestHole hole_nearest(const Lines& pane, Point point, int ambiguous_width);

/// Text that the player has selected in a pane. Its two ends are part of it, and may be in any
/// order.
struct Selection {
    Point start;
    Point end;
    /// It is a rectangle, and does not run on from line to line.
    bool is_block = false;
};

HoleSet holes_within(const Lines& pane, const Selection& selection, int ambiguous_width);

}  // namespace pegd
