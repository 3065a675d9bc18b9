#include "core/coach/purges.hpp"

#include "core/coach/hint.hpp"
#include "core/coach/lessons.hpp"
#include "core/puzzles/drawing.hpp"
#include "core/puzzles/library.hpp"
#include "core/solver/engine.hpp"
#include "tests/core/coach/checks.hpp"

using namespace pegd;
using namespace pegd::test;

namespace {

Position after_all(Position position, std::span<const Jump> jumps) {
    for (const Jump next : jumps) position = position.after(next);
    return position;
}

/// The hint's reason for a jump outside a purge, against what the next purge really needs.
void check_preparation(const Game& game, const Hint& hint) {
    const std::string words = english(hint.explanation);
    if (!has_words(words, "comes next")) return;
    const std::size_t played = game.history().size();
    const Purge next = purge_ahead(plan_through(game, hint.line), played, Lattice::square).value();
    const Position ready =
        after_all(game.position(), std::span(hint.line).first(next.first - played));
    bool is_true = false;
    for (const Jump each : std::span(hint.line).first(hint.shown)) {
        for (const Hole hole : next.block | next.catalyst) {
            const std::string claim =
                ready.pegs.contains(hole)
                    ? "needs a peg on " + hole.name() + ", and " + each.name() + " puts"
                    : "needs " + hole.name() + " to be empty, and " + each.name() + " empties";
            const bool does_so = ready.pegs.contains(hole) ? each.to == hole
                                                           : each.from == hole || each.over == hole;
            is_true = is_true || (does_so && has_words(words, claim));
        }
    }
    CHECK_MESSAGE(is_true, words);
}

/// Follows hints to the win, `at_a_time` jumps of each at most. Gives the jumps that were in
/// purges.
int follow_hints(Game& game, Solver& solver, std::size_t at_a_time) {
    int in_purges = 0;
    Plan followed;
    std::optional<HoleSet> before_purge;
    while (!game.position().is_won()) {
        const Hint hint = hint_for(game, solver, {}, followed);
        REQUIRE(wins(game.position(), hint.line));
        REQUIRE((hint.shown >= 1 && hint.shown <= max_hint_jumps));
        if (!followed.empty()) CHECK(plan_through(game, hint.line) == followed);
        followed = plan_through(game, hint.line);
        check_preparation(game, hint);
        const std::size_t played = std::min(hint.shown, at_a_time);
        if (hint.purge && hint.purge->first == game.history().size())
            before_purge = game.position().pegs;
        for (const Jump next : std::span(hint.line).first(played)) game.jump(next.from, next.to);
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

std::string rest_after(const char* jumps) {
    const Puzzle& puzzle = named_puzzle("english");
    const Game game = game_of(rows_of(puzzle.start), jumps);
    const auto rest = rest_of_plan(std::array{plan_taught_for(puzzle)}, game);
    if (rest) CHECK(wins(game.position(), *rest));
    return rest ? names(*rest) : "none";
}

}  // namespace

TEST_CASE("every purge clears its block, and leaves its catalyst as it was") {
    const Position board = named_puzzle("english").start.with_goal({});
    const auto purges = purges_on(board);
    CHECK(purges.size() > 1000);
    for (const std::vector<Jump>& jumps : purges) {
        HoleSet seen;
        Position position = board.with_pegs({});
        for (const auto [from, over, to] : jumps) {
            position.pegs = position.pegs | (HoleSet{from, over} - seen);
            seen = seen | HoleSet{from, over, to};
        }
        const HoleSet before = position.pegs;
        for (const Jump next : jumps) {
            REQUIRE(position.allows(next));
            position = position.after(next);
        }
        HoleSet cleared;
        for (const Purge& purge : purges_in(jumps, board.lattice)) cleared = cleared | purge.block;
        CHECK(cleared.size() == std::ssize(jumps));
        CHECK(position.pegs == before - cleared);
    }
    CHECK(purges_on(position_of(classic_triangle)).empty());
}

TEST_CASE("Conway's plan is six blocks and one jump") {
    std::string steps;
    for (const auto& [jumps, purge] :
         steps_of(plan_taught_for(named_puzzle("english")), Lattice::square)) {
        steps += purge ? std::string(purge->id) + ' ' + names(purge->block) + ", " : names(jumps);
    }
    CHECK(steps ==
          "3-purge c4 c5 c6, 3-purge c3 d3 e3, 6-purge a3 b3 a4 b4 a5 b5, 6-purge c1 d1 e1 c2 d2 "
          "e2, 6-purge f3 g3 f4 g4 f5 g5, L-purge e4 e5 e6 c7 d7 e7, d6-d4");
}

TEST_CASE("the planner by itself puts most jumps of the English problems in purges") {
    Engine engine({.memory = std::size_t{8} << 20});
    const std::vector<Puzzle>& problems =
        pack_named("english-problems", built_in_library()).puzzles;
    std::size_t total = 0;
    for (const Puzzle& problem : problems) {
        const Position& start = problem.start;
        const std::vector<Jump> win = engine.solve_by_macros(purges_on(start), start, {}).jumps;
        REQUIRE(wins(start, win));
        std::size_t in_purges = 0;
        for (const Purge& purge : purges_in(win, start.lattice))
            in_purges += purge.end - purge.first;
        if (problem.name == "english-d4-d4") CHECK(in_purges == 30);
        total += in_purges;
    }
    CHECK(total >= 28 * problems.size());
}

TEST_CASE("hints win the English game by purges, however they are followed") {
    Engine engine({.memory = std::size_t{8} << 20});
    for (const std::size_t at_a_time : {1, 2, 3}) {
        Game game(named_puzzle("english"));
        CHECK(follow_hints(game, engine, at_a_time) == 30);
    }
}

TEST_CASE("hints find purges after the player has strayed, and on other boards") {
    Engine engine({.memory = std::size_t{8} << 20});
    Game strayed = game_of(rows_of(named_puzzle("english").start), "d2-d4 d5-d3 b4-d4");
    CHECK(follow_hints(strayed, engine, 3) >= 18);
    for (const char* name : {"square6", "french", "english-d1-a4", "purges-30"}) {
        for (const std::size_t at_a_time : {1, 3}) {
            Game game(named_puzzle(name));
            CHECK(follow_hints(game, engine, at_a_time) >= 15);
        }
    }
}

TEST_CASE("a plan holds for its mirror image, for another order, and for another way of a purge") {
    CHECK(rest_after("d6-d4").starts_with("b5-d5 d4-d6 ") !=
          rest_after("d6-d4").starts_with("f5-d5 d4-d6 "));
    CHECK(rest_after("b4-d4 c2-c4").starts_with("d4-b4 c6-c4 "));
    CHECK(rest_after("b4-d4 c6-c4 d4-b4 a5-c5").starts_with("d5-b5 "));
    const std::string other_way = "b4-d4 c6-c4 d4-b4 c2-c4 e3-c3 c4-c2 a5-c5 d5-b5 a3-a5";
    CHECK(rest_after(other_way.c_str()).starts_with("a5-c5 b3-b5 b5-d5 e1-e3"));
    CHECK(rest_after("d2-d4 d5-d3 d7-d5") == "none");
}

TEST_CASE("a small puzzle's hint names no purge, unless that is its lesson") {
    Engine engine;
    const Puzzle& lesson = named_puzzle("lesson-3-purge");
    CHECK(hint_for(Game(lesson), engine, {}).purge);
    CHECK_FALSE(hint_for(Game(Puzzle{lesson.start}), engine, {}).purge);
}
