#pragma once

#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "core/text/legend.hpp"
#include "core/text/scanning.hpp"
#include "core/text/stagger.hpp"

namespace pegd::text {

/// A hole as a reader found it. Rows and columns may count from anywhere.
struct Cell {
    int row = 0;
    int column = 0;
    Content content = Content::empty;
    std::string_view source;
    /// It means this beyond doubt, whatever other symbols the board has.
    bool certain = false;
};

/// A jump that came with the board, by the `source` of its two cells.
struct RawJump {
    std::string_view from;
    std::string_view to;
    std::string_view source;
};

/// What every reader makes of the lines that it is given.
struct RawBoard {
    /// Drops a cell that is no hole. Throws `TextFault` at far more holes than a board has.
    void add(const Cell& cell);

    /// Turns the columns of staggered rows into those of the triangular lattice. False, with
    /// nothing changed, if the rows are not staggered.
    bool push_left();

    std::vector<Cell> cells;
    /// The lines around the board that are meant for people, such as a title.
    SourceLines prose;
    /// What our own pane says under its board. It has nothing to add to the puzzle.
    SourceLines captions;
    /// Set if the way that the board is drawn tells.
    std::optional<Lattice> lattice;
    Stagger stagger;
    /// With those that have no hole.
    int rows_drawn = 0;
    std::vector<RawJump> jumps;
};

/// A position, and where each of its holes stands in the text.
struct DrawnBoard {
    Position position;
    std::map<Hole, std::string_view> cells;
};

/// Throws `TextFault` if `raw` is no board, or if its symbols could mean another one.
DrawnBoard board_of(const RawBoard& raw, const Legend& legend);

}  // namespace pegd::text
