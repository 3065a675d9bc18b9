#include "core/coach/lessons.hpp"

#include "core/coach/hint.hpp"
#include "core/puzzles/library.hpp"
#include "tests/core/coach/checks.hpp"

using namespace pegd;
using namespace pegd::test;

namespace {

/// A lesson's puzzle, having checked that its text names these things in every language.
Game lesson_naming(std::string_view id, const std::vector<std::string>& things) {
    const Puzzle& puzzle = named_puzzle("lesson-" + std::string(id));
    const Paragraph text = lesson_for(puzzle).value_or(lessons().front()).text;
    for (const Catalogue& catalogue : Catalogue::all()) {
        for (const std::string& thing : things) CHECK(has_words(catalogue.say(text), thing));
    }
    return Game(puzzle);
}

/// With one solution, the technique that it shows is the only way to win.
std::vector<Jump> only_solution(const Game& game) {
    CHECK(BruteForce{}.count(game.position()).solutions == "1");
    return BruteForce{}.solve(game.position()).jumps;
}

bool loses_now(const Game& game, const char* name) {
    return game.position().allows(jump(name)) && !is_winnable(game.position().after(jump(name)));
}

/// The position after a lesson's tempting jump, having checked that it is that mistake.
Position tempted(Mistake mistake, const char* name, const char* concerned) {
    Game game = lesson_naming(id_of(mistake), {name, concerned});
    CHECK(is_winnable(game.position()));
    CHECK(loses_now(game, name));
    game.jump(jump(name).from, jump(name).to);
    CHECK(mistake_by_brute_force(game) == mistake);
    return game.position();
}

}  // namespace

TEST_CASE("the lessons are the first pack, in its order") {
    const std::vector<Lesson> all = lessons();
    const std::vector<Puzzle>& tutorial = packs().front().puzzles;
    REQUIRE(all.size() == 11);
    REQUIRE(tutorial.size() == 11);
    for (std::size_t i = 0; i < all.size(); ++i) {
        CHECK(all[i].puzzle_name == tutorial[i].name);
        CHECK(english(all[i].title) == tutorial[i].title);
    }
    CHECK(!lesson_for(named_puzzle("english")));
    CHECK(!lesson_for(Puzzle{position_of(worked_example)}));
}

TEST_CASE("the first lesson starts the player on a winning jump") {
    CHECK(has_words(english(lessons().front().text), "pick the peg on c2, then land it on a2"));
    CHECK(is_winnable(named_puzzle("example").start.after(jump("c2-a2"))));
}

TEST_CASE("each technique is the only way to win its lesson") {
    CHECK(only_solution(lesson_naming(id_of(Technique::count_jumps), {"3"})).size() == 2);

    const Game backwards = lesson_naming(id_of(Technique::work_backwards), {"a3-c3", "b3"});
    CHECK(only_solution(backwards).back() == jump("a3-c3"));
    CHECK(loses_now(backwards, "a3-c3"));

    CHECK(count_moves(only_solution(lesson_naming(id_of(Technique::same_peg), {}))) == 1);

    const Game set_up = lesson_naming(id_of(Technique::set_up), {"c3-a3", "b3"});
    CHECK(only_solution(set_up).at(0).to == hole("b3"));
    CHECK(only_solution(set_up).at(1) == jump("c3-a3"));

    const Game save = lesson_naming(id_of(Technique::save_a_peg), {"c3-c1", "c2"});
    const auto ways_in = save.position().possible_jumps();
    CHECK(std::ranges::count(ways_in, hole("c1"), &Jump::to) == 1);
    CHECK(only_solution(save).back() == jump("c3-c1"));
    CHECK(loses_now(save, "c3-c1"));
}

TEST_CASE("a hint in a lesson uses the lesson's technique") {
    BruteForce solver;
    // Counting is what a hint falls back on, so a board this small has something better to say.
    for (const Technique technique : std::span(all_techniques).subspan(1)) {
        CHECK(hint_for(lesson_naming(id_of(technique), {}), solver, {}).technique == technique);
    }
}

TEST_CASE("each tempting jump is its lesson's mistake") {
    CHECK(tempted(Mistake::diamond_peg, "b3-b1", "a3").goal.only_diamond() == hole("a3"));
    CHECK(names(endings_of(tempted(Mistake::wrong_hole, "d4-b4", "d1"))) == "d1 d4");
    CHECK(names(deadlocks_by_brute_force(tempted(Mistake::stranded_peg, "c3-c1", "c1"))
                    .frozen_pegs) == "c1");
    CHECK(tempted(Mistake::last_jump_gone, "c2-a2", "a2").goal.only_diamond() == hole("a2"));
    CHECK(tempted(Mistake::no_plan, "a3-c3", "").jumps_left() == 3);
}

TEST_CASE("the triangle's lesson is won by one jump along each axis") {
    CHECK(names(only_solution(lesson_naming("triangle", {"a1-c3"}))) == "a1-c3 c3-a3 a4-a2");
}

TEST_CASE("the pattern's lesson is won by leaving a peg on its diamond") {
    const Game game = lesson_naming("pattern", {"5", "2", "3", "a1", "d3"});
    CHECK(names(game.position().goal.diamonds()) == "a1 d3");
    CHECK(game.position().jumps_left() == 3);
    CHECK(is_winnable(game.position()));
    for (const Position& later : continuations(game.position())) {
        if (!later.pegs.contains(hole("a1"))) CHECK(!is_winnable(later));
    }
    CHECK(loses_now(game, "a1-c1"));
}
