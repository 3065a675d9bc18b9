#pragma once

#include "core/view/scene.hpp"

namespace pegd {

/// The pane's list of the notes that say more than the board can show, one to a line.
class NoteList {
public:
    NoteList(const Scene& scene, const Window& window);

    /// The lines that it takes to list them all.
    int size() const { return static_cast<int>(holes_.size()); }

    /// At most `room` lines. The note at the cursor is always among them, and gets any that are
    /// spare. If some notes are left out, the last line says how many.
    Lines draw(int room, const Typesetter& setter) const;

private:
    const Scene& scene_;
    std::vector<Hole> holes_;
};

/// Every note in full, each with a link to its hole or jump.
Lines draw_notes(const Game& game, const Typesetter& setter);

}  // namespace pegd
