// The searches, tables and counts, each on its own, against brute force.

#include <doctest/doctest.h>

#include "core/solver/enumeration/count.hpp"
#include "core/solver/enumeration/distinct.hpp"
#include "core/solver/proofs/finishes.hpp"
#include "core/solver/search/beam_search.hpp"
#include "core/solver/search/exact_search.hpp"
#include "core/solver/table/table_builder.hpp"
#include "tests/core/solver/samples.hpp"

using namespace pegd;
using namespace pegd::solver;
using namespace pegd::test;

namespace {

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
    const auto regional = std::ranges::find_if(problem.jumps, [&](IndexedJump jump) {
        return hash(problem.start) % 8 == 0 && jump.is_legal_in(problem.start);
    });
    if (regional != problem.jumps.end() && !problem.goals.empty())
        pagodas.regional().learn_to_refute(problem.start ^ regional->touched(), unlimited);
    const Images<typename Board::Word> images(problem);
    ExactSearch<Board> search(problem, board, images, pagodas, memory(), memory().share(),
                              unlimited);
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
    const Images<typename Board::Word> images(problem);
    BeamSearch<Board> beam(problem, board, images, pagodas, {2048, goal, goal}, unlimited);
    REQUIRE(beam.reserve(problem.start, memory()));
    return beam.run({&problem.start, 1});
}

std::string count_of(const Position& position, const TableReader* table = nullptr,
                     int threads = 1) {
    EnumerationBudget budget(memory(), {memory().limit(), threads}, unlimited);
    return count_solutions(Problem(position), table, budget);
}

std::string distinct_count_of(const Position& position, const TableReader* table = nullptr) {
    EnumerationBudget budget(memory(), {memory().limit()}, unlimited);
    return count_distinct_solutions(Problem(position), table, budget);
}

}  // namespace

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
        if (is_winnable) CHECK(distinct_count_of(image, &reader) == distinct_count_of(image));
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
        std::vector<ColourClass> colours;
        for (const Hole hole : problem.holes) colours.push_back(finish.lattice.colour_class(hole));
        // In the order of a Gray code, each position differs from the last in one hole.
        ColourClass colour = finish.lattice.colour_class(finish.pegs);
        Narrow pegs = 0;
        for (Narrow step = 1, end = is_winnable.size();; ++step) {
            if (colour == 0 && reader.wins(pegs) != is_winnable[pegs]) ++wrong;
            if (step == end) break;
            const int hole = lowest_bit(step);
            pegs ^= bit<Narrow>(hole);
            colour ^= colours[hole];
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

TEST_CASE("counts agree with brute force") {
    int round = 0;
    on_random_positions(max_holes, [&](const Position& position, bool) {
        const int threads = ++round % 7 == 0 ? 2 : 1;
        CHECK(count_of(position, nullptr, threads) == BruteForce{}.count(position).solutions);
        CHECK(distinct_count_of(position) == BruteForce{}.count_distinct(position).solutions);
    });
}

TEST_CASE("a count that joins its halves agrees with brute force") {
    int winnable = 0;
    for (const Lattice lattice : all_lattices) {
        for (const HoleSet& board : {rectangle(3, 4), rectangle(2, 7), triangle(5), rectangle(3, 5),
                                     rectangle(3, 6) - HoleSet{hole("a1"), hole("f1")}}) {
            for (const Hole first : board) {
                for (const Hole second : {first, hole("b2")}) {
                    const HoleSet empty{first, second};
                    const Position position{board, board - empty, Goal{empty}, lattice};
                    INFO(rows_of(position));
                    if (Finishes(position).empty()) continue;
                    const auto expected = BruteForce{}.count(position).solutions;
                    CHECK(count_of(position, nullptr, 1 + winnable % 2) == expected);
                    winnable += expected != "0" ? 1 : 0;
                }
            }
        }
    }
    CHECK(winnable > 30);
}

TEST_CASE("a count goes past 64 bits") {
    // A comb's jumps depend on each other as a tree does, so the hook length formula counts their
    // orders: (a(j + 1))! / (j!^a (j + 1)^a a!).
    CHECK(BruteForce{}.count(comb(3, 2)).solutions == "280");
    CHECK(count_of(comb(3, 2)) == "280");
    CHECK(count_of(comb(6, 5)) == "3708580189773818399040");
}
