#pragma once

#include "core/game/game.hpp"
#include "core/view/typesetter.hpp"

namespace pegd {

/// Every line that has been tried, with a link on each jump. It says nothing that the player has
/// not seen on the board, so it gives no verdict away.
Lines draw_variations(const Game& game, const Typesetter& setter);

/// "Variation 2", or "Variation 2, the long way".
Message title_of(const Variation& variation);

}  // namespace pegd
