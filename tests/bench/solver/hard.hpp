#pragma once

// The parts of the benchmark that take the solver to its limits: fewest moves, and real play.

namespace pegd::test {

void english_moves();
void endgame_moves();
void french_moves();
void midgame_moves();
void short_wins();
void real_play();
void random_games();

}  // namespace pegd::test
