#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/document.hpp"

/// Changes to a puzzle, as changes to its text. Each touches as little as it can and keeps to the
/// document's own symbols. Where those cannot show the result, it writes the standard form.
/// But a document that has a warning is never written anew: then there are no edits.
namespace pegd::text {

struct Edit {
    /// A part of the document's text. Empty for an insertion.
    std::string_view old_text;
    std::string new_text;
};

/// In the order of the text, and never overlapping.
using Edits = std::vector<Edit>;

std::string edited(std::string_view text, const Edits& edits);

/// Moves the pegs, or adds to the `jumps:` header if there is one. `jump` must be legal.
Edits play_jump(const Document& document, Jump jump);

/// Draws the board as it is after the `jumps:` header, and removes the header.
Edits draw_jumps(const Document& document);

/// Both change the board as drawn. Nothing if too few pegs would be left for the finish, or if it
/// would spoil a jump in the `jumps:` header.
std::optional<Edits> toggle_peg(const Document& document, Hole hole);
std::optional<Edits> toggle_diamond(const Document& document, Hole hole);

/// Makes `hole` the only diamond.
Edits move_diamond(const Document& document, Hole hole);

/// The document must have no `grid:` header, and no jump that `lattice` lacks.
Edits add_grid(const Document& document, Lattice lattice);

/// `hole` must have no note yet.
Edits add_note(const Document& document, Hole hole, const Note& note);

/// To the standard form, keeping comments. None if it is in that form already.
Edits format(const Document& document);

}  // namespace pegd::text
