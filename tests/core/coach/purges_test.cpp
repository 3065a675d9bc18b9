#include "core/coach/purges.hpp"

#include "core/coach/hint.hpp"
#include "core/puzzles/library.hpp"
#include "core/solver/engine.hpp"
#include "tests/core/coach/checks.hpp"

using namespace pegd;
using namespace pegd::test;

namespace {

/// Follows hints to the win, `at_a_time` jumps of each at most. Gives the jumps that were in
/// purges.
int follow_hints(Game& game, Solver& solver, std::size_t at_a_time) {
    int in_purges = 0;
    std::vector<Jump> ahead;
    std::optional<HoleSet> before_purge;
    while (!game.position().is_won()) {
        const Hint hint = hint_for(game, solver, {}, ahead);
        REQUIRE(wins(game.position(), hint.line));
        REQUIRE((hint.shown >= 1 && hint.shown <= max_hint_jumps));
        const std::size_t played = std::min(hint.shown, at_a_time);
        if (hint.purge && hint.left_in_purge == hint.purge->jumps.size())
            before_purge = game.position().pegs;
        for (const Jump next : std::span(hint.line).first(played)) game.jump(next.from, next.to);
        ahead.assign(hint.line.begin() + played, hint.line.end());
        if (!hint.purge) continue;

        in_purges += played;
        CHECK(hint.shown <= hint.left_in_purge);
        CHECK(has_words(english(hint.explanation), std::string(hint.purge->id)));
        if (played == hint.left_in_purge && before_purge) {
            CHECK((*before_purge ^ game.position().pegs) == hint.purge->block);
        }
    }
    return in_purges;
}

}  // namespace

TEST_CASE("every purge clears its block, and leaves its catalyst as it was") {
    const Position board = named_puzzle("english").start.with_goal({});
    const std::vector<Purge> purges = purges_on(board);
    CHECK(purges.size() == 456);
    for (const Purge& purge : purges) {
        CHECK(purge.block.size() == (purge.id == "3-purge" ? 3 : 6));
        const Position before = board.with_pegs(purge.block | HoleSet{purge.peg});
        CHECK(wins(before.with_goal(Goal{purge.peg}), purge.jumps));
        CHECK(before.is_empty_hole(purge.hole));
        const auto found = purges_in(purge.jumps, board.lattice);
        REQUIRE(found.size() == 1);
        CHECK(found.front().block == purge.block);
    }
    CHECK(purges_on(position_of(classic_triangle)).empty());
}

TEST_CASE("hints win the English game mostly by purges, however they are followed") {
    Engine engine({.memory = std::size_t{8} << 20});
    for (const std::size_t at_a_time : {1, 2, 3}) {
        Game game(named_puzzle("english"));
        CHECK(follow_hints(game, engine, at_a_time) >= 21);
    }
}

TEST_CASE("hints find purges after the player has strayed, and on other boards") {
    Engine engine({.memory = std::size_t{8} << 20});
    Game strayed = game_of(rows_of(named_puzzle("english").start), "d2-d4 d5-d3 b4-d4");
    CHECK(follow_hints(strayed, engine, 3) >= 15);
    for (const char* name : {"square6", "french", "english-c1-c1", "purges-30"}) {
        Game game(named_puzzle(name));
        CHECK(follow_hints(game, engine, 3) >= 12);
    }
}

TEST_CASE("a small puzzle's hint names no purge, unless that is its lesson") {
    Engine engine;
    const Puzzle& lesson = named_puzzle("lesson-3-purge");
    CHECK(hint_for(Game(lesson), engine, {}).purge);
    CHECK_FALSE(hint_for(Game(Puzzle{lesson.start}), engine, {}).purge);
}
