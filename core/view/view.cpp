#include "core/view/view.hpp"

namespace pegd {

std::span<const Jump> ShownHint::jumps_shown() const {
    if (gentle || followed >= hint.shown) return {};
    return line_ahead().first(hint.shown - followed);
}

const Purge* ShownHint::purge() const {
    return hint.purge && !gentle && followed < hint.left_in_purge ? &*hint.purge : nullptr;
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
    is_par_possible.reset();
    lead.reset();
    if (hint && !hint->line_ahead().empty() && before.after(hint->line_ahead().front()) == after) {
        ++hint->followed;
    } else {
        hint.reset();
    }
}

}  // namespace pegd
