#pragma once

#include <string_view>
#include <vector>

#include "core/board/position.hpp"

/// Jumps as books print them: "1. c2–a2, 2. a1 → a3 → c3."
namespace pegd::text {

/// Legal or not.
struct WrittenJump {
    Hole from;
    Hole to;
    /// The run of jumps that it is part of.
    std::string_view source;
};

/// Throws `TextFault` at what is no jump, or names no hole of `board`.
std::vector<WrittenJump> jumps_written_in(std::string_view text, const Position& board);

/// Whether a line holds two holes or more, and nothing that a list of jumps would not.
bool is_jump_list(std::string_view line);

/// Whether a run of jumps is broken between these two lines.
bool run_goes_on(std::string_view line, std::string_view next);

/// Throws `TextFault` unless `name` is that of a hole of `board`.
Hole hole_on(const Position& board, std::string_view name);

}  // namespace pegd::text
