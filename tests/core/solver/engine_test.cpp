// The engine's answers, against brute force and the labelled cases.

#include "core/solver/engine.hpp"

#include <doctest/doctest.h>

#include "core/solver/endings.hpp"
#include "tests/core/solver/boards.hpp"
#include "tests/core/solver/cases.hpp"
#include "tests/support/brute_force.hpp"

using namespace pegd;
using namespace pegd::test;

namespace {

void check_solves(Engine& engine, const Position& position, Verdict verdict) {
    INFO(rows_of(position));
    const Solution solution = engine.solve(position, {});
    CHECK(solution.verdict == verdict);
    CHECK(solution.reason.has_value() == (verdict == Verdict::lost));
    if (verdict == Verdict::winnable) CHECK(wins(position, solution.jumps));
}

bool same_jumps(const Analysis& one, const Analysis& other) {
    return std::ranges::equal(one.jumps, other.jumps, [](JudgedJump a, JudgedJump b) {
        return a.jump == b.jump && a.verdict == b.verdict;
    });
}

void check_fewest_moves(Engine& engine, const Position& position, std::optional<int> moves) {
    INFO(rows_of(position));
    const Solution shortest = engine.solve_in_fewest_moves(position, {});
    CHECK(wins(position, shortest.jumps));
    CHECK_FALSE(shortest.reason);
    CHECK(count_moves(shortest.jumps) == moves);
}

/// The id of the reason, then its arguments.
std::string why_lost(std::string_view rows) {
    const Message reason = Engine().solve(position_of(rows), {}).reason.value();
    std::string text = reason.id;
    for (const auto& argument : reason.arguments) {
        if (argument.name == "painting") continue;
        text += ' ' + argument.text;
        for (const Message& phrase : argument.phrases) text += phrase.arguments.at(0).text;
    }
    return text;
}

}  // namespace

TEST_CASE("the small cases, at once") {
    Engine engine;
    for (const Case& one : read_cases("cases/small.jsonl")) {
        check_solves(engine, one.position, one.verdict);
        CHECK(one.agrees_with(engine.analyze(one.position, {.at_once = true})));
        CHECK(engine.count(one.position, {.at_once = true}).solutions == one.solutions);
        CHECK_FALSE(engine.wants_table(one.position));
    }
}

TEST_CASE("the triangle's cases, turned and mirrored") {
    const std::vector<Case> cases = read_cases("cases/triangle.jsonl");
    REQUIRE(cases.size() == 18);
    Engine engine;
    CHECK(engine.count(position_of(classic_triangle), {}).solutions == "6816");
    int way = 0;
    for (const Case& one : cases) {
        const Position position = turned(one.position, way++);
        check_solves(engine, position, one.verdict);
        CHECK(engine.count(position, {.at_once = true}).solutions == one.solutions);
        engine.prepare_table(position, {});
        CHECK(engine.count(position, {}).solutions == one.solutions);
        check_fewest_moves(engine, position, one.moves);
    }
}

TEST_CASE("the classic boards, turned and mirrored, by search alone") {
    Engine engine({.memory = std::size_t{32} << 20});
    int line = 0;
    for (const std::string file : {"english", "french", "large", "one-vacancy"}) {
        for (const Case& one : read_cases("cases/" + file + ".jsonl")) {
            const int pegs = one.position.pegs.size();
            const bool is_slow = one.verdict == Verdict::lost && pegs > 20 && file != "one-vacancy";
            if (++line % 3 != 0 || is_slow) continue;
            check_solves(engine, turned(one.position, line % 8), one.verdict);
            if (one.winning && pegs <= 15) CHECK(one.agrees_with(engine.analyze(one.position, {})));
        }
    }
}

// Under a sanitizer this takes a minute, and finds nothing that the smaller tables would not.
#ifdef NDEBUG
TEST_CASE("the English table gives the labelled verdicts and the published count") {
    Engine engine;
    CHECK(engine.count(position_of(english_game), {}).solutions == "40861647040079968");
    for (const Case& one : read_cases("cases/english.jsonl")) {
        if (!one.position.goal.has_diamond(hole("d4"))) continue;
        CHECK(one.agrees_with(engine.analyze(one.position, {})));
    }
}

