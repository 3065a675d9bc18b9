#include "core/coach/guide.hpp"

#include <set>

#include "core/board/refusal.hpp"
#include "core/coach/hint.hpp"
#include "core/coach/review.hpp"
#include "core/coach/teaching.hpp"
#include "core/puzzles/library.hpp"
#include "core/solver/engine.hpp"
#include "tests/core/coach/checks.hpp"

using namespace pegd;
using namespace pegd::test;

namespace {

std::string guide_text(const Game& game) {
    std::string text;
    for (const GuideSection& section : guide_to(game)) {
        if (section.heading) text += "# " + english(*section.heading) + '\n';
        for (const Paragraph& paragraph : section.paragraphs) text += english(paragraph) + '\n';
    }
    return text;
}

Game game_with_notes() {
    Game game = game_of(worked_example, "c2-a2");
    game.set_note(hole("a1"), {"?", ""});
    game.set_note(hole("b1"), {"", "{hole}\n"});
    game.set_note(hole("b3"), {"!", "keep"});
    return game;
}

/// Says all that it is given in every language, and remembers the entries that this used.
class Listener {
public:
    void hear(const Paragraph& paragraph) {
        for (const Message& message : paragraph) {
            for (const Catalogue& catalogue : Catalogue::all())
                CHECK(!catalogue.say(message).empty());
            heard.insert(message.id);
            for (const Message::Argument& argument : message.arguments) {
                if (argument.name == "count") {
                    heard.insert(message.id + (argument.text == "1" ? "[one]" : "[other]"));
                }
                hear(argument.phrases);
            }
        }
    }

    void hear_about(const Game& game, Solver& solver) {
        const Hint hint = hint_for(game, solver, {});
        hear(hint.explanation);
        hear(hint.gentle_explanation);
        hear(review_of(game, solver, {}).explanation);
        for (const GuideSection& section : guide_to(game)) {
            if (section.heading) hear({*section.heading});
            for (const Paragraph& paragraph : section.paragraphs) hear(paragraph);
        }
        hear(hint_for(game, solver, {}, {}, Aim::par).explanation);
        hear_teaching(game, solver);
        hear(describe_column(game, 0));
        for (const Hole place : game.position().holes) {
            hear(describe_hole(game, place));
            hear({hole_label(game, place)});
        }
    }

    void hear_teaching(const Game& game, Solver& solver) {
        const auto teaching = teaching_for(game, hint_for(game, solver, {}));
        if (teaching) hear(teaching->text);
        if (teaching && teaching->instruction) hear({*teaching->instruction});
    }

    /// Along a win and, on a small board, after a jump away from it.
    void hear_lesson(const Lesson& lesson, Solver& solver) {
        Game game(named_puzzle(lesson.puzzle_name));
        hear({lesson.title});
        for (const Jump next : hint_for(game, solver, {}).line) {
            hear_teaching(game, solver);
            if (lesson.is_guided()) hear(hint_for(game, solver, {}).explanation);
            for (const Jump other : game.position().legal_jumps()) {
                if (game.position().pegs.size() > 8) break;
                Game astray = game;
                astray.jump(other.from, other.to);
                hear_teaching(astray, solver);
                astray.undo();
                hear_teaching(astray, solver);
            }
            game.jump(next.from, next.to);
        }
        hear_teaching(game, solver);
    }

    template <class Attempt>
    void hear_refusal(Attempt attempt) {
        try {
            attempt();
        } catch (const Refusal& refusal) {
            hear({refusal.message()});
        }
    }

    std::set<std::string> heard;
};

/// Finds the shortest win, but cannot prove it.
class Unproving : public BruteForce {
    Solution finish_in_fewest_moves(const Position& position, std::optional<Hole> last_landed,
                                    const Budget& budget) override {
        Solution found = BruteForce::finish_in_fewest_moves(position, last_landed, budget);
        found.reason = Message::verbatim("Out of time.");
        return found;
    }
};

void hear_about_large_boards(Listener& listener) {
    Engine engine({.memory = std::size_t{32} << 20});
    for (const GuideSection& section : guide_to(Game(named_puzzle("english")))) {
        for (const Paragraph& paragraph : section.paragraphs) listener.hear(paragraph);
    }
    for (const char* name : {"square6", "purges-40"}) {
        Game game(named_puzzle(name));
        const Plan plan = hint_for(game, engine, {}).line;
        for (const Jump next : plan) {
            listener.hear(hint_for(game, engine, {}, plan).explanation);
            game.jump(next.from, next.to);
        }
        if (plan.size() < 25) listener.hear(review_of(game, engine, {}).explanation);
    }
    Game lost(named_puzzle("purges-8"));
    while (lost.position().status() == Status::playing) {
        const Jump first = lost.position().legal_jumps().front();
        lost.jump(first.from, first.to);
    }
    listener.hear(review_of(lost, engine, {}).explanation);
    Unproving unproving;
    listener.hear(hint_for(game_of("oo.o*"), unproving, {}, {}, Aim::par).explanation);

    // Each has pegs that are stuck in one region, or in one of two.
    for (const char* rows :
         {"--o..--/--...--/......./...*.../......./--...--/--...--",
          "--...--/--...--/o....../...*.../......./--...--/--...--",
          "--...--/--...--/......o/...*.../......./--...--/--...--",
          "--...--/--...--/......./...*.../......./--...--/--o..--", "o..../..*../.....",
          "...../o.*../.....", "...../..*.o/.....", "...../..@../..o..",
          "--.oo--/--...--/......./...@.../......./--...--/--...--", "..o../.@o../.....",
          "grid: triangular\no/../.*./...."}) {
        if (const auto region = find_stuck_region(position_of(rows), engine, {}))
            listener.hear({region->sentence});
    }
    std::mt19937 random(1);
    for (int round = 0; round < 12; ++round) {
        Position position = named_puzzle("english").start;
        while (position.pegs.size() > 18 && position.status() == Status::playing) {
            const std::vector<Jump> jumps = position.legal_jumps();
            position = position.after(jumps[random() % jumps.size()]);
        }
        if (const auto region = find_stuck_region(position, engine, {}))
            listener.hear({region->sentence});
    }
}

}  // namespace

