#pragma once

#include <optional>

#include "core/view/board_drawing.hpp"
#include "core/view/view.hpp"

namespace pegd {

/// Everything that the game pane shows, or a screen reader says of it.
struct Scene {
    const Game& game;
    const View& view;
    Aids aids;
    /// Something that the player must not miss, such as that the game is not being saved.
    std::optional<Message> warning;
};

Overlay overlay_for(const Scene& scene);

/// Empty unless the player has asked to see them.
std::vector<Jump> tried_jumps(const Scene& scene);

/// The answer to "can I still win?".
Message verdict_sentence(Verdict verdict);

/// The sentence that says what to do next.
Message prompt_for(const Game& game, const View& view);

}  // namespace pegd
