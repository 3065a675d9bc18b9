#pragma once

#include <string_view>

#include "core/game/game.hpp"

namespace pegd {

/// Reads the standard form of a game without variations, and nothing else. It is for what is
/// stored, which must not depend on the guesses that `read_game` makes for people. Throws
/// `Refusal`.
Game read_standard_form(std::string_view text);

}  // namespace pegd
