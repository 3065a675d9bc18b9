#pragma once

#include "core/view/scene.hpp"

// The game pane for a screen reader: what the eye gets from brackets, dots and arrows, in words.

namespace pegd {

/// "a2, empty, landing spot"
Message spoken_label(const Scene& scene, const Overlay& overlay, Hole hole);

/// What is new since the last change, and what to do next.
Paragraph announcement(const Scene& scene);

}  // namespace pegd
