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
    // Pagoda functions, and so floating point, have a part in these.
    Engine engine;
    const Position wiegleb = position_of(
        "---ooo---/---ooo---/---ooo---/ooo..oooo/oooo*.ooo/oo..ooo../---ooo---/---ooo---/"
        "---ooo---");
    CHECK(moves_of(engine.solve(wiegleb, {}).jumps) ==
          "i4-i6 d8-d6 f7-d7 f9-f7 f6-f8 d2-d4 f3-d3 f1-f3 d1-f1 f4-f2 f1-f3 c4-e4 "
          "h4-f4-f2-d2-d4-f4 h5-f5 f4-f6 c5-e5-e7 a6-c6 a4-a6 d6-b6 a6-c6 b4-b6-d6-d8 d9-d7-f7 "
          "f6-h6 i6-g6 f8-f6 g6-e6 e9-e7-e5");
    const Position oblong = position_of("oooooo/oooooo/oo*ooo/oooooo");
    CHECK(moves_of(engine.solve_in_fewest_moves(oblong).jumps) ==
          "e3-c3 e1-e3 c2-e2 f2-d2 c4-c2-e2 f4-f2 a2-c2 a4-a2 a1-a3 e4-c4-a4-a2 f1-f3-d3 "
          "c1-a1-a3-c3-c1-e1-e3-c3");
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
