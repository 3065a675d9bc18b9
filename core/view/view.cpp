#include "core/view/view.hpp"

#include <algorithm>

namespace pegd {

std::span<const Jump> ShownHint::jumps_shown() const {
    if (gentle || followed >= max_hint_jumps) return {};
    return line_ahead().first(std::min(line_ahead().size(), max_hint_jumps - followed));
}

std::optional<Jump> View::jump_onto(const Position& position, Hole hole) const {
    if (!selected) return std::nullopt;
    for (const Jump jump : position.legal_jumps_from(*selected)) {
        if (jump.to == hole) return jump;
    }
    return std::nullopt;
}

void View::toggle_pick(const Position& position, Hole hole) {
    position.require_hole(hole);
    const bool picks = position.pegs.contains(hole) && selected != hole;
    selected = picks ? std::optional(hole) : std::nullopt;
}

void View::follow(const Position& before, const Position& after) {
    if (before == after) return;
    selected.reset();
    analysis.reset();
    if (hint && !hint->line_ahead().empty() && before.after(hint->line_ahead().front()) == after) {
        ++hint->followed;
    } else {
        hint.reset();
    }
}

}  // namespace pegd
