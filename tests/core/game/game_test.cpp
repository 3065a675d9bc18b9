#include <doctest/doctest.h>

#include "core/board/refusal.hpp"
#include "tests/support/positions.hpp"

using namespace pegd;
using namespace pegd::test;

TEST_CASE("both solutions of the worked example win") {
    CHECK(game_of(worked_example, "c2-a2 a1-a3 a3-c3").position().is_won());
    CHECK(game_of(worked_example, "b3-b1 a1-c1 c1-c3").position().is_won());
}

TEST_CASE("undo and redo stop at the ends of the history, and refuse there") {
    Game game = game_of(worked_example, "c2-a2 a1-a3");
    CHECK_THROWS_AS(game.redo(), EndOfHistory);
    game.undo(1000);
    CHECK(game.position() == game.puzzle().start);
    CHECK_THROWS_AS(game.undo(), EndOfHistory);
    game.redo(1000);
    CHECK(game == game_of(worked_example, "c2-a2 a1-a3"));
}

TEST_CASE("restart can be redone until another jump is made") {
    Game game = game_of(worked_example, "c2-a2 a1-a3");
    game.restart();
    CHECK(names(game.undone()) == "c2-a2 a1-a3");
    CHECK_THROWS_AS(game.jump(hole("a1"), hole("c1")), IllegalJump);
    CHECK(game.undone().size() == 2);
    game.jump(hole("b3"), hole("b1"));
    CHECK(game.undone().empty());
}

TEST_CASE("notes outlive undo and restart, and a text of only spaces is none") {
    Game game = game_of(worked_example, "c2-a2");
    game.set_note(hole("b3"), {"!", "keep"});
    game.restart();
    game.set_note(hole("b3"), {"!", " \t\u00a0\n"});
    CHECK(game.notes().at(hole("b3")) == Note{"!", ""});
    game.set_note(hole("b3"), {"", "  "});
    CHECK(game.notes().empty());
}

TEST_CASE("a bad note changes nothing") {
    Game game = game_of(worked_example);
    for (const char* mark : {"ab", " ", "\n", "\x1b", "🙂", "漢", "\u0301", "\u200b"}) {
        CHECK_THROWS_AS(game.set_note(hole("a1"), {mark, "text"}), Refusal);
    }
    CHECK_THROWS_AS(game.set_note(hole("a1"), {"!", std::string(2001, 'x')}), PastLimit);
    CHECK_THROWS_AS(game.set_note(hole("d1"), {"!", ""}), IllegalJump);
    CHECK(game.notes().empty());
}
