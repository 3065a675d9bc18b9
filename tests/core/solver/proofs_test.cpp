// The proofs of a loss that need no search.

#include <map>
#include <tuple>

#include "core/solver/proofs/pagoda_finder.hpp"
#include "core/solver/proofs/reachability.hpp"
#include "core/solver/proofs/regional_set.hpp"
#include "tests/core/solver/cases.hpp"
#include "tests/core/solver/samples.hpp"

using namespace pegd;
using namespace pegd::solver;
using namespace pegd::test;

TEST_CASE("no quick proof refutes a winnable position, and each refutes some") {
    std::map<std::tuple<Lattice, bool, std::string_view>, int> refuted;
    on_random_positions(max_holes, [&](const Position& position, bool is_winnable) {
        const Problem problem(position);
        if (position.jumps_left() == 0) return;
        const bool colour = problem.goals.empty();
        const bool reach = !colour && is_out_of_reach(problem, problem.start);
        const bool pagoda = !colour && PagodaFinder(problem).refute(problem.start);
        CHECK_FALSE((is_winnable && (colour || reach || pagoda)));
        const auto tally = [&](std::string_view proof, bool refutes) {
            refuted[{position.lattice, position.goal.is_pattern(), proof}] += refutes ? 1 : 0;
        };
        tally("colour", colour);
        tally("reach", reach);
        tally("pagoda", pagoda);
    });
    CHECK(refuted.size() == 12);
    for (const auto& each : refuted) CHECK_MESSAGE(each.second >= 2, std::get<2>(each.first));
}

TEST_CASE("regional pagoda functions refute no winnable position, and more than plain ones do") {
    std::map<std::pair<Lattice, bool>, int> only_by_regions;
    int round = 0;
    on_random_positions(max_holes, [&](const Position& position, bool is_winnable) {
        const Problem problem(position);
        if (problem.goals.empty() || ++round % 3 != 0) return;
        const bool is_refuted =
            RegionalPagoda(problem).refute(problem.start, unlimited).has_value();
        CHECK_FALSE((is_winnable && is_refuted));
        if (is_refuted && !PagodaFinder(problem).refute(problem.start)) {
            ++only_by_regions[{position.lattice, position.goal.is_pattern()}];
        }
    });
    CHECK(only_by_regions.size() == 4);
}

TEST_CASE("regional pagoda functions agree with the tables' labels, and settle Wiegleb's arms") {
    int refuted = 0;
    int line = 0;
    for (const std::string file : {"english", "french", "large"}) {
        for (const Case& one : read_cases("cases/" + file + ".jsonl")) {
            const Problem problem(one.position);
            if (problem.goals.empty() || ++line % 7 != 0) continue;
            if (!RegionalPagoda(problem).refute(problem.start, unlimited)) continue;
            CHECK(one.verdict == Verdict::lost);
            ++refuted;
        }
    }
    CHECK(refuted > 20);

    const Problem wiegleb(
        position_of("---o.o---/---o.o---/---ooo---/ooooooooo/oooo*oooo/ooooooooo/---o.o---/"
                    "---o.o---/---ooo---"));
    CHECK_FALSE(PagodaFinder(wiegleb).refute(wiegleb.start));
    CHECK(RegionalPagoda(wiegleb).refute(wiegleb.start, unlimited));
}

TEST_CASE("a regional function that is kept refutes other positions, and none that can be won") {
    std::mt19937 random(14);
    int others = 0;
    for (int i = 0; i < 40; ++i) {
        const Kind kind = kind_for(i);
        const HoleSet board = kind.lattice == Lattice::square ? rectangle(4, 6) : triangle(6);
        Position start = undone(random, board, 8, kind);
        if (i % 3 == 0 && kind.last_pegs == 1) start.goal = {};
        INFO(rows_of(start));
        const Problem problem(start);
        RegionalSet set(problem);
        const std::vector<Position> later = continuations(start);
        std::vector<Wide> winnable;
        int unsound = 0;
        for (std::size_t place = 0; place < later.size(); place += later.size() / 40 + 1) {
            const Wide pegs = problem.bits_of(later[place].pegs);
            if (BruteForce{}.solve(later[place]).verdict == Verdict::winnable) {
                winnable.push_back(pegs);
            } else if (set.refutes(pegs, problem.jumps_left(pegs))) {
                ++others;
            } else {
                set.learn_to_refute(pegs, unlimited);
            }
        }
        Position on_the_way = start;
        for (const Jump jump : BruteForce{}.solve(start).jumps) {
            winnable.push_back(problem.bits_of(on_the_way.pegs));
            on_the_way = on_the_way.after(jump);
        }
        for (const Wide pegs : winnable)
            unsound += set.refutes(pegs, problem.jumps_left(pegs)) ? 1 : 0;
        CHECK(unsound == 0);
    }
    CHECK(others > 200);
}

TEST_CASE("weights that a jump would gain by are no pagoda function") {
    const Problem problem(position_of("oo*"));
    CHECK(Pagoda::checked(problem, {1, 1, 2}));
    CHECK_FALSE(Pagoda::checked(problem, {1, 1, 3}));
}
