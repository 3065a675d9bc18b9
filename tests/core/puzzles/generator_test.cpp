#include "core/puzzles/generator.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "core/puzzles/grade.hpp"
#include "core/puzzles/library.hpp"
#include "core/puzzles/shapes.hpp"
#include "core/solver/engine.hpp"
#include "tests/core/puzzles/checks.hpp"
#include "tests/support/brute_force.hpp"
#include "tests/support/positions.hpp"

using namespace pegd;
using namespace pegd::test;

namespace {

std::optional<Grade> grade(const Position& position) {
    Engine engine;
    return grade(position, engine);
}

}  // namespace

TEST_CASE("grades agree with brute force") {
    std::mt19937 random(2);
    BruteForce brute;
    int graded = 0;
    for (int round = 0; round < 600; ++round) {
        const Position position = random_position(random, 1 + round % 5, 5, 8, kind_for(round));
        INFO(rows_of(position));
        const Analysis analysis = brute.analyze(position);
        REQUIRE(grade(position).has_value() == (analysis.verdict == Verdict::winnable));
        if (analysis.verdict != Verdict::winnable) continue;
        ++graded;

        const Grade measured = grade(position).value_or(Grade{});
        const Grade expected = grade(position, brute).value();
        CHECK(measured.par == expected.par);
        CHECK(std::abs(1.0 * measured.random_win_chance - expected.random_win_chance) < 12);
        CHECK(measured.hidden_for == expected.hidden_for);
        CHECK(measured.first_jumps == std::ssize(analysis.jumps));
        CHECK(measured.losing_first_jumps ==
              std::ranges::count(analysis.jumps, Verdict::lost, &JudgedJump::verdict));
    }
    CHECK(graded > 150);
}

TEST_CASE("only small puzzles are graded, and only within the work allowed") {
    CHECK(grade(position_of("oo*............./.........")));
    CHECK(!grade(position_of("oo*............./..........")));
    CHECK(!grade(position_of("*ooo/oooo/oooo/oo..")));
    CHECK(grade(position_of(classic_triangle)).value_or(Grade{}).par == 10);
    CHECK(!grade(named_puzzle("triangle21").start));
    const Position example = position_of(worked_example);
    CHECK(Engine().survey(example, continuations(example).size(), {}));
    CHECK(!Engine().survey(example, continuations(example).size() - 1, {}));
}

TEST_CASE("generated puzzles are small, winnable, varied, and harder at each level") {
    BruteForce brute;
    std::uint32_t chance_a_level_below = certain;
    for (int level = easiest; level <= hardest; ++level) {
        std::vector<std::uint32_t> chances;
        std::set<std::string> titles;
        int on_diamond = 0;
        for (int seed = 0; seed < 60; ++seed) {
            const Puzzle puzzle = generate("test " + std::to_string(seed), level);
            const Position& start = puzzle.start;
            INFO(rows_of(start));
            CHECK(start.holes.size() <= 25);
            CHECK((start.pegs.size() >= 2 && start.pegs.size() <= 12));
            CHECK(start.goal.only_diamond());
            CHECK(brute.solve(start).verdict == Verdict::winnable);
            CHECK(said(title_of(puzzle)) == puzzle.title);

            const Grade measured = grade(start).value_or(Grade{});
            CHECK(puzzle.difficulty == level);
            CHECK(measured.difficulty == level);
            CHECK(puzzle.par == measured.par);
            chances.push_back(measured.random_win_chance);
            titles.insert(puzzle.title);
            on_diamond += (start.pegs & start.goal.diamonds()).size();
        }
        std::ranges::sort(chances);
        CHECK(chances[30] < chance_a_level_below);
        chance_a_level_below = chances[30];
        CHECK(titles.size() >= 20);
        CHECK((on_diamond > 5 && on_diamond < 40));
    }
    CHECK(chance_a_level_below < certain / 200);
}

TEST_CASE("a seed and a date give the same puzzle for ever") {
    CHECK(rows_of(generate("", 1).start) == ".-*/.../.-o/ooo/.-o");
    CHECK(rows_of(generate("ખૂંટી", 3).start) == "-.o.-/.oo../.o..o/*.oo./-..o-");
    CHECK(rows_of(generate("pegd", 5).start) == "-...-/.oo.o/.o-oo/.o@oo/-.oo-");
    CHECK(rows_of(daily_puzzle("2026-12-25").start) == "ooooo/o-o-o/.o..*/-.o.-");
    Fingerprint fingerprint;
    for (int seed = 0; seed < 1000; ++seed)
        fingerprint.add(generate(std::to_string(seed), 1 + seed % 5));
    CHECK(fingerprint.value == 593028132U);
}

TEST_CASE("the daily puzzle grows harder from Monday to Sunday") {
    std::string levels;
    for (int day = 21; day <= 27; ++day) {
        levels +=
            std::to_string(daily_puzzle("2026-12-" + std::to_string(day)).difficulty.value_or(0));
    }
    CHECK(levels == "2233445");
    const Puzzle leap_day = daily_puzzle("2028-02-29");
    CHECK(leap_day.date == "2028-02-29");
    CHECK(leap_day.title == "Daily puzzle, 2028-02-29");
    CHECK(said(title_of(leap_day)) == leap_day.title);
}

TEST_CASE("a bad date or difficulty is told what would do") {
    for (const char* date : {"", "2026-02-29", "2100-02-29", "2026-13-01", "2026-04-31",
                             "2026-01-00", "2026-1-1", "25/12/2026", "2026-12-25 ", "+026-12-25"}) {
        CHECK(mentions(refusal_of([&] { daily_puzzle(date); }), "like 2026-12-25"));
    }
    for (const int difficulty : {-1, 0, 6}) {
        CHECK(mentions(refusal_of([&] { generate("a", difficulty); }), "from 1 to 5"));
    }
    CHECK(generate_with_pegs("a", 1, 2).start.pegs.size() == 2);
    CHECK_THROWS_AS(generate_with_pegs("a", 5, 2), std::invalid_argument);
}

TEST_CASE("each shape is small, named, unlike the others, and has a use for every hole") {
    for (const Shape& shape : shapes()) {
        INFO(said(shape.name()));
        const HoleSet& holes = shape.boards.front();
        CHECK(holes.size() <= max_small_holes);
        HoleSet used;
        for (const Jump jump : Lattice::square.jumps_on(holes))
            used = used | HoleSet{jump.from, jump.over};
        CHECK(used == holes);
        for (const Position& image : images_of({holes})) {
            const Shape* found = shape_of(image);
            CHECK((found == &shape || (found == nullptr && shape.boards.size() == 1)));
        }
    }
}

TEST_CASE("a position has eight images") {
    std::set<std::string> images;
    for (const Position& image : images_of(position_of("o*/.-"))) images.insert(rows_of(image));
    CHECK(images == std::set<std::string>{"o*/.-", ".-/o*", "*o/-.", "-./*o", "o./*-", "*-/o.",
                                          ".o/-*", "-*/.o"});
}
