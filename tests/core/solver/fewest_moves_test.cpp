#include "core/solver/moves/fewest_moves.hpp"

#include "tests/core/solver/samples.hpp"

using namespace pegd;
using namespace pegd::solver;
using namespace pegd::test;

namespace {

/// Beams and the proof each start from a win that is found with no thought of moves. In two
/// rounds out of three, a peg that can jump is in the middle of its move.
void check_shortening(const Position& position, int round) {
    const Problem problem(position);
    Path any_win;
    const std::vector<Jump> all = position.possible_jumps();
    for (const Jump jump : BruteForce{}.solve(position).jumps) {
        any_win.push_back(std::ranges::find(all, jump) - all.begin());
    }
    if (any_win.empty()) return;
    const std::vector<Jump> legal = position.legal_jumps();
    const auto last_landed =
        round % 3 == 0 ? std::nullopt : std::optional(legal[round % legal.size()].from);
    const int mover = last_landed ? problem.number_of(*last_landed) : MoveCosts::nobody;
    const auto moves_of = [&](const std::vector<Jump>& win) {
        return count_moves(win) - (win.front().from == last_landed ? 1 : 0);
    };
    const int least = moves_of(BruteForce{}.finish_in_fewest_moves(position, last_landed).jumps);
    CHECK(MoveCosts(problem, mover).least_moves() <= least);

    FewestMoves fewest(problem, any_win, mover);
    fewest.end_proof();
    if (round % 7 == 0) {
        Memory little(0);
        fewest.shorten(little, unlimited);
        CHECK(wins(position, problem.jumps_of(fewest.best())));
    }
    EnumerationBudget budget(memory(), {memory().limit()}, unlimited);
    fewest.prove(budget);
    CHECK(fewest.is_proven());
    CHECK(wins(position, problem.jumps_of(fewest.best())));
    CHECK(moves_of(problem.jumps_of(fewest.best())) == least);
}

}  // namespace

TEST_CASE("fewest moves agree with brute force") {
    int round = 0;
    on_random_positions(max_holes, [&](const Position& position, bool is_winnable) {
        if (is_winnable) check_shortening(position, ++round);
    });
}

TEST_CASE("fewest moves agree with brute force on full boards, where regions fill and open") {
    std::mt19937 random(10);
    for (int i = 0; i < 80; ++i) {
        const Kind kind = kind_for(i);
        const HoleSet square = i % 3 == 0 ? rectangle(3, 6) : rectangle(4, 4 + i % 5 / 4);
        const HoleSet board = kind.lattice == Lattice::square ? square : triangle(5);
        Position position = undone(random, board, board.size(), kind);
        if (i % 7 == 0 && kind.last_pegs == 1) position.goal = {};
        INFO(rows_of(position));
        check_shortening(position, i);
    }
}
