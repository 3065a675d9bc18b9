#pragma once

#include <string>
#include <string_view>

#include "core/game/game.hpp"
#include "core/words/message.hpp"

namespace pegd {

/// Reads a puzzle in any of the forms of docs/puzzle-text.md, and plays the jumps that it lists.
/// Throws `BadPuzzle` or `PastLimit`. Sentences on how the text was read are added to `warnings`.
Game read_game(std::string_view bytes, Paragraph* warnings = nullptr);

/// Reads only the holes and the grid, so the board needs no peg.
Position read_board(std::string_view bytes);

/// Writes the standard form, which `read_game` turns back into the same game.
std::string write_game(const Game& game);

}  // namespace pegd
