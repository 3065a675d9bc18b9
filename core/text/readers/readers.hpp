#pragma once

#include <optional>

#include "core/text/raw_board.hpp"

/// One reader for each form that a board comes in. Each is given the lines that are not blank,
/// comments or headers. It answers nothing if they are not in its form, and throws `TextFault` if
/// they are but cannot be read beyond doubt.
namespace pegd::text {

/// A Game ID of Simon Tatham's Pegs: "3x1:PPH".
std::optional<RawBoard> read_game_id(const SourceLines& lines);

/// A game that Simon Tatham's Pegs has saved, with its jumps.
std::optional<RawBoard> read_saved_game(const SourceLines& lines);

/// Numbered rows whose symbols stand in line with column letters, as our own pane draws them.
std::optional<RawBoard> read_pane(const SourceLines& lines, const Legend& legend);

/// Cells between commas, semicolons, tabs or the bars of Markdown; or numbers between spaces.
std::optional<RawBoard> read_table(const SourceLines& lines, const Legend& legend);

/// Rows of symbols, the standard form among them. It takes whatever the others leave. `lattice` is
/// that of the `grid:` header.
RawBoard read_drawing(const SourceLines& lines, const Legend& legend,
                      std::optional<Lattice> lattice);

}  // namespace pegd::text
