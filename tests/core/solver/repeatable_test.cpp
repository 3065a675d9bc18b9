// The same question gets the same answer, whatever the engine has, and whatever it has done.

#include <doctest/doctest.h>

#include "core/solver/endings.hpp"
#include "core/solver/engine.hpp"
#include "core/solver/enumeration/position_map.hpp"
#include "tests/core/solver/samples.hpp"

using namespace pegd;
using namespace pegd::test;

namespace {

/// Every line of jumps that the engine has for a position.
std::string lines_for(Engine& engine, const Position& position) {
    return names(engine.solve(position, {}).jumps) + '/' +
           names(engine.solve_in_fewest_moves(position, {}).jumps) + '/' +
           names(engine.solve_leaving(position.pegs.size() / 2 + 1, position, {}).jumps) + '/' +
           names(best_ending(engine, position, {}).jumps);
}

}  // namespace

TEST_CASE("lines do not depend on tables, earlier answers, threads, memory or a try at once") {
    std::mt19937 random(13);
    for (int i = 0; i < 12; ++i) {
        const Kind kind = kind_for(i);
        const HoleSet board = kind.lattice == Lattice::square ? rectangle(5, 5) : triangle(6);
        const Position position = undone(random, board, 8 + i, kind);
        INFO(rows_of(position));
        Engine bare({.memory = 4 << 20, .threads = 1});
        const std::string expected = lines_for(bare, position);

        Engine used;
        used.analyze(position, {});
        CHECK(used.solve(position, {.at_once = true}).jumps == bare.solve(position, {}).jumps);
        CHECK(lines_for(used, position) == expected);
        used.prepare_table(position, {});
        CHECK(lines_for(used, position) == expected);
    }
}

TEST_CASE("lines are the same with every compiler and on every processor") {
    // Wide beams and pagoda functions have a part in these.
    Engine engine;
    CHECK(
        moves_of(engine.solve(position_of(english_game), {}).jumps) ==
        "d6-d4 f5-d5 e7-e5 c7-e7 e4-e6 e7-e5 e2-e4 g3-e3 e4-e2 g4-e4 d5-f5 g5-e5 e1-e3 c1-e1 e4-e2 "
        "e1-e3 c2-e2-e4 b5-d5 c3-c5 c6-c4 a3-c3 a5-a3 d3-b3 a3-c3-c5 e4-e6 c5-e5 e6-e4-c4 b4-d4");
    CHECK(moves_of(
              engine.solve_in_fewest_moves(position_of("oooooo/oooooo/oo*ooo/oooooo"), {}).jumps) ==
          "a3-c3 b1-b3 d2-b2 d4-d2 f4-d4 c4-e4 d1-d3 a4-c4-c2 a1-a3-c3 f2-f4-d4-d2-f2 "
          "f1-f3-d3-b3-b1-d1 e1-c1-c3");
}

TEST_CASE("a try at once gives the same win or none") {
    const Position position = position_of("ooooooo/ooooooo/ooooooo/oo.oooo");
    Engine engine;
    engine.decide(position, {});
    Budget budget = Budget::lasting({});
    CHECK(wins(position, engine.solve(position, budget).jumps));
    budget.at_once = true;
    CHECK(engine.solve(position, budget).verdict == Verdict::unknown);
    CHECK(engine.decide(position, budget).verdict == Verdict::winnable);
}

TEST_CASE("a set of positions is visited in one order, however much room it had") {
    solver::EnumerationBudget budget(memory(), {}, unlimited);
    std::vector<std::vector<solver::Narrow>> orders;
    for (std::size_t expected = 0; expected < 200; expected += 7) {
        solver::PositionMap<solver::Narrow> set(0, expected, budget);
        for (solver::Narrow pegs = 1; pegs <= 100; ++pegs) set.insert(pegs * pegs);
        auto& order = orders.emplace_back();
        set.for_each_in_order([&](solver::Narrow pegs) { order.push_back(pegs); });
        CHECK(order.size() == 100);
        CHECK(order == orders.front());
    }
}
