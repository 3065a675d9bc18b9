#pragma once

#include "core/puzzles/tally.hpp"
#include "daemon/games/game_cache.hpp"
#include "daemon/games/wins.hpp"

// Questions about all the player's games. Each answers from the store, and from the games in memory
// that it has yet to catch up with.

namespace pegd {

/// The last played first, starting with those that only this daemon has. Throws `StoreError`.
GamePage list_games(GameStore& store, const GameCache& cache, const GameQuery& query);

/// What `GameRecord::origin` is for a game that has just been read. Empty for a bare puzzle.
std::string origin_of(Game game);

/// The one rule that finds a game. A puzzle is its starting position, and its game is the last
/// played that has anything in it. A lesson has games of its own, and so has a daily puzzle that is
/// opened by its date. Text that brings jumps is a game and not just a puzzle, so it finds only a
/// game that it began, or that it was exported from and that has not moved since.
std::optional<std::string> game_to_resume(GameStore& store, const GameCache& cache,
                                          const Game& wanted);

Standings standings_of(const Library& library, GameStore& store, const GameCache& cache,
                       Wins& wins);

}  // namespace pegd
