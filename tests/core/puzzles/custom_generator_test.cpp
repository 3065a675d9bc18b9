#include "core/puzzles/custom_generator.hpp"

#include <doctest/doctest.h>

#include "core/board/refusal.hpp"
#include "core/puzzles/grade.hpp"
#include "core/puzzles/library.hpp"
#include "core/puzzles/share_code.hpp"
#include "core/solver/engine.hpp"
#include "core/text/puzzle_text.hpp"
#include "tests/support/brute_force.hpp"

namespace pegd::test {
namespace {

Puzzle made_for(const Requirements& wanted, const std::string& seed = "s") {
    Engine engine;
    return generate_custom(seed, wanted, engine, {});
}

std::string refusal_of(const Requirements& wanted, const Budget& budget = {}) {
    try {
        Engine engine;
        return share_code(generate_custom("s", wanted, engine, budget).start);
    } catch (const BadPuzzle& refusal) {
        return refusal.message().id;
    }
}

TEST_CASE("a custom puzzle has the board and the pegs that were asked for, and can be won") {
    for (const char* name : {"english", "triangle", "square6", "anchor-1"}) {
        const Puzzle& board = named_puzzle(name);
        for (int seed = 0; seed < 12; ++seed) {
            const Requirements wanted{
                .board = board, .pegs = 2 + seed % 7, .unique = seed % 2 == 1};
            const Position start = made_for(wanted, std::to_string(seed)).start;
            CHECK((start.holes == board.start.holes && start.lattice == board.start.lattice));
            CHECK(start.pegs.size() == wanted.pegs);
            CHECK(BruteForce().solve(start).verdict == Verdict::winnable);
            if (wanted.unique) CHECK(BruteForce().count_distinct(start, {}).solutions == "1");
        }
    }
}

TEST_CASE("a custom puzzle has the difficulty that was asked for") {
    for (int level = easiest; level <= hardest; ++level) {
        BruteForce oracle;
        const Puzzle puzzle = made_for({.difficulty = level, .unique = true});
        CHECK(puzzle.difficulty == level);
        CHECK(grade(puzzle.start, oracle).value_or(Grade{.difficulty = 0}).difficulty == level);
    }
}

TEST_CASE("a custom seed keeps its puzzle, up to a full board") {
    const Puzzle& english = named_puzzle("english");
    CHECK_EQ(share_code(made_for({.board = english, .pegs = 32}, "a").start),
             "p1crzgzkqzzzzzzz7w7w5gcze");
    CHECK_EQ(share_code(made_for({.board = english, .pegs = 14, .unique = true}, "a").start),
             "p1crz0njxvnvnfne7r5c8gtx2");
    CHECK_EQ(share_code(made_for({.board = named_puzzle("triangle")}, "a").start),
             "p28hr6g966k8jbm7ky");
}

TEST_CASE("what cannot be made is refused") {
    const Puzzle small{read_board(".../...")};
    CHECK_EQ(refusal_of({.board = Puzzle{read_board("../..")}}), "generator.no-jump");
    CHECK_EQ(refusal_of({.board = small, .pegs = 6}), "generator.bad-pegs");
    CHECK_EQ(refusal_of({.board = small, .pegs = 3}), "generator.none-found");
    CHECK_EQ(refusal_of({.board = small, .difficulty = 5}), "generator.none-found");
    CHECK_EQ(refusal_of({.pegs = 33}), "generator.needs-board");
    CHECK_EQ(refusal_of({.pegs = 5}, Budget::lasting({})), "generator.none-found");
}

}  // namespace
}  // namespace pegd::test
