#pragma once

#include "core/game/game.hpp"
#include "core/view/typesetter.hpp"

namespace pegd {

/// The lines that have been tried, as a tree with a link on each jump. It says nothing that the
/// player has not seen on the board, so it gives no verdict away.
///
/// In a large tree only the branches that lead to the variation `focus` are unfolded. Without one,
/// all are.
Lines draw_variations(const Game& game, std::optional<int> focus, const Typesetter& setter);

/// "Variation 2", or "Variation 2, the long way".
Message title_of(const Variation& variation);

/// "won in 3 moves", "stuck with 4 pegs" or "open, with 9 pegs".
Message ending_of(const Variation& variation, const Position& start);

}  // namespace pegd
