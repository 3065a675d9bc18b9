#include "core/coach/lessons.hpp"

#include "core/coach/hint.hpp"
#include "core/coach/teaching.hpp"
#include "core/puzzles/library.hpp"
#include "tests/core/coach/checks.hpp"

using namespace pegd;
using namespace pegd::test;

namespace {

/// A lesson's puzzle, having checked that its text names these things in every language.
Game lesson_naming(std::string_view id, const std::vector<std::string>& things) {
    const Puzzle& puzzle = named_puzzle("lesson-" + std::string(id));
    const Paragraph text = lesson_for(puzzle)->text;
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
    CHECK(lesson_for(game.puzzle())->trap == jump(name));
    game.jump(jump(name).from, jump(name).to);
    CHECK(mistake_by_brute_force(game) == mistake);
    return game.position();
}

std::string taught(const Game& game) {
    return english(teaching_for(game).value().text);
}

void play(Game& game, const char* name) {
    game.jump(jump(name).from, jump(name).to);
}

}  // namespace

TEST_CASE("each course opens its pack, in its order") {
    CHECK(lessons().size() == 11 + 4);
    for (const Lesson& lesson : lessons()) {
        const Pack& pack = *std::ranges::find(built_in_library().packs, lesson.course, &Pack::id);
        CHECK(lesson.puzzle_name == pack.puzzles.at(lesson.number - 1).name);
        CHECK(english(lesson.title) == pack.puzzles.at(lesson.number - 1).title);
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

TEST_CASE("a lesson follows what the player does, and the tutorial ends") {
    Game game(named_puzzle("lesson-no-plan"));
    CHECK(has_words(taught(game), "try a3-c3"));
    play(game, "a3-c3");
    CHECK(has_words(taught(game), "That is the mistake: after a3-c3 there is no win. Undo 1 jump"));
    game.undo();
    CHECK(has_words(taught(game), "You have seen the mistake"));
    for (const Jump next : BruteForce{}.solve(game.position()).jumps) {
        CHECK(has_words(taught(game), game.history().empty() ? "Now start" : "Good: "));
        game.jump(next.from, next.to);
    }
    CHECK(has_words(taught(game), "the end of the tutorial"));
}

TEST_CASE("a lesson says that a game is lost exactly when it is") {
    std::mt19937 random(7);
    for (const Lesson& lesson : lessons()) {
        for (int round = 0; round < 10 && !lesson.is_guided(); ++round) {
            Game game(named_puzzle(lesson.puzzle_name));
            while (game.position().status() == Status::playing) {
                const auto jumps = game.position().legal_jumps();
                play(game, jumps[random() % jumps.size()].name().c_str());
                CHECK(has_words(taught(game), "there is no win") != is_winnable(game.position()));
            }
        }
    }
}

TEST_CASE("a guided lesson leads to a win by its purges, and notices a player who strays") {
    for (const Lesson& lesson : lessons()) {
        if (!lesson.is_guided()) continue;
        Game game(named_puzzle(lesson.puzzle_name));
        int in_purges = 0;
        while (const auto next = teaching_for(game).value().next) {
            CHECK(has_words(taught(game), next->name()));
            if (const auto purge = teaching_for(game).value().purge) {
                CHECK((lesson.number == 4 ||
                       english(lesson.title) == "Lesson: " + std::string(purge->id)));
                ++in_purges;
            }
            game.jump(next->from, next->to);
        }
        CHECK(game.position().is_won());
        CHECK(in_purges == std::array{3, 6, 6, 24}.at(lesson.number - 1));
    }
    Game game(named_puzzle("lesson-english"));
    for (const char* name : {"d2-d4", "b3-d3", "c1-c3"}) play(game, name);
    CHECK(has_words(taught(game), "Undo 2 jumps to return"));
}
