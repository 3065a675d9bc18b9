#pragma once

#include <optional>

#include "core/game/game.hpp"

namespace pegd {

/// Joins two games that both came of `base`. The jumps, and each hole's note, are taken from the
/// side that changed them. Nothing if both sides changed the same thing differently.
std::optional<Game> merge(const Game& base, const Game& ours, const Game& theirs);

}  // namespace pegd