TEST_CASE("the guide to a game") {
    const std::string text = guide_text(game_with_notes());
    CHECK(text.substr(0, text.find("# Rules")) == R"(# Untitled puzzle
The board has 9 holes in 3 rows and 3 columns. Its shape: Tile. Columns are lettered from the left, and rows are numbered from the top.
There are 3 pegs, on a1, a2 and b3. The diamond, where the last peg must end, is c3, and it is empty.
The last jump was c2 over b2 to a2. A win would take 2 more jumps.
# Row by row
Row 1: a1 peg, b1 empty and c1 empty.
Row 2: a2 peg, b2 empty and c2 empty.
Row 3: a3 empty, b3 peg and c3 empty diamond.
# Jumps you can make
a1 over a2 to a3.
# Notes
Hole a1 is marked ?
Note on b1: {hole}

Note on b3, marked !: keep
)");
    for (const char* part : {"Save a peg", "A stranded peg", "Solo Noble", "Brainvita"}) {
        CHECK(has_words(text, part));
    }
}

TEST_CASE("the guide says how a game stands") {
    CHECK(has_words(guide_text(game_of("oo*", "a1-c1")), "You have won."));
    CHECK(has_words(guide_text(game_of("oo.*", "a1-c1")), "not on the diamond. Undo or restart."));
    CHECK(has_words(guide_text(game_of("oo..o*", "a1-c1")), "No jump is left."));
    CHECK(has_words(guide_text(game_of("o.o*")), "No jump can be made in this puzzle"));
    CHECK(!has_words(guide_text(game_of("o.o*")), "# Jumps"));
    CHECK(has_words(guide_text(game_of("oo.")), "one peg anywhere wins"));
    CHECK(has_words(guide_text(Game(named_puzzle("english"))), "Only d4 is empty."));
}

TEST_CASE("the guide to a triangle has its own directions, and no square shape") {
    const Game game = game_of("grid: triangular\n*/oo/ooo/oooo");
    const std::string text = guide_text(game);
    CHECK(has_words(guide_text(game_of("*/oo/ooo/oooo")), "Its shape: Steps."));
    CHECK(!has_words(text, "Its shape"));
    CHECK(!has_words(text, "never diagonally"));
    CHECK(has_words(text, "c3 over b2 to a1."));
    CHECK(has_words(text, "b3 touches a2, b2, a3, c3, b4 and c4."));
    CHECK(names(Lattice::triangular.neighbours(hole("b3"))) == "a2 b2 a3 c3 b4 c4");
}

TEST_CASE("the guide to a pattern says nothing of one last peg") {
    const std::string text = guide_text(game_of("@o../..oo/..o*"));
    CHECK(has_words(text, "The diamonds, where the last pegs must end, are a1 and d3."));
    CHECK(has_words(text, "A win would take 3 more jumps."));
    for (const char* part : {"the diamond.", "the diamond,", "the diamond ", "ne peg left",
                             "one jump fewer", "ast jump", "Five"}) {
        CHECK_MESSAGE(!has_words(text, part), part);
    }
}

