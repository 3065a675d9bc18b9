#include "core/game/merge.hpp"

#include <doctest/doctest.h>

#include "core/puzzles/achievements.hpp"
#include "tests/support/positions.hpp"

using namespace pegd;
using namespace pegd::test;

namespace {

Game noted(Game game, const char* where, const char* text) {
    game.set_note(hole(where), {"", text});
    return game;
}

}  // namespace

TEST_CASE("a merge takes each side's changes, and refuses a clash") {
    const Game base = noted(game_of(worked_example), "c3", "old");
    const Game jumped = game_of(worked_example, "c2-a2");
    CHECK(merge(base, jumped, noted(base, "a1", "new")) == noted(jumped, "a1", "new"));
    CHECK(merge(base, jumped, jumped) == jumped);
    CHECK_FALSE(merge(base, jumped, game_of(worked_example, "b3-b1")));
    CHECK_FALSE(merge(base, jumped, noted(base, "c3", "edited, while the other side cleared it")));
}

TEST_CASE("the streak counts back from today, or from yesterday while today is open") {
    using namespace std::chrono;
    const Achievements won{.dailies = {"2024-02-26", "2024-02-28", "2024-02-29", "2024-03-01"}};
    CHECK(won.streak(2024y / March / 1) == 3);
    CHECK(won.streak(2024y / March / 2) == 3);
    CHECK(won.streak(2024y / March / 3) == 0);
}

TEST_CASE("a streak holds in a time zone where its last day has not yet come") {
    using namespace std::chrono;
    const Achievements won{.dailies = {"2024-03-04", "2024-03-05"}};
    CHECK(won.streak(2024y / March / 4) == 2);
    CHECK(won.streak(2024y / March / 3) == 2);
    CHECK(won.streak(2024y / March / 2) == 1);
    CHECK(won.streak(2024y / March / 1) == 0);
}
