#include "core/solver/table/table_key.hpp"

#include <cassert>
#include <tuple>

namespace pegd::solver {

TableKey::TableKey(const Position& position)
    : TableKey(position, position.lattice.symmetries_of(position.holes)) {}

TableKey::TableKey(const Position& position, const std::vector<Symmetry>& symmetries)
    : lattice(position.lattice),
      holes(position.holes),
      finishes(position),
      symmetry(symmetries.front()) {
    assert(!finishes.empty());
    const HoleSet given_finishes = finishes.holes;
    for (const Symmetry& candidate : symmetries) {
        const HoleSet image_holes = candidate(position.holes);
        const HoleSet image_finishes = candidate(given_finishes);
        if (std::tie(image_holes, image_finishes) < std::tie(holes, finishes.holes)) {
            holes = image_holes;
            finishes.holes = image_finishes;
            symmetry = candidate;
        }
    }
}

std::string TableKey::text() const {
    // Raise the version with any change to where `TableShape` or `Table` puts a position's bit.
    std::string text = "table 1";
    // The default lattice goes unnamed, as in the caches that users have.
    if (lattice != Lattice{}) text.append(" ").append(lattice.id());
    text += " holes";
    for (const Hole hole : holes) text += ' ' + hole.name();
    text += finishes.is_pattern ? " pattern" : " finishes";
    for (const Hole hole : finishes.holes) text += ' ' + hole.name();
    return text;
}

}  // namespace pegd::solver
