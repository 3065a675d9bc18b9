#pragma once

#include "core/coach/hint.hpp"
#include "core/coach/lessons.hpp"

namespace pegd {

/// What a lesson says and shows, given what the player has done.
struct Teaching {
    /// What to do now, unless that is simply to play on.
    std::optional<Message> instruction;
    Paragraph text;
    /// What the instruction is about: a jump to make, a peg to move or a block to clear.
    std::optional<Jump> jump;
    std::optional<Hole> peg;
    std::optional<Purge> purge;
    /// After a slip, how many jumps to take back.
    int undo = 0;
};

/// `lead` is the hint for the game's position, unless it is still being searched for. Nothing
/// unless the game is of a lesson.
std::optional<Teaching> teaching_for(const Game& game, const std::optional<Hint>& lead);

}  // namespace pegd
