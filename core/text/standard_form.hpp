#pragma once

#include <string>

#include "core/text/document.hpp"

namespace pegd::text {

/// The standard form of `game`, with the document's comments before the lines that they stood
/// before, and its line endings. Prose becomes comments, so that no words are lost.
std::string standard_form(const Game& game, const Document& document,
                          Escapes escapes = Escapes::readable);

std::string standard_form(const Game& game, Escapes escapes = Escapes::readable);

/// "\r\n" if that is how the first line of `text` ends, and so on.
std::string_view line_ending_of(std::string_view text);

}  // namespace pegd::text
