#pragma once

#include "core/view/scene.hpp"
#include "core/view/typesetter.hpp"

namespace pegd {

/// The title, the board, and the words beside it or under it. Where the board stands depends only
/// on the puzzle and the window, so it never moves under the player's mouse.
Lines draw_game(const Scene& scene, const Typesetter& setter);

}  // namespace pegd
