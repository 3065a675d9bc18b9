#pragma once

#include <random>

#include "core/game/game.hpp"

namespace pegd::test {

/// A jump, or now and then a few taken back.
void play_at_random(Game& game, std::mt19937& random);

/// Any one thing that a player can do to the jumps, the variations or the notes.
void change_at_random(Game& game, std::mt19937& random);

/// A puzzle of the library or the generator, after up to 60 such changes.
Game random_saved_game(std::mt19937& random);

}  // namespace pegd::test
