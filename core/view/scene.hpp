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
    /// What the player must not miss, such as that the game is not being saved.
    Paragraph warnings;
    /// Whether the game has had help.
    bool aided = false;
    /// The player's daily streak, if this is a daily puzzle and it is won.
    int streak = 0;
};

inline constexpr const char* block_tag = "x";
inline constexpr const char* catalyst_tag = "=";

Overlay overlay_for(const Scene& scene);

/// Empty unless the player has asked to see them.
std::vector<Jump> tried_jumps(const Scene& scene);

/// The answer to "can I still win?".
Message verdict_sentence(Verdict verdict);

/// Which aids are on and what that costs; or after a win, that it had help.
std::optional<Message> aid_sentence(const Scene& scene);

/// The sentence that says what to do next.
Message prompt_for(const Game& game, const View& view);

}  // namespace pegd
