#include "core/coach/review.hpp"

#include <map>
#include <tuple>

#include "core/coach/deadlock_search.hpp"
#include "core/puzzles/library.hpp"
#include "core/solver/engine.hpp"
#include "tests/core/coach/checks.hpp"

using namespace pegd;
using namespace pegd::test;

namespace {

int weigh(const HoleSet& holes, const Evidence& evidence) {
    int total = 0;
    for (const Hole hole : holes) total += evidence.weights.at(hole);
    return total;
}

void check_evidence(Position lost, const Loss& losing) {
    const Evidence& evidence = losing.evidence;
    CHECK((evidence.kind == Evidence::Kind::pegs) == (losing.mistake != Mistake::no_plan));
    if (evidence.kind == Evidence::Kind::pegs) {
        CHECK(evidence.holes == losing.concerned);
    } else if (evidence.kind == Evidence::Kind::weights) {
        for (const auto [from, over, to] : lost.possible_jumps()) {
            CHECK(weigh({from, over}, evidence) >= weigh({to}, evidence));
        }
        CHECK(weigh(lost.pegs, evidence) < weigh(lost.goal.diamonds(), evidence));
    } else {
        for (const Position& later : continuations(lost))
            CHECK(later.pegs.size() >= evidence.holes.size());
        for (const Jump next : evidence.jumps) {
            REQUIRE(lost.allows(next));
            lost = lost.after(next);
        }
        CHECK(lost.pegs == evidence.holes);
    }
}

void check_losing_jump(Game game, const Loss& losing) {
    REQUIRE(losing.undo == std::ssize(game.history()) - static_cast<int>(losing.index));
    game.undo(losing.undo);
    std::vector<Jump> better = game.position().legal_jumps();
    std::erase_if(better, [&](Jump jump) { return !is_winnable(game.position().after(jump)); });
    CHECK(!better.empty());
    CHECK(losing.better == better);

    game.redo();
    const Position& lost = game.position();
    CHECK(!is_winnable(lost));
    REQUIRE(losing.mistake == mistake_by_brute_force(game));
    check_evidence(lost, losing);
    if (losing.mistake == Mistake::stranded_peg) {
        CHECK(losing.concerned == deadlocks_by_brute_force(lost).frozen_pegs);
    } else if (losing.mistake == Mistake::wrong_hole && lost.goal.is_pattern()) {
        CHECK(losing.concerned == lost.pegs - lost.goal.diamonds());
    } else if (losing.mistake == Mistake::wrong_hole) {
        CHECK((losing.concerned & endings_of(lost)).size() == 1);
    } else if (losing.mistake == Mistake::no_plan) {
        CHECK(losing.concerned.empty());
    } else if (losing.mistake == Mistake::last_jump_gone) {
        CHECK(losing.concerned == deadlocks_by_brute_force(lost).cut_off_diamonds);
    } else {
        CHECK(losing.concerned == lost.goal.diamonds());
    }
}

/// Every verdict is right or unknown, and none is unknown in a complete review.
void check_verdicts(const Game& game, const Review& review) {
    const auto check = [&](Verdict verdict, const Position& position) {
        if (verdict == Verdict::unknown) {
            CHECK(!review.complete);
        } else {
            CHECK((verdict == Verdict::winnable) == is_winnable(position));
        }
    };
    Position position = game.puzzle().start;
    check(review.start, position);
    REQUIRE(review.jumps.size() == game.history().size());
    for (std::size_t i = 0; i < review.jumps.size(); ++i) {
        CHECK(review.jumps[i].jump == game.history()[i]);
        position = position.after(game.history()[i]);
        check(review.jumps[i].verdict, position);
    }
}

std::string review_text(const Game& game) {
    BruteForce solver;
    return english(review_of(game, solver, {}).explanation);
}

/// A crowd with more continuations than any search could list, and a peg far from it on p1.
Position crowd_and_a_stray() {
    return position_of(
        "oooo...........o/oooo............/oooo............/oooo............/"
        "oooo............/oooo............/oooo............/o*..............");
}

}  // namespace

TEST_CASE("all that a review says is true") {
    std::mt19937 random(4);
    Engine solver;
    std::map<std::tuple<Lattice, bool, Mistake>, int> seen;
    std::map<Evidence::Kind, int> shown;
    const auto check = [&](const Game& game) {
        INFO(rows_of(game.puzzle().start), " ", names(game.history()));
        const Review review = review_of(game, solver, {});
        CHECK(review.complete);
        check_verdicts(game, review);
        CHECK(review.loss.has_value() ==
              (is_winnable(game.puzzle().start) && !is_winnable(game.position())));
        if (!review.loss) return;
        check_losing_jump(game, *review.loss);
        const Position& now = game.position();
        CHECK(applies_to(review.loss->mistake, now.goal));
        ++seen[{now.lattice, now.goal.is_pattern(), review.loss->mistake}];
        ++shown[review.loss->evidence.kind];
    };
    for (int round = 0; round < 2500; ++round) check(random_game(random));
    for (const Pack& pack : small_packs()) {
        for (const Puzzle& puzzle : pack.puzzles) {
            for (const Jump jump : puzzle.start.legal_jumps()) {
                check(game_of(rows_of(puzzle.start), jump.name()));
            }
        }
    }
    // On each lattice, five mistakes with one last peg and four with a pattern.
    CHECK(seen.size() == 2 * (5 + 4));
    CHECK(shown[Evidence::Kind::weights] > 10);
    CHECK(shown[Evidence::Kind::ending] > 10);
}

