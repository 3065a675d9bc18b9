#pragma once

#include <map>
#include <optional>
#include <string>

#include "core/solver/solver.hpp"
#include "core/view/pane.hpp"

namespace pegd {

/// What is drawn over the pegs and holes.
struct Overlay {
    std::optional<Hole> selected;
    /// Where the selected peg can land. A verdict that is known shows as a tick or a cross.
    std::map<Hole, Verdict> landings;
    std::optional<Jump> last_jump;
    /// Only the first is drawn in the text. An editor that paints the board can show them all.
    std::vector<Arrow> arrows;
    /// The peg to move. Without an arrow, it is pointed at.
    std::optional<Hole> hinted;
    /// What a review points at, in parentheses.
    HoleSet blamed;
    /// Those of a purge, which are shaded.
    HoleSet block;
    HoleSet catalyst;
    /// A number beside each hole: a pagoda function's weight, or the number of a plan's block.
    std::map<Hole, int> numbers;
    /// Colours that are no notes, such as those of a plan's blocks.
    std::map<Hole, Color> shades;
    /// Pegs that have been tried from here, or landings of the picked one.
    HoleSet tried;
    /// Null where notes are not shown.
    const Notes* notes = nullptr;
};

/// What stands for a note on the board and in a list: its mark, or else a sign that it has a text.
std::string sign_of(const Note& note);

/// Whether a mark can stand on the board. If not, the sign of a note stands in for it.
bool can_draw(const std::string& mark, const Window& window);

/// The cells that a board takes where its columns need not close up.
int full_width_of(const Position& position);

/// A line for each row, and one of column letters: above upright columns, and under slanting ones.
/// With `airy`, a line between each two rows keeps the board in proportion, and has room for
/// arrows. The columns close up as far as a narrow window needs.
Lines draw_board(const Position& position, const Overlay& overlay, const Window& window, bool airy,
                 Part::Kind kind = Part::Kind::board);

}  // namespace pegd
