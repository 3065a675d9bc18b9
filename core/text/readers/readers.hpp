#pragma once

#include <optional>

#include "core/text/raw_board.hpp"

/// There is one reader for each form that a board comes in. A reader is given the lines that are
/// not blank, comments or headers, and the `lattice` of the `grid:` header. It returns nothing if
/// the lines are not in its form, and throws `TextFault` if they are but their layout is unclear.
namespace pegd::text {

/// No board has this many rows or fields, so junk is refused here before it takes much time.
inline constexpr std::size_t most_lines = 1000;

/// Reads a Game ID of Simon Tatham's Pegs, such as "3x1:PPH", or a link that ends with one.
std::optional<RawBoard> read_game_id(const SourceLines& lines);

/// Reads a game that Simon Tatham's Pegs has saved, with its jumps.
std::optional<RawBoard> read_saved_game(const SourceLines& lines);

/// Reads numbered rows whose symbols stand in line with column letters, as in pegd's own pane.
std::optional<RawBoard> read_pane(const SourceLines& lines, const Legend& legend);

/// Reads a triangle in which each peg is shown by the number of its hole.
std::optional<RawBoard> read_numbered_triangle(const SourceLines& lines, const Legend& legend);

/// Reads cells between commas, semicolons, tabs or the bars of Markdown, or numbers between spaces.
std::optional<RawBoard> read_table(const SourceLines& lines, const Legend& legend,
                                   std::optional<Lattice> lattice);

/// Reads rows of symbols, such as the standard form. It takes whatever the other readers leave.
RawBoard read_drawing(const SourceLines& lines, const Legend& legend,
                      std::optional<Lattice> lattice);

/// One row of 15 cells may be a triangle, listed row by row. Only a `grid:` header can tell.
void fold_into_triangle(RawBoard& raw, std::optional<Lattice> lattice);

/// Replaces a board in source code by its rows, and adds the rest of the code to `remarks`. Each
/// string is a row, or else each innermost bracket. Returns false if there is no such code.
bool unwrap_literal(SourceLines& lines, SourceLines& remarks);

}  // namespace pegd::text
