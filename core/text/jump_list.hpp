#pragma once

#include <string_view>
#include <vector>

#include "core/board/position.hpp"

/// Lists of jumps as books and programs print them: "1. c2–a2, 2. a1 → a3 → c3." or "4 over 2 to
/// 1". A run is a chain of holes that links (dashes, arrows and words such as "to") join together.
namespace pegd::text {

/// A jump as it was written. It may not be legal.
struct WrittenJump {
    Hole from;
    Hole to;
    /// The run that it is part of.
    std::string_view source;
};

/// Throws `TextFault` at anything that is not a jump, or that names no hole of `board`.
std::vector<WrittenJump> jumps_written_in(std::string_view text, const Position& board);

/// Whether a line names two holes or more, and has nothing that a list of jumps would not have.
bool is_jump_list(std::string_view line);

/// Whether a run is broken between these two lines.
bool run_goes_on(std::string_view line, std::string_view next);

/// Whether a line is like "(1,0) -> (3,0)" or "3 1 down". Nobody can tell how such numbers count.
bool has_jump_in_coordinates(std::string_view line);

/// Whether a line of prose has coordinates, or names a jump that could be played from `start`.
bool mentions_jump(std::string_view line, const Position& start);

/// Reads a name such as "c3". The holes of a triangle also have numbers, from 1 at its top, row by
/// row. Throws `TextFault` unless `board` has the hole.
Hole hole_on(const Position& board, std::string_view name);

}  // namespace pegd::text
