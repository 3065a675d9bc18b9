#pragma once

#include <string_view>

namespace pegd::text {

/// Parsing expression grammars also use .peg files. A grammar has rules, and no row of a board.
bool looks_like_grammar(std::string_view text);

}  // namespace pegd::text