TEST_CASE("a listener could rebuild any board from the guide") {
    std::mt19937 random(7);
    for (int round = 0; round < 100; ++round) {
        const Game game = random_game(random);
        const Position& position = game.position();
        const std::string text = guide_text(game);
        for (const Hole place : position.holes) {
            const std::string item =
                place.name() + (position.pegs.contains(place) ? " peg" : " empty");
            const std::string on_it =
                position.goal.is_pattern() ? " on a diamond" : " on the diamond";
            const std::string diamond = position.pegs.contains(place) ? on_it : " diamond";
            for (const std::string& words : {text, english(describe_row(game, place.row())),
                                             english(describe_column(game, place.column()))}) {
                CHECK(has_words(words, item));
                CHECK(has_words(words, item + diamond) == position.goal.has_diamond(place));
            }
        }
        for (const Jump jump : position.possible_jumps()) {
            const std::string words =
                jump.from.name() + " over " + jump.over.name() + " to " + jump.to.name();
            CHECK(has_words(text, '\n' + words) == position.allows(jump));
            CHECK(has_words(english(describe_hole(game, jump.from)), words) ==
                  position.allows(jump));
            CHECK(has_words(english(describe_hole(game, jump.to)), words) == position.allows(jump));
        }
    }
}

TEST_CASE("one row, column or hole") {
    const Game game = game_of("-o-@/----/oo.-");
    CHECK(english(describe_row(game, 0)) ==
          "Row 1: b1 peg, no hole at c1 and d1 peg on the diamond.");
    CHECK(english(describe_row(game, 1)) == "Row 2 has no holes.");
    CHECK(english(describe_column(game, 2)) == "Column c: c3 empty.");
    CHECK(english(describe_hole(game, hole("b1"))) == "There is a peg on b1. It cannot jump now.");
    CHECK(english(hole_label(game_with_notes(), hole("c3"))) == "c3, empty, diamond");
    CHECK(english(hole_label(game_with_notes(), hole("b3"))) == "b3, peg, marked !");
    CHECK_THROWS_AS(describe_hole(game, hole("a1")), IllegalJump);
    for (const int outside : {-1, 4, 1000}) {
        CHECK_THROWS_AS(describe_row(game, outside), Refusal);
        CHECK_THROWS_AS(describe_column(game, outside), Refusal);
    }
}

TEST_CASE("each of the coach's sentences is used, and can be said in every language") {
    Listener listener;
    BruteForce solver;
    std::mt19937 random(8);
    for (int round = 0; round < 200; ++round) {
        Forgetful forgetful(round % 7, round % 7 + 1);
        listener.hear_about(random_game(random), round % 3 == 0 ? forgetful : solver);
    }
    for (const Puzzle& puzzle : built_in_library().packs.front().puzzles) {
        listener.hear_about(Game(puzzle), solver);
        for (const Jump jump : puzzle.start.legal_jumps()) {
            listener.hear_about(game_of(rows_of(puzzle.start), jump.name()), solver);
        }
    }
    for (const char* rows : {"@", "oo.", "o/-/o", "oo*o"})
        listener.hear_about(game_of(rows), solver);
    for (const Color color : {Color::red, Color::yellow, Color::green, Color::blue}) {
        Game noted = game_with_notes();
        noted.set_color({hole("c1")}, color);
        noted.set_jump_note(noted.history(), "why");
        listener.hear_about(noted, solver);
    }
    for (const char* name : {"lesson-6-purge", "lesson-pattern", "triangle"}) {
        listener.hear({title_of(named_puzzle(name))});
        listener.hear_about(Game(named_puzzle(name)), solver);
    }
    listener.hear_about(game_of("@.oo*", "d1-b1"), solver);
    listener.hear_about(game_of(".oo*-.oo*", "c1-a1 h1-f1"), solver);
    listener.hear_about(game_of("grid: triangular\n..*/.@o/oo.", "c2-a2"), solver);
    for (const Puzzle& puzzle : std::span(built_in_library().packs.back().puzzles).first(5)) {
        for (const Jump jump : puzzle.start.legal_jumps()) {
            listener.hear_about(game_of(rows_of(puzzle.start), jump.name()), solver);
        }
    }
    for (const Puzzle& puzzle : pack_named("warm-up", built_in_library()).puzzles)
        listener.hear_about(Game(puzzle), solver);
    Forgetful blind_to_the_start(5, 5);
    listener.hear_about(game_of("..../..o./.o.o/*.oo", "d4-b4 b4-b2"), blind_to_the_start);
    for (const Lesson& lesson : lessons()) listener.hear_lesson(lesson, solver);
    hear_about_large_boards(listener);
    Game over_par(named_puzzle("lesson-par"));
    for (const char* name : {"a1-c1", "a2-c2", "c1-c3"}) {
        over_par.jump(jump(name).from, jump(name).to);
        listener.hear_about(over_par, solver);
    }
    const Position lost = position_of("o.o*");
    listener.hear({say_what_it_shows({Evidence::Kind::ending, lost.pegs, {}, {}, false}, lost)});
    listener.hear_refusal([] { describe_row(game_of("o"), 1); });
    listener.hear_refusal([] { describe_column(game_of("o"), 1); });

    for (const auto& entry : Catalogue::english().entries()) {
        const std::string id(entry.first);
        if (id.starts_with("coach.") || id.starts_with("lesson.") || id.starts_with("topic.")) {
            CHECK_MESSAGE(listener.heard.contains(id), id);
        }
    }
}
