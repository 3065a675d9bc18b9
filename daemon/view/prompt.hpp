#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/board/hole_set.hpp"
#include "core/words/control_signs.hpp"

namespace pegd {

/// What an open prompt is about. The cursor, the game and even the daemon may change before it is
/// answered, so the answer goes by this alone.
struct Prompt {
    /// The action that takes the answer.
    std::string action;
    std::string game;
    HoleSet holes;
    /// For a note on a jump: the jumps up to that one.
    std::vector<Jump> line;
    int variation = 0;
    /// The note or name as it was when the prompt opened. None if it was typed without a prompt.
    std::optional<std::string> seen;
    ControlSigns signs;
};

}  // namespace pegd
