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
    /// A hint's numbers, beside the holes where its jumps land. The first and the third may share
    /// one.
    std::multimap<Hole, int> numbers;
    /// Drawn in parentheses.
    HoleSet pointed_at;
    Style pointer_style = Style::hint;
    /// A character or two beside a hole: its part in a purge, or its weight.
    std::map<Hole, std::string> tags;
    /// Pegs that have been tried from here, or landings of the picked one.
    HoleSet tried;
    std::map<Hole, std::string> marks;
};

/// The cells that a board takes where its columns need not close up.
int full_width_of(const Position& position);

/// A line for each row, and one of column letters: above upright columns, and under slanting ones.
/// With `airy`, blank lines between the rows keep the board in proportion. The columns close up as
/// far as a narrow window needs.
Lines draw_board(const Position& position, const Overlay& overlay, const Window& window, bool airy);

}  // namespace pegd
