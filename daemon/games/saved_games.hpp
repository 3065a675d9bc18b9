#pragma once

#include "core/puzzles/tally.hpp"
#include "daemon/games/game_cache.hpp"
#include "daemon/games/wins.hpp"

// Queries about all the player's games. Each combines the store with the games in memory that have
// not been saved yet.

namespace pegd {

/// Lists games, the last played first. Those that only this daemon has come before the others.
/// Throws `StoreError`.
GamePage list_games(GameStore& store, const GameCache& cache, const GameQuery& query);

/// What `GameRecord::origin` is for a game that has just been read. Empty for a bare puzzle.
std::string origin_of(Game game);

/// Finds the saved game to resume. A puzzle is identified by its starting position, and its game is
/// the last played one that was more than looked at. A lesson has games of its own, and so has a
/// daily puzzle that is opened by its date. Text with jumps finds only a game that was opened from
/// that text, or that was exported as that text and has not changed since.
std::optional<std::string> game_to_resume(GameStore& store, const GameCache& cache,
                                          const Game& wanted);

Standings standings_of(const Library& library, GameStore& store, const GameCache& cache,
                       Wins& wins);

}  // namespace pegd
