#pragma once

#include <functional>

#include "core/text/fault.hpp"
#include "core/text/raw_board.hpp"

/// A reading gives a meaning to each symbol of a board. "X X O" has two: either letter may be the
/// peg. With O as the peg the puzzle is won before it starts, so a person takes X for the peg.
/// This file lists the readings that the symbols allow, and judges them in the same way.
namespace pegd::text {

/// What the rest of a text tells about its board.
struct Clues {
    Legend legend;
    bool has_target = false;
    /// Whether the text's jumps can be played from a position. Empty if the text has none.
    std::function<bool(const Position&)> allows_jumps;
};

/// Returns the board under its only good reading, and adds a warning that says how it was read if
/// that could surprise. Throws `TextFault` if there is no good reading, or more than one.
DrawnBoard choose_reading(const RawBoard& raw, const Clues& clues,
                          std::vector<TextWarning>& warnings);

}  // namespace pegd::text
