#pragma once

#include "core/puzzles/tally.hpp"
#include "daemon/games/game_cache.hpp"
#include "daemon/games/wins.hpp"

// Questions about all the player's games. Each answers from the store, and from the games in memory
// that are ahead of it.

namespace pegd {

/// The last played first, starting with those that only this daemon has. Throws `StoreError`.
GamePage list_games(GameStore& store, const GameCache& cache, const GameQuery& query);

/// The game to resume for a puzzle: the latest that has something in it, or else the latest.
std::optional<std::string> latest_game(GameStore& store, const GameCache& cache,
                                       const GameRecord& wanted);

Standings standings_of(GameStore& store, const GameCache& cache, Wins& wins);

}  // namespace pegd
