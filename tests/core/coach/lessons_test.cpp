#include "core/coach/lessons.hpp"

#include <map>
#include <set>

#include "core/coach/hint.hpp"
#include "core/coach/teaching.hpp"
#include "core/puzzles/library.hpp"
#include "core/solver/engine.hpp"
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

Teaching teaching_of(const Game& game, const Plan& followed = {}) {
    static Engine engine({.memory = std::size_t{8} << 20});
    return teaching_for(game, hint_for(game, engine, {}, followed)).value();
}

std::string taught(const Game& game) {
    Teaching teaching = teaching_of(game);
    if (teaching.instruction) teaching.text.insert(teaching.text.begin(), *teaching.instruction);
    return english(teaching.text);
}

/// The chance that random play leaves one peg, if it makes a jump that `is_good` whenever it can.
double chance_of_win(const Position& position, const std::function<bool(Jump)>& is_good,
                     std::map<HoleSet, double>& known) {
    if (position.pegs.size() == 1) return 1;
    if (const auto found = known.find(position.pegs); found != known.end()) return found->second;
    std::vector<Jump> jumps = position.legal_jumps();
    if (std::ranges::any_of(jumps, is_good)) std::erase_if(jumps, std::not_fn(is_good));
    double chance = 0;
    for (const Jump next : jumps)
        chance +=
            chance_of_win(position.after(next), is_good, known) / static_cast<double>(jumps.size());
    return known[position.pegs] = chance;
}

/// What a purge needs and does, the same for each way that it is turned or mirrored.
std::vector<Jump> form_of(std::vector<Jump> jumps) {
    HoleSet used;
    for (const auto [from, over, to] : jumps) used = used | HoleSet{from, over, to};
    std::vector<std::vector<Jump>> images;
    for (const Symmetry& turned : Lattice::square.symmetries_of(used))
        images.push_back(turned(jumps));
    return std::ranges::min(images);
}

void play(Game& game, const char* name) {
    game.jump(jump(name).from, jump(name).to);
}

}  // namespace

TEST_CASE("each course opens its pack, in its order") {
    CHECK(lessons().size() == 12 + 15 + 6);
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
    CHECK(has_words(taught(game), "That is the mistake: after a3-c3 you cannot win."));
    CHECK(teaching_of(game).undo == 1);
    game.undo();
    CHECK(has_words(taught(game), "You have seen the mistake"));
    for (const Jump next : BruteForce{}.solve(game.position()).jumps) {
        CHECK(has_words(taught(game), game.history().empty() ? "Now start" : "Good. "));
        game.jump(next.from, next.to);
    }
    CHECK(has_words(taught(game), "the end of the tutorial"));
}

TEST_CASE("a lesson says that a game is lost exactly when it is") {
    std::mt19937 random(7);
    for (const Lesson& lesson : lessons()) {
        for (int round = 0; round < 10 && named_puzzle(lesson.puzzle_name).start.pegs.size() < 16;
             ++round) {
            Game game(named_puzzle(lesson.puzzle_name));
            while (game.position().status() == Status::playing) {
                const auto jumps = game.position().legal_jumps();
                play(game, jumps[random() % jumps.size()].name().c_str());
                CHECK(has_words(taught(game), "you cannot win") != is_winnable(game.position()));
            }
        }
    }
}

TEST_CASE("the lesson on par is won at par by doing as it says, and not otherwise") {
    Game game = lesson_naming("par", {"3", "2", "a1-c1"});
    for (const char* name : {"a2-c2", "a1-c1", "c1-c3"}) play(game, name);
    CHECK(count_moves(game.history()) == game.puzzle().par);
    CHECK(has_words(taught(game), "Well done"));
    game.restart();
    for (const char* name : {"a1-c1", "a2-c2", "c1-c3"}) play(game, name);
    CHECK(has_words(taught(game), "Every jump was a move of its own"));
}

TEST_CASE("each guided lesson gives less than the one before it, and its jumps win") {
    for (const Lesson& lesson : lessons()) {
        if (lesson.puzzle_name.ends_with("ed") || lesson.puzzle_name.ends_with("memory"))
            REQUIRE(lesson.is_guided());
        if (!lesson.is_guided()) continue;
        Game game(named_puzzle(lesson.puzzle_name));
        for (const Jump next : lesson.line) {
            const Teaching teaching = teaching_of(game);
            CHECK((teaching.jump == next) == (lesson.help == Help::leads));
            CHECK(has_words(taught(game), next.name()) == (lesson.help == Help::leads));
            if (lesson.help == Help::prompts) CHECK((teaching.purge || teaching.peg == next.from));
            if (lesson.help == Help::none) CHECK(!(teaching.purge || teaching.peg));
            game.jump(next.from, next.to);
        }
        CHECK(game.position().is_won());
    }
}

TEST_CASE("the English board uses only forms of purge that were taught and drilled before it") {
    std::map<std::vector<Jump>, int> practised;
    int checked = 0;
    for (const Lesson& lesson : lessons()) {
        if (lesson.course != "english-course") continue;
        for (const auto& [jumps, purge] : steps_of(lesson.line, Lattice::square)) {
            if (!purge) continue;
            if (lesson.line.size() < 31) ++practised[form_of(jumps)];
            if (lesson.line.size() < 31) continue;
            CHECK(practised[form_of(jumps)] == 3);
            ++checked;
        }
    }
    CHECK(checked == 3 * 6);
}

TEST_CASE("a guided lesson goes on after any jump that can win, and catches any other") {
    Game game(named_puzzle("lesson-english"));
    for (const char* name : {"d2-d4", "d5-d3", "b4-d4"}) play(game, name);
    const Jump next = teaching_of(game).jump.value();
    CHECK(game.position().allows(next));

    Game drill(named_puzzle("lesson-arm-purge-mirrored"));
    for (const char* name : {"g3-e3", "g4-e4"}) play(drill, name);
    CHECK(teaching_of(drill).undo == 0);
    play(drill, "e4-e2");
    CHECK(teaching_of(drill).undo == 1);
    CHECK(has_words(taught(drill), "After e4-e2 you cannot win."));
}

TEST_CASE("each rule of thumb's lesson is lost by breaking the rule, and only so") {
    for (const auto& [id, name] : {std::pair{"corners", "c5-e5"}, {"middle", "b3-b5"}}) {
        const Game game = lesson_naming(id, {name});
        CHECK(lesson_for(game.puzzle())->trap == jump(name));
        for (const Jump each : game.position().legal_jumps())
            CHECK(is_winnable(game.position().after(each)) == (each != jump(name)));
    }
}

TEST_CASE("the rules of thumb are worth what their lessons say") {
    const Position start = named_puzzle("triangle").start.with_goal({});
    const HoleSet corners{hole("a1"), hole("a5"), hole("e5")};
    const HoleSet middle{hole("b3"), hole("b4"), hole("c4")};
    const auto games_per_win = [&](const HoleSet& not_into, const HoleSet& not_from) {
        std::map<HoleSet, double> known;
        const auto is_good = [&](Jump each) {
            return !not_into.contains(each.to) && !not_from.contains(each.from);
        };
        return std::lround(1 / chance_of_win(start, is_good, known));
    };
    CHECK(games_per_win({}, {}) == 146);
    CHECK(games_per_win(corners, {}) == 29);
    CHECK(games_per_win(corners, middle) == 24);
    lesson_naming("corners", {std::to_string(146 / 29)});
    lesson_naming("middle", {std::to_string(146 / 24)});
}