TEST_CASE("the English central game takes 18 moves") {
    Engine engine;
    check_fewest_moves(engine, position_of(english_game), 18);
}

TEST_CASE("beams find wins of the fewest moves where the proof alone would not end") {
    Engine engine;
    check_fewest_moves(engine, turned(position_of("oooooo/o*oooo/oooooo/oooooo/oooooo/oooooo"), 3),
                       15);
    // OEIS A127500.
    check_fewest_moves(
        engine, {triangle(8), triangle(8) - HoleSet{hole("a3")}, {}, Lattice::triangular}, 13);
}
#endif

TEST_CASE("a loss of 37 pegs on Wiegleb's board is proven") {
    Engine engine;
    check_solves(engine,
                 position_of("---ooo---/---ooo---/---ooo---/ooooo.ooo/oooo*.ooo/oo.o..o../"
                             "---ooo---/---ooo---/---ooo---"),
                 Verdict::lost);
}

TEST_CASE("a move that is under way goes on for nothing") {
    std::mt19937 random(15);
    Engine engine;
    for (int game = 0; game < 4; ++game) {
        Position now = position_of(classic_triangle);
        while (!now.is_won()) {
            std::vector<JudgedJump> jumps = engine.analyze(now, {}).jumps;
            std::erase_if(jumps, [](JudgedJump each) { return each.verdict == Verdict::lost; });
            const Jump last = jumps[random() % jumps.size()].jump;
            now = now.after(last);
            const auto moves_with_last = [&](Solution rest) {
                rest.jumps.insert(rest.jumps.begin(), last);
                return count_moves(rest.jumps);
            };
            const Solution rest = engine.finish_in_fewest_moves(now, last.to, {.at_once = true});
            CHECK(wins(now, rest.jumps));
            CHECK_FALSE(rest.reason);
            CHECK(moves_with_last(rest) ==
                  moves_with_last(BruteForce{}.finish_in_fewest_moves(now, last.to)));
        }
    }
}

TEST_CASE("the classic patterns have their known counts") {
    const auto count = [](std::string_view rows) {
        return Engine().count(position_of(rows), {}).solutions;
    };
    CHECK(count("--...--/--.o.--/..ooo../...@.../...o.../--...--/--...--") == "2");
    CHECK(count("--...--/--.o.--/..ooo../.oo@oo./ooooooo/--...--/--...--") == "5071224");
    CHECK(count("--ooo--/--ooo--/..ooo../..o*o../......./--...--/--...--") == "4");
}

TEST_CASE("wins are found on the largest boards, with a diamond or without") {
    std::mt19937 random(5);
    Engine engine;
    for (int i = 0; i < 12; ++i) {
        Position position = undone(random, i % 2 == 0 ? rectangle(16, 8) : rectangle(11, 11), 100);
        if (i % 3 == 0) position.goal = {};
        check_solves(engine, position, Verdict::winnable);
    }
}

TEST_CASE("wins are found on the largest triangular boards, and in patterns of many pegs") {
    std::mt19937 random(9);
    Engine engine;
    // This board has more than 512 jumps.
    check_solves(engine, undone(random, rectangle(11, 11), 40, {Lattice::triangular}),
                 Verdict::winnable);
    for (const Lattice lattice : all_lattices) {
        for (const int jumps : {0, 1, 2, 15}) {
            check_solves(engine, undone(random, rectangle(9, 9), jumps, {lattice, 14}),
                         Verdict::winnable);
            check_solves(engine, undone(random, triangle(8), jumps, {lattice, 14}),
                         Verdict::winnable);
        }
    }
}

