#include "core/solver/table/table_key.hpp"

#include <cassert>
#include <tuple>

#include "core/solver/proofs/colour_class.hpp"

namespace pegd::solver {

TableKey::TableKey(const Position& position)
    : holes(position.holes), finishes(finishing_holes(position)) {
    assert(!finishes.empty());
    const HoleSet given_finishes = finishes;
    for (const Symmetry candidate : Symmetry::all_of(position.holes)) {
        const HoleSet image_holes = candidate(position.holes);
        const HoleSet image_finishes = candidate(given_finishes);
        if (std::tie(image_holes, image_finishes) < std::tie(holes, finishes)) {
            holes = image_holes;
            finishes = image_finishes;
            symmetry = candidate;
        }
    }
}

std::string TableKey::text() const {
    // Raise the version with any change to where `TableShape` or `Table` puts a position's bit.
    std::string text = "table 1 holes";
    for (const Hole hole : holes) text += ' ' + hole.name();
    text += " finishes";
    for (const Hole hole : finishes) text += ' ' + hole.name();
    return text;
}

}  // namespace pegd::solver
