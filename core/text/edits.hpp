#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/document.hpp"

/// These functions change a puzzle by editing its text. Each touches as little as it can, and keeps
/// to the document's own symbols. If those cannot show the result, it writes the standard form
/// instead, except that a document with a warning is never rewritten: then there are no edits.
namespace pegd::text {

struct Edit {
    /// A part of the document's text. Empty for an insertion.
    std::string_view old_text;
    std::string new_text;
};

/// The edits are in the order of the text, and never overlap.
using Edits = std::vector<Edit>;

std::string edited(std::string_view text, const Edits& edits);

/// Moves the pegs, or adds to the `jumps:` header if there is one. `jump` must be legal.
Edits play_jump(const Document& document, Jump jump);

/// Draws the board as it is after the `jumps:` header, and removes the header.
Edits draw_jumps(const Document& document);

/// Both change the board as drawn. They return nothing if there would be fewer pegs than
/// diamonds, or if a jump in the text would become illegal.
std::optional<Edits> toggle_peg(const Document& document, Hole hole);
std::optional<Edits> toggle_diamond(const Document& document, Hole hole);

/// Makes `hole` the only diamond.
Edits move_diamond(const Document& document, Hole hole);

/// The document must have no `grid:` header, and no jump that `lattice` lacks.
Edits add_grid(const Document& document, Lattice lattice);

/// `hole` must have no note yet.
Edits add_note(const Document& document, Hole hole, const Note& note);

/// Rewrites the text in the standard form, and keeps its comments.
Edits format(const Document& document);

}  // namespace pegd::text