TEST_CASE("every answer agrees with brute force, and every reason is true") {
    std::mt19937 random(6);
    Engine engine;
    for (int i = 0; i < 2000; ++i) {
        const Kind kind = kind_for(i);
        const bool is_full = i % 11 == 0;
        const Position position = is_full
                                      ? random_position(random, 4, 5, 17 - kind.last_pegs, kind)
                                      : random_position(random, 1 + i / 4 % 6, 1 + i % 7, 9, kind);
        INFO(rows_of(position));
        const Analysis expected = BruteForce{}.analyze(position);
        check_solves(engine, position, expected.verdict);
        CHECK(engine.count(position, {}).solutions == BruteForce{}.count(position).solutions);

        const Analysis analysis = engine.analyze(position, {});
        CHECK(analysis.verdict == expected.verdict);
        CHECK(same_jumps(analysis, expected));

        const std::string id = analysis.reason ? analysis.reason->id : "";
        if (id == "lost.apart") CHECK_FALSE(position.goal.is_pattern());
        if (id != "lost.stranded" && id != "lost.no-landing") continue;
        const Hole named = hole(analysis.reason->arguments.at(0).text);
        // Neither would be a reason if the peg and the diamond of a pattern were together.
        if (position.goal.is_pattern())
            CHECK(position.pegs.contains(named) != position.goal.has_diamond(named));
        for (const Position& later : continuations(position)) {
            if (id == "lost.stranded") CHECK(later.pegs.contains(named));
            for (const Jump next : later.legal_jumps()) CHECK(next.to != named);
        }
    }
}

TEST_CASE("search and tables agree on positions too large for brute force") {
    std::mt19937 random(8);
    int losses = 0;
    for (int i = 0; i < 60; ++i) {
        HoleSet board = rectangle(5, 6);
        while (board.size() > 27) board.erase(Hole(1 + random() % 4, random() % 6));
        const Kind kind = kind_for(i);
        Position position = undone(random, board, 14 + i % 5 - kind.last_pegs, kind);
        if (i % 3 == 0 && kind.last_pegs == 1) position.goal = {};
        INFO(rows_of(position));

        Engine engine;
        const Analysis searched = engine.analyze(position, {.at_once = true});
        engine.prepare_table(position, {});
        CHECK(same_jumps(searched, engine.analyze(position, Budget::lasting({}))));
        losses += std::ranges::count(searched.jumps, Verdict::lost, &JudgedJump::verdict);
    }
    CHECK(losses > 60);
}

TEST_CASE("a loss has the plainest reason that is proven") {
    CHECK(why_lost("o.*") == "lost.wrong-hole a1 c1");
    CHECK(why_lost("o.o*") == "lost.stuck 2");
    CHECK(why_lost("oo*...o") == "lost.stranded g1");
    CHECK(why_lost("oo../---*") == "lost.no-landing d2");
    CHECK(why_lost("oo*-oo.") == "lost.apart a1 e1");
    CHECK(why_lost("--ooo--/-ooooo-/ooooooo/ooo*ooo/ooooooo/-ooooo-/--ooo--") == "lost.colours");
    CHECK(why_lost("--ooo--/--ooo--/ooooooo/ooo.@oo/ooooooo/--ooo--/--ooo--") ==
          "lost.colours-elsewhere d1a4d4g4d7 e4");

    CHECK(why_lost("@o*") == "lost.wrong-holes c1");
    CHECK(why_lost("@-oo*...o") == "lost.stranded i1");
    CHECK(why_lost("@oo./---*") == "lost.no-landing d2");
    CHECK(why_lost("--ooo--/--ooo--/ooooooo/oo@.@oo/ooo@ooo/--ooo--/--ooo--") ==
          "lost.colours-pattern");
    CHECK(why_lost("grid: triangular\n./@o/ooo/oooo/ooooo") ==
          "lost.colours-elsewhere a1b3a4d4c5 a2");
}

TEST_CASE("a pattern may be made in parts that never meet, or hold a peg that never moves") {
    Engine engine;
    check_solves(engine, position_of("oo*-oo*-@/-/oo*-oo*-@/-/oo*-oo*-@"), Verdict::winnable);
}

