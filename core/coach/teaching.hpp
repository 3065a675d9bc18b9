#pragma once

#include "core/coach/lessons.hpp"

namespace pegd {

/// What a lesson says and shows, given what the player has done.
struct Teaching {
    Paragraph text;
    /// The jump that a guided lesson asks for, and the purge that it is in.
    std::optional<Jump> next;
    std::optional<Purge> purge;
    /// Which sentence of the text asks for that jump.
    std::size_t instruction_at = 0;
};

/// Nothing unless the game is of a lesson.
std::optional<Teaching> teaching_for(const Game& game);

}  // namespace pegd
