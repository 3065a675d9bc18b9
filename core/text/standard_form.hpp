#pragma once

#include <string>

#include "core/text/document.hpp"

namespace pegd::text {

/// Writes `game` in the standard form, with the document's line endings. Each comment stays above
/// the line that it stood above. Prose becomes comments, so that no words are lost.
std::string standard_form(const Game& game, const Document& document,
                          Escapes escapes = Escapes::readable);

std::string standard_form(const Game& game, Escapes escapes = Escapes::readable);

/// Returns the ending of the first line of `text`, or "\n" if it has none.
std::string_view line_ending_of(std::string_view text);

}  // namespace pegd::text
