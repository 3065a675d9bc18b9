// Each of the engine's strategies on its own, against brute force.

#include <doctest/doctest.h>

#include <map>
#include <tuple>

#include "core/solver/enumeration/count.hpp"
#include "core/solver/enumeration/fewest_moves.hpp"
#include "core/solver/proofs/finishes.hpp"
#include "core/solver/proofs/reachability.hpp"
#include "core/solver/search/beam_search.hpp"
#include "core/solver/search/exact_search.hpp"
#include "core/solver/table/table_builder.hpp"
#include "tests/core/solver/boards.hpp"
#include "tests/support/brute_force.hpp"

using namespace pegd;
using namespace pegd::solver;
using namespace pegd::test;

namespace {

const Budget unlimited;

Memory& memory() {
    static Memory shared(std::size_t{64} << 20, nullptr, [] { return false; });
    return shared;
}

/// Calls `check(position, is_winnable)` on boards of one row, in pieces, without a diamond, and of
/// more than 64 holes, on both lattices and with goals of one to five pegs.
template <class Check>
void on_random_positions(int most_holes, Check check) {
    std::mt19937 random(3);
    const std::array<int, 3> sizes[] = {{1, 16, 9}, {16, 1, 9}, {2, 9, 10}, {3, 3, 7},
                                        {4, 4, 13}, {5, 5, 12}, {4, 7, 9},  {10, 12, 7}};
    for (const auto& [rows, columns, pegs] : sizes) {
        for (int i = 0; i < 400 && rows * columns <= most_holes; ++i) {
            // Brute force has far more to try with six directions, or with more pegs on the board.
            const Kind kind = kind_for(i);
            const int fewer = (kind.lattice == Lattice::square ? 0 : 2) + kind.last_pegs / 2;
            const Position position = random_position(random, rows, columns, pegs - fewer, kind);
            INFO(rows_of(position));
            check(position, BruteForce{}.solve(position).verdict == Verdict::winnable);
        }
    }
}

Table table_for(const TableKey& key, InstructionSet instructions, int threads = 1) {
    const TableShape shape(key);
    TableBuilder builder(shape, memory().allocate(TableBuilder::bytes_for(shape), {}),
                         instructions);
    return builder.build(threads, unlimited).value();
}

template <class Board>
void check_exact_search(const Position& position, bool is_winnable) {
    const Problem problem(position);
    const Board board(problem);
    PagodaSet pagodas(problem);
    // Give it pagoda functions to prune by, and interrupt it often.
    for (const IndexedJump jump : problem.jumps) {
        if (jump.is_legal_in(problem.start))
            pagodas.learn_to_refute(problem.start ^ jump.touched());
    }
    ExactSearch<Board> search(problem, board, pagodas, memory(), unlimited);
    Verdict verdict = Verdict::unknown;
    for (int steps = 1; verdict == Verdict::unknown; steps *= 2) {
        verdict = search.decide(problem.start, steps);
    }
    CHECK((verdict == Verdict::winnable) == is_winnable);
    if (is_winnable) CHECK(wins(position, problem.jumps_of(search.path())));
}

/// `arms` rows in which a peg makes `jumps` jumps, and a column down which one collects them.
Position comb(int arms, int jumps) {
    std::string arm = "o";
    for (int i = 0; i < jumps; ++i) arm += "o.";
    const std::string gap(arm.size() - 1, '-');
    std::string rows = gap + 'o';
    for (int i = 1; i <= arms; ++i)
        rows.append("/" + arm).append("/" + gap) += i < arms ? '.' : '*';
    return position_of(rows);
}

template <class Board>
std::optional<Path> run_wide_beam(const Problem& problem) {
    const Board board(problem);
    PagodaSet pagodas(problem);
    const Wide goal = problem.goals.front();
    BeamSearch<Board> beam(problem, board, pagodas, {2048, goal, goal}, unlimited);
    REQUIRE(beam.reserve(problem.start, memory()));
    return beam.run(problem.start);
}

std::string count_of(const Position& position, const TableReader* table = nullptr) {
    EnumerationBudget budget(memory(), memory().limit(), unlimited);
    return count_solutions(Problem(position), table, budget);
}

}  // namespace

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

TEST_CASE("weights that a jump would gain by are no pagoda function") {
    const Problem problem(position_of("oo*"));
    CHECK(Pagoda::checked(problem, {1, 1, 2}));
    CHECK_FALSE(Pagoda::checked(problem, {1, 1, 3}));
}

TEST_CASE("exact search agrees with brute force") {
    on_random_positions(max_holes, [](const Position& position, bool is_winnable) {
        with_bitboard(Problem(position),
                      [&]<class Board>() { check_exact_search<Board>(position, is_winnable); });
    });
}

