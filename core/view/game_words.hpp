#pragma once

#include "core/view/scene.hpp"
#include "core/view/typesetter.hpp"

namespace pegd {

/// What the pane says about a game, before it is wrapped. Every run knows its part.
struct GameWords {
    GameWords(const Scene& scene, const Overlay& overlay, const Typesetter& setter);

    /// What to do next.
    Line instruction;
    /// What the player must not miss: warnings, and the verdict if that is on.
    Lines alerts;
    /// Why a hint's jumps are good, and what the shading means.
    Lines coach;
    /// Each of these two may be empty.
    Line last_jump;
    Line pack;
    Lines details;
    /// The note on the last jump, and what the puzzle's author says.
    Lines remarks;
    Lines lesson;
};

}  // namespace pegd