TEST_CASE("fewest moves of endgames on large boards, turned and mirrored") {
    Engine engine;
    int way = 0;
    for (const Case& one : read_cases("cases/endgame-moves.jsonl")) {
        check_fewest_moves(engine, turned(one.position, way++), one.moves);
    }
    CHECK(way == 24);
    CHECK(engine.solve_in_fewest_moves(position_of("oo..*"), {}).verdict == Verdict::lost);
}

TEST_CASE("without the memory for a proof, the best win is given, with what ran out") {
    const Position game = position_of(english_game);
    const Solution best = Engine({.memory = 1 << 20}).solve_in_fewest_moves(game, {});
    CHECK(wins(game, best.jumps));
    CHECK(count_moves(best.jumps) < count_moves(Engine().solve(game, {}).jumps));
    CHECK(best.reason.value().id == "unknown.memory");
}

TEST_CASE("finishes and best endings agree with brute force") {
    std::mt19937 random(11);
    Engine engine;
    for (int i = 0; i < 800; ++i) {
        const Kind kind{all_lattices.at(i % 2), i % 5 == 0 ? 2 : 1};
        // Above 12 pegs other searches take over.
        const Position position = i % 8 == 0 ? random_position(random, 4, 5, 40, kind)
                                             : random_position(random, 1 + i % 5, 6, 10, kind);
        INFO(rows_of(position));
        HoleSet ends;
        int fewest = max_holes;
        for (const Position& later : continuations(position.with_goal({}))) {
            if (later.pegs.size() == 1) ends = ends | later.pegs;
            fewest = std::min(fewest, later.pegs.size());
        }
        const LastHoles found = last_holes(engine, position, {});
        CHECK(found.holes == ends);
        CHECK(found.undecided.empty());

        const BestEnding best = best_ending(engine, position, {});
        CHECK(best.pegs == fewest);
        CHECK_FALSE(best.reason);
        Position end = position.with_goal({});
        for (const Jump jump : best.jumps) {
            REQUIRE(end.allows(jump));
            end = end.after(jump);
        }
        CHECK(end.pegs.size() == fewest);
    }
}

TEST_CASE("the classic boards end as is known") {
    Engine engine({.memory = std::size_t{32} << 20});
    CHECK(names(last_holes(engine, position_of(english_game), {}).holes) == "d1 a4 d4 g4 d7");
    const Position french = position_of("--ooo--/-ooooo-/ooooooo/ooo*ooo/ooooooo/-ooooo-/--ooo--");
    CHECK(last_holes(engine, french, {}).holes.empty());
    const BestEnding best = best_ending(engine, french, {});
    CHECK(best.pegs == 2);
    CHECK_FALSE(best.reason);
}

TEST_CASE("with no time, endings claim nothing") {
    Engine engine;
    const LastHoles found = last_holes(engine, position_of(english_game), Budget::lasting({}));
    CHECK(found.holes.empty());
    CHECK(names(found.undecided) == "d1 a4 d4 g4 d7");
    CHECK(best_ending(engine, position_of(english_game), Budget::lasting({})).reason);
}

TEST_CASE("what is kept from one jump of a game to the next is right") {
    std::mt19937 random(12);
    const Position start = position_of("ooooooo/ooooooo/ooooooo/oo.oooo");
    Engine with_table;
    with_table.prepare_table(start, {});
    Engine searching({.memory = 1 << 20});
    for (int game = 0; game < 3; ++game) {
        Position position = start;
        for (int jumps = 0; position.status() == Status::playing; ++jumps) {
            const Analysis expected = with_table.analyze(position, {});
            if (jumps >= 5) CHECK(same_jumps(searching.analyze(position, {}), expected));
            if (jumps >= 5) check_solves(searching, position, expected.verdict);
            position = position.after(expected.jumps[random() % expected.jumps.size()].jump);
        }
    }
}
