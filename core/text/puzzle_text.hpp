#pragma once

#include <string>
#include <string_view>

#include "core/game/game.hpp"
#include "core/words/message.hpp"

namespace pegd {

/// Reads a puzzle in any of the forms of docs/puzzle-text.md, and plays the jumps that it lists.
/// `bytes` need not be UTF-8. Throws `BadPuzzle` or `PastLimit`. If the text may not mean what
/// was read, a sentence that says so is added to `warnings`.
Game read_game(std::string_view bytes, Paragraph* warnings = nullptr);

/// The same for a text of which only the holes and the lattice are wanted. It need have no peg.
Position read_board(std::string_view bytes);

/// The standard form, which `read_game` turns back into the same title, credits, start, jumps,
/// variations and notes. Notes that are mostly control characters are written compactly, to fit in
/// a message.
std::string write_game(const Game& game);

}  // namespace pegd