TEST_CASE("a review with a solver that gives up is never wrong") {
    std::mt19937 random(5);
    int incomplete = 0;
    int ways_back = 0;
    for (int round = 0; round < 600; ++round) {
        const Game game = random_game(random);
        Forgetful solver(round % 7, round % 7 + round % 3);
        const Review review = review_of(game, solver, {});
        check_verdicts(game, review);
        if (review.loss) CHECK(!review.loss->better.empty());
        if (review.loss && review.complete) check_losing_jump(game, *review.loss);
        incomplete += !review.complete;
        if (!review.undo_at_most) continue;
        ++ways_back;
        Game earlier = game;
        earlier.undo(*review.undo_at_most);
        CHECK(is_winnable(earlier.position()));
    }
    CHECK(incomplete > 50);
    CHECK(ways_back > 20);
}

TEST_CASE("where the solver gives up, a review places the losing jump between two known ones") {
    const Game game = game_of("ooo./oooo/oooo/o*oo", "d3-d1 b3-d3 d4-d2 d1-d3 b1-b3");
    REQUIRE(is_winnable(game.puzzle().start));
    Forgetful solver(10, 12);
    const Review review = review_of(game, solver, {});
    CHECK(review.undo_at_most == 4);
    CHECK(
        english(review.summary) ==
        "One of jumps 2 to 5 lost the game. The search could not tell more, because there are too "
        "many ways to play on. It was certainly lost after jump 5, b1-b3.");
    const Loss& loss = review.loss.value();
    CHECK(loss.index == 4);
    CHECK(loss.undo == 4);
    Game last_winnable = game;
    last_winnable.undo(4);
    CHECK(wins(last_winnable.position(), loss.instead.line));
    CHECK(english(review.shortage.value()) == "Out of time.");
}

TEST_CASE("a review in words") {
    CHECK(review_text(game_of("..../..o./.o.o/*.oo", "d4-b4 b4-b2")) ==
          "Jump 1, d4-b4, lost the game. After it the game can end with one peg, on d4, but never "
          "on the diamond. As jump 1, d4-d2 would have kept the win. Undo 2 jumps to get back to a "
          "position that you can win.");
    CHECK(review_text(game_of(worked_example, "c2-a2 a1-a3 a3-c3")) ==
          "You have won. It took 2 moves. Jumps in a row by the same peg count as one move. That "
          "is par: no win is shorter.");
    CHECK(has_words(review_text(game_of("@o../..oo/..o*", "a1-c1")),
                    "Jump 1, a1-c1, lost the game."));
    CHECK(has_words(review_text(game_of("@.oo*", "d1-b1")),
                    "It ended the game with a peg off the diamonds, on b1."));
    CHECK(has_words(review_text(game_of(worked_example, "c2-a2")), "No mistake so far"));
    CHECK(has_words(review_text(game_of(worked_example)), "No jump has been made"));
    CHECK(has_words(review_text(game_of("oo.*", "a1-c1")), "even from the start"));
}

TEST_CASE("deadlocks: the search is exact, and the quick proofs are sound") {
    std::mt19937 random(6);
    Engine engine;
    int frozen_quickly = 0;
    int cut_off_quickly = 0;
    for (int round = 0; round < 1500; ++round) {
        const Position position =
            random_position(random, 1 + round % 6, 3 + round % 7, 8, kind_for(round / 6));
        INFO(rows_of(position));
        const Deadlocks truth = deadlocks_by_brute_force(position);
        const DeadlockFindings found = search_for_deadlocks(position, engine, {});
        CHECK(!found.cut_short);
        CHECK(found.deadlocks.frozen_pegs == truth.frozen_pegs);
        CHECK(found.deadlocks.cut_off_diamonds == truth.cut_off_diamonds);

        const Deadlocks quick = static_deadlocks(position);
        CHECK((quick.frozen_pegs - truth.frozen_pegs).empty());
        CHECK((quick.cut_off_diamonds - truth.cut_off_diamonds).empty());
        frozen_quickly += !quick.frozen_pegs.empty();
        cut_off_quickly += !quick.cut_off_diamonds.empty();
    }
    CHECK(frozen_quickly > 300);
    CHECK(cut_off_quickly > 200);
}

TEST_CASE("on a board too big to search, a far peg is still proven stranded") {
    Engine engine;
    const DeadlockFindings found = search_for_deadlocks(crowd_and_a_stray(), engine, {});
    CHECK(names(found.deadlocks.frozen_pegs) == "p1");
    CHECK(!found.cut_short);
}

TEST_CASE("a search that runs out of time or memory claims only what is proven") {
    // Too near for the quick proofs to rule out, and too far for the search to settle.
    Position position = crowd_and_a_stray();
    position.pegs.insert(hole("i4"));
    Engine engine;
    const DeadlockFindings hurried = search_for_deadlocks(position, engine, Budget::lasting({}));
    CHECK(hurried.cut_short);
    CHECK(names(hurried.deadlocks.frozen_pegs) == "p1");
    const DeadlockFindings patient = search_for_deadlocks(position, engine, {});
    CHECK(!patient.cut_short);
    CHECK(names(patient.deadlocks.frozen_pegs) == "p1");
}
