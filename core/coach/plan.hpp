#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/coach/purges.hpp"
#include "core/game/game.hpp"

// A plan is a whole win, from the start of a puzzle, that the player is following.

namespace pegd {

using Plan = std::vector<Jump>;

/// The game's jumps so far, and then `rest`.
Plan plan_through(const Game& game, std::span<const Jump> rest);

/// The jumps that finish the game by one of the plans, the earlier ones preferred. The player may
/// have followed a mirror image of it, made its jumps in another order, or begun a step in another
/// way. Nothing if the game has left them all.
std::optional<std::vector<Jump>> rest_of_plan(std::span<const Plan> plans, const Game& game);

/// The same for a game that has kept to the plan, or to a mirror image, jump for jump.
std::optional<std::vector<Jump>> exact_rest_of(const Plan& plan, const Game& game);

/// A purge, or one jump outside any.
struct PlanStep {
    std::vector<Jump> jumps;
    std::optional<Purge> purge;
};

std::vector<PlanStep> steps_of(std::span<const Jump> line, Lattice lattice);

}  // namespace pegd
