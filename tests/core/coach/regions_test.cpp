#include "core/coach/regions.hpp"

#include "core/puzzles/library.hpp"
#include "core/solver/engine.hpp"
#include "tests/core/coach/checks.hpp"

using namespace pegd;
using namespace pegd::test;

TEST_CASE("a region is called stuck exactly when no continuation empties it") {
    std::mt19937 random(5);
    Engine engine;
    BruteForce brute_force;
    int stuck = 0;
    for (int round = 0; round < 40; ++round) {
        Position position = named_puzzle(round % 4 == 0 ? "french" : "english").start;
        while (position.pegs.size() > 13 && position.status() == Status::playing) {
            const std::vector<Jump> jumps = position.legal_jumps();
            position = position.after(jumps[random() % jumps.size()]);
        }
        const auto found = find_stuck_region(position, engine, {});
        const auto expected = find_stuck_region(position, brute_force, {});
        REQUIRE(found.has_value() == expected.has_value());
        if (!found) continue;
        ++stuck;
        CHECK(found->never == expected->never);
        CHECK_FALSE(is_winnable(position));
    }
    CHECK(stuck > 20);
}

TEST_CASE("a stuck region is named as a player would name it") {
    Engine engine;
    const auto said = [&](const char* rows) {
        return english(find_stuck_region(position_of(rows), engine, {}).value().sentence);
    };
    CHECK(said("--o..--/--...--/......./.oo*.../......./--...--/--...--") ==
          "After it, you can never empty the top arm. Whatever you play, a peg stays there.");
    CHECK(said("--...--/--...--/......./......./..o*.oo/--...--/--...--")
              .starts_with(
                  "After it, you can empty the top arm, but then you cannot fill the diamond."));
}