TEST_CASE("a beam that is wide enough finds exactly the wins, from either end") {
    on_random_positions(max_holes, [](const Position& position, bool is_winnable) {
        const Problem forwards(position);
        const auto run = [](const Problem& problem) {
            return with_bitboard(problem,
                                 [&]<class Board>() { return run_wide_beam<Board>(problem); });
        };
        if (forwards.goals.empty()) return;
        auto line = run(forwards);
        CHECK(line.has_value() == is_winnable);
        if (line) CHECK(wins(position, forwards.jumps_of(*line)));

        if (position.goal.is_anywhere() || position.holes.size() > 18) return;
        line = run(forwards.reversed(forwards.start, forwards.goals.front()));
        REQUIRE(line.has_value() == is_winnable);
        if (line) CHECK(wins(position, forwards.jumps_of({line->rbegin(), line->rend()})));
    });
}

TEST_CASE("a table agrees with brute force, however the board is turned") {
    int way = 0;
    on_random_positions(25, [&](const Position& position, bool is_winnable) {
        if (Finishes(position).empty()) return;
        const Table table = table_for(TableKey(position), usable_instruction_sets().back());
        const Position image = turned(position, ++way);
        const TableKey key(image);
        REQUIRE(key == table.shape().key());

        const Problem problem(image);
        const TableReader reader(table, problem, key.symmetry);
        CHECK(reader.wins(problem.start) == is_winnable);
        if (is_winnable) CHECK(wins(image, problem.jumps_of(reader.path_from(problem.start))));
        CHECK(count_of(image, &reader) == BruteForce{}.count(image).solutions);
    });
}

TEST_CASE("a table marks exactly the positions that undoing jumps leads to") {
    for (const auto* rows : {"...../..*../...../.....", "--.--/-...-/..*../-...-/--.--",
                             "-...-/...../..*../...../-...-", "*...*/...../...../*...*",
                             "grid: triangular\n.../..../..*../-..../--...",
                             "grid: triangular\n*/../.../..../...../*....*"}) {
        Position finish = position_of(rows);
        finish.pegs = finish.goal.diamonds();
        const Problem problem(finish);
        std::vector<bool> is_winnable(std::size_t{1} << problem.size());
        std::vector found{problem.start};
        is_winnable[low_half(problem.start)] = true;
        for (std::size_t i = 0; i < found.size(); ++i) {
            for (const IndexedJump jump : problem.jumps) {
                const Wide before = found[i] ^ jump.touched();
                if (!jump.is_legal_in(before) || is_winnable[low_half(before)]) continue;
                is_winnable[low_half(before)] = true;
                found.push_back(before);
            }
        }

        const TableKey key(finish);
        const Table table = table_for(key, InstructionSet::portable);
        const TableReader reader(table, problem, key.symmetry);
        int wrong = 0;
        for (Narrow pegs = 0; pegs < is_winnable.size(); ++pegs) {
            ColourClass colour = finish.lattice.colour_class(finish.pegs);
            for (const int hole : BitsOf(pegs))
                colour ^= finish.lattice.colour_class(problem.holes[hole]);
            if (colour == 0 && reader.wins(pegs) != is_winnable[pegs]) ++wrong;
        }
        CHECK(wrong == 0);
    }
}

TEST_CASE("every instruction set, thread count and interruption gives the same bits") {
    std::mt19937 random(4);
    for (const Position& won :
         {undone(random, rectangle(3, 9), 0), undone(random, rectangle(5, 5), 0),
          undone(random, rectangle(2, 13), 0),
          undone(random, rectangle(4, 6), 0, {Lattice::triangular, 3})}) {
        const TableKey key(won);
        const Table expected = table_for(key, InstructionSet::portable);
        for (const InstructionSet instructions : usable_instruction_sets()) {
            CHECK(std::ranges::equal(table_for(key, instructions, 3).bytes(), expected.bytes()));
        }

        const TableShape shape(key);
        TableBuilder builder(shape, memory().allocate(TableBuilder::bytes_for(shape), {}),
                             usable_instruction_sets().back());
        std::optional<Table> table;
        int calls = 0;
        for (; !table; ++calls) {
            std::stop_source stop;
            table = builder.build(
                1, {.stop = stop.get_token(), .progress = [&](double) { stop.request_stop(); }});
            if (calls == 10) table = builder.build(2, unlimited);
        }
        CHECK(calls > 1);
        CHECK(std::ranges::equal(table->bytes(), expected.bytes()));
    }
}

TEST_CASE("counts and fewest moves agree with brute force") {
    on_random_positions(max_holes, [](const Position& position, bool is_winnable) {
        CHECK(count_of(position) == BruteForce{}.count(position).solutions);
        if (!is_winnable || position.holes.size() > most_holes_for_fewest_moves) return;
        const Problem problem(position);
        EnumerationBudget budget(memory(), memory().limit(), unlimited);
        const auto jumps = problem.jumps_of(fewest_moves(problem, nullptr, budget));
        CHECK(wins(position, jumps));
        CHECK(count_moves(jumps) ==
              count_moves(BruteForce{}.solve_in_fewest_moves(position).jumps));
    });
}

TEST_CASE("a count goes past 64 bits") {
    // A comb's jumps depend on each other as a tree does, so the hook length formula counts their
    // orders: (a(j + 1))! / (j!^a (j + 1)^a a!).
    CHECK(BruteForce{}.count(comb(3, 2)).solutions == "280");
    CHECK(count_of(comb(3, 2)) == "280");
    CHECK(count_of(comb(6, 5)) == "3708580189773818399040");
}
