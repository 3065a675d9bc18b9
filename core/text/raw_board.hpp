#pragma once

#include <map>
#include <optional>

#include "core/text/jump_list.hpp"
#include "core/text/legend.hpp"
#include "core/text/scanning.hpp"

namespace pegd::text {

/// A cell as a reader found it. Rows and columns may count from anywhere.
struct Cell {
    int row = 0;
    int column = 0;
    std::string_view source;
    /// Set if the form leaves no doubt, as words do. Otherwise `source` is a symbol.
    std::optional<Content> content{};
};

/// What a reader finds: where the cells stand, before it is settled what their symbols mean.
struct RawBoard {
    /// Cells are added in reading order. Throws `TextFault` at far more than a board has.
    void add(const Cell& cell);

    /// Whether every row has its middle in the same place, as those of a triangle do.
    bool is_centred() const;
    /// Rows are staggered if the cells of each lie halfway between those of the next. This gives
    /// such rows the columns of the triangular grid. For other rows it only returns false.
    bool push_left();

    std::vector<Cell> cells;
    /// The lines around the board that are meant for people, such as a title.
    SourceLines prose;
    /// What pegd's pane says under its board or beside it. It adds nothing to the puzzle.
    SourceLines captions;
    /// Set once the drawing or a header has told the grid.
    std::optional<Lattice> lattice;
    /// Whether pegd may have written the board itself, or its form is as strict as a Game ID.
    bool is_ours = false;
    /// Whether the rows have numbers, which show that they are all of one board.
    bool is_numbered = false;
    /// The jumps of a saved game.
    std::vector<WrittenJump> jumps;
};

/// A position, and where each of its holes stands in the text.
struct DrawnBoard {
    Position position;
    std::map<Hole, std::string_view> cells;
};

/// `legend` must give every symbol a meaning. Throws `TextFault` if the board is past a limit.
DrawnBoard board_of(const RawBoard& raw, const Legend& legend);

/// Whether the holes make a triangle that is pushed to the left, with at least so many rows.
bool is_shaped_like_triangle(const Position& position, int fewest_rows = 4);

}  // namespace pegd::text
