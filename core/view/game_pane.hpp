#pragma once

#include <optional>

#include "core/view/typesetter.hpp"
#include "core/view/view.hpp"

namespace pegd {

/// Everything that the game pane shows.
struct Scene {
    const Game& game;
    const View& view;
    Aids aids;
    /// Something that the player must not miss, such as that the game is not being saved.
    std::optional<Message> warning;
};

/// The title, the board and the text under it. Where the board stands depends only on the puzzle
/// and the window, so it never moves under the player's mouse.
Lines draw_game(const Scene& scene, const Typesetter& setter);

/// The sentence that says what to do next.
Message prompt_for(const Game& game, const View& view);

}  // namespace pegd
