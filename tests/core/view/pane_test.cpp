#include <doctest/doctest.h>

#include <set>

#include "core/coach/lessons.hpp"
#include "core/puzzles/library.hpp"
#include "core/view/game_pane.hpp"
#include "core/view/spoken.hpp"
#include "core/words/unicode.hpp"
#include "tests/support/brute_force.hpp"
#include "tests/support/positions.hpp"

using namespace pegd;
using namespace pegd::test;

namespace {

Lines draw(const Game& game, const View& view, const Window& window, const char* locale = "en") {
    return draw_game({game, view}, {Catalogue::for_locale(locale), window});
}

/// Starts with a line break, as a raw string literal does.
std::string picture(const Game& game, const View& view = {}, const Window& window = {}) {
    std::string text = "\n";
    for (const Line& line : draw(game, view, window)) {
        text += text_of(line);
        text.erase(text.find_last_not_of(' ') + 1) += '\n';
    }
    return text;
}

View hinting(const Game& game) {
    BruteForce solver;
    return {.hint = ShownHint{hint_for(game, solver, {})}};
}

struct Place {
    int line;
    int cell;
    friend bool operator==(const Place&, const Place&) = default;
};

std::map<Hole, Place> places_of_holes(const Lines& lines, int ambiguous_width) {
    std::map<Hole, Place> places;
    for (int line = 0; line < std::ssize(lines); ++line) {
        int cell = 0;
        for (const Run& run : lines[line]) {
            if (run.hole) places[*run.hole] = {line, cell};
            cell += cell_width(run.text, ambiguous_width);
        }
    }
    return places;
}

}  // namespace

TEST_CASE("the pane shows the pick, the dots, the hint, the last jump and the notes") {
    Game game = game_of(worked_example);
    View view = hinting(game);
    view.hint->hint.line = {jump("c2-a2"), jump("a1-a3"), jump("a3-c3")};
    game.jump(hole("c2"), hole("a2"));
    view.follow(game.puzzle().start, game.position());
    view.toggle_pick(game.position(), hole("a1"));
    game.set_note(hole("b3"), {"!", "keep for the last jump"});

    CHECK(picture(game, view) == R"(
 Untitled puzzle · 3 pegs · 2 jumps left · 1 move, par 2

     a   b   c
 1  [●]▼ ○   ○
 2   ●▼  ○   ○
 3   •   ●!  ◇

 Play a1-a3 and a3-c3.
 Last jump c2-a2

 ! b3  keep for the last jump
)");
    CHECK(picture(game, view, {.width = 80, .height = 12}) == R"(
 Untitled puzzle · 3 pegs · 2 jumps left · 1 move, par 2

     a   b   c     │ Last jump c2-a2
 1  [●]  ○   ○     │
     ┃             │ Play a1-a3 and a3-c3.
 2   ●   ○   ○     │
     ▼             │
 3   •   ●!  ◇     │ ! b3  keep for the last jump
)");
    CHECK(picture(game, view, {.width = 45, .height = 7, .charset = Charset::ascii}) == R"(
 Untitled puzzle | 3 pegs | 2 jumps left
     a   b   c
 1  [o]| .   .
 2   o|  .   .
 3   +   o!  *
 Play a1-a3 and a3-c3. | 1 move, par 2 | L...
 ! b3  keep for the last jump
)");
    CHECK(Catalogue::english().say(announcement({game, view})) ==
          "a1 is picked. It can land on a3.");
}

TEST_CASE("with no colour, the diamond differs from a plain hole in every state") {
    for (const Charset charset : {Charset::unicode, Charset::ascii}) {
        std::set<std::string> looks;
        const auto look_at = [&](const char* rows, std::optional<Hole> selected) {
            const std::string row =
                text_of(draw(game_of(rows), {selected}, {.charset = charset})[3]);
            looks.insert(row.substr(row.rfind(' ')));
        };
        for (const char* rows : {"oo.", "oo*"}) {
            for (const auto selected : {std::optional<Hole>(), {hole("a1")}})
                look_at(rows, selected);
        }
        for (const char* rows : {"o.o", "o.@"}) {
            for (const auto selected : {std::optional<Hole>(), {hole("c1")}})
                look_at(rows, selected);
        }
        CHECK(looks.size() == 8);
    }
}

TEST_CASE("the prompt says what to do next") {
    const auto prompt = [](const Game& game, std::optional<Hole> selected = {}) {
        return prompt_for(game, {selected}).id;
    };
    CHECK(prompt(game_of("oo*", "a1-c1")) == "prompt.won");
    CHECK(prompt(game_of(".oo*", "c1-a1")) == "prompt.wrong-hole");
    CHECK(prompt(game_of("oo..o*", "a1-c1")) == "prompt.stuck");
    CHECK(prompt(game_of("o.o*")) == "prompt.stuck-at-start");
    CHECK(prompt(game_of("oo.")) == "prompt.pick-anywhere");
    CHECK(prompt(game_of("oo*"), hole("b1")) == "prompt.cannot-jump");
}

TEST_CASE("a hint is dropped by any change but following it") {
    const Game game = game_of(".oo*");
    View view = hinting(game);
    view.follow(game.position(), game.position());
    CHECK(view.hint.has_value());
    view.follow(game.position(), game.position().after(jump("c1-a1")));
    CHECK_FALSE(view.hint.has_value());
}

TEST_CASE("in any window, the text fits, and the holes stand still under their letters") {
    std::mt19937 random(3);
    const auto between = [&](int least, int most) {
        return least + static_cast<int>(random() % (most - least + 1));
    };
    for (int round = 0; round < 400; ++round) {
        Game game({random_position(random, between(1, 11), between(1, 11), 6), "A ખૂંટી\ntitle"});
        const Position start = game.position();
        const Window window{between(8, 90), between(1, 40),
                            round % 3 == 0 ? Charset::ascii : Charset::unicode, between(1, 2)};
        const char* const locale = round % 2 == 0 ? "en" : "gu";
        const auto at_start =
            places_of_holes(draw(game, {}, window, locale), window.ambiguous_width);

        if (!start.legal_jumps().empty())
            game.jump(start.legal_jumps()[0].from, start.legal_jumps()[0].to);
        View view = hinting(game);
        view.selected = game.position().pegs.front();
        for (const Hole noted : start.pegs) {
            game.set_note(noted, {round % 4 == 0 ? "★" : "!",
                                  std::string(between(0, 99), 'x') + " 漢字🙂"});
        }
        const Lines lines = draw(game, view, window, locale);
        const auto places = places_of_holes(lines, window.ambiguous_width);
        INFO(picture(game, view, window), window.width, " by ", window.height);
        CHECK(places == at_start);
        REQUIRE(std::ssize(places) == start.holes.size());
        CHECK(std::ssize(lines) <= std::max(window.height, start.rows() + 2));

        const int letters = places.begin()->second.line - 1;
        for (const auto& [hole, place] : places) {
            CHECK(text_of(lines[letters]).at(place.cell) == column_letter(hole.column()));
        }
        const bool board_fits = window.width >= 7 + start.columns() * 3;
        for (int line = 0; line < std::ssize(lines); ++line) {
            const bool on_board = line >= letters && line <= places.rbegin()->second.line;
            if (on_board && !board_fits) continue;
            CHECK(cell_width(text_of(lines[line]), window.ambiguous_width) <= window.width);
        }
    }
}

TEST_CASE("a stuck game does not count jumps that cannot be made") {
    const std::string pane = picture(game_of("o.o.o*"));
    CHECK(pane.starts_with("\n Untitled puzzle · 3 pegs · no jump left · 0 moves\n"));
}

TEST_CASE("a hint is one arrow, and a screen reader hears where each of its jumps lands") {
    const Game game = game_of("oo.oo*/..o.../..o...");
    const View view{
        .hint = ShownHint{{.line = {jump("a1-c1"), jump("d1-b1"), jump("c3-c1")}, .shown = 3}}};
    CHECK(picture(game, view).find(" 1   ●━━━●━━►○   ●   ●   ◇\n") != std::string::npos);
    CHECK(picture(game, view, {.width = 17}).find(" 1  ●━●►○ ● ● ◇\n") != std::string::npos);
    const Scene scene{game, view};
    CHECK(Catalogue::english().say(spoken_label(scene, overlay_for(scene), hole("c1"))) ==
          "c1, empty, hint 1 lands here, hint 3 lands here");
}

TEST_CASE("beside the board, the instruction keeps its line throughout a game") {
    Game game(named_puzzle("lesson-english"));
    std::set<std::size_t> places;
    for (const Jump next : lesson_for(game.puzzle())->line) {
        BruteForce unused;
        const View view{.lead = hint_for(game, unused, {})};
        const Lines lines = draw_game(
            {.game = game, .view = view, .place = PlaceInPack{Message{"pack.purges"}, 4, 68}},
            {Catalogue::english(), {.width = 80, .height = 22}});
        const auto is_jump = [&](const Run& run) { return run.text == next.name(); };
        const auto found = std::ranges::find_if(
            lines, [&](const Line& line) { return std::ranges::any_of(line, is_jump); });
        REQUIRE(found != lines.end());
        places.insert(found - lines.begin());
        game.jump(next.from, next.to);
    }
    CHECK(places.size() == 1);
}

TEST_CASE("the surface has the board's own shape") {
    std::string shape;
    for (const Line& line : draw(game_of("-o-/oo*"), {}, {.width = 30, .height = 5})) {
        if (line.empty() || !line.back().part || !line.back().part->is_board()) continue;
        for (const Run& run : line)
            shape.append(cell_width(run.text), run.shade == Shade::board ? '#' : '.');
        shape += '\n';
    }
    CHECK(shape == "..............\n.......#####\n...#############\n");
}

TEST_CASE("a mark whose width editors dispute stays off the board, but is listed") {
    for (const std::string mark : {"🗝", "☰"}) {
        Game game = game_of("oo*");
        game.set_note(hole("a1"), {mark, ""});
        CHECK(picture(game).find("●^  ●") != std::string::npos);
        CHECK(picture(game).find(mark + " a1") != std::string::npos);
        CHECK(picture(game, {}, {.wraps_text = false}).find("●" + mark) != std::string::npos);
    }
}

TEST_CASE("the pane says which aids are on, and that a win had help") {
    const auto says = [](const Game& game, Aids aids, bool aided) {
        const auto sentence = aid_sentence({game, View{}, aids, {}, aided});
        return sentence ? Catalogue::english().say(*sentence) : "";
    };
    CHECK(says(game_of("oo*"), {.tried = true}, true).empty());
    CHECK(says(game_of("oo*"), {.safe_landings = true}, true) ==
          "With safe landings on, a win counts as aided.");
    CHECK(says(game_of("oo*", "a1-c1"), {}, true).starts_with("This win counts as aided."));
    CHECK(says(game_of("oo*", "a1-c1"), {.verdict = true}, false).empty());
}

TEST_CASE("in a grid of cells, Gujarati is joined by a sign of certain width") {
    const auto heading = [](const Window& window) {
        const Lines lines = draw(game_of("oo*"), {}, window, "gu");
        return text_of(lines[0]) + text_of(lines[1]);
    };
    CHECK(heading({}).find("·") == std::string::npos);
    CHECK(heading({.wraps_text = false}).find("·") != std::string::npos);
}

TEST_CASE("a triangle is drawn centred, with each letter at the foot of its column") {
    const Game game = game_of("grid: triangular\n*/oo/o.o");
    CHECK(picture(game, {hole("c3")}).find(R"(
 1         ◈
 2       ●   ●
 3     ●   ○  [●]
     a/  b/  c/)") != std::string::npos);
    CHECK(picture(game, {}, {.width = 16}).find(R"(
 1     ◇
 2    ● ●
 3   ● ○ ●
    a/b/c/
)") != std::string::npos);
}

TEST_CASE("in any window, the holes of a triangular board stand still and evenly") {
    std::mt19937 random(4);
    for (int round = 0; round < 200; ++round) {
        Position start = random_position(random, 1 + round % 11, 1 + round % 7, 6);
        start.lattice = Lattice::triangular;
        const Window window{8 + round % 60, 1 + round % 41, Charset::unicode, 1 + round % 2};
        Game game({start});
        const auto places = places_of_holes(draw(game, {}, window), window.ambiguous_width);
        for (const Hole noted : start.pegs) game.set_note(noted, {"!", ""});
        const Lines lines = draw(game, {start.pegs.front()}, window);
        INFO(picture(game, {}, window));
        CHECK(places_of_holes(lines, window.ambiguous_width) == places);

        const auto is_even_with = [&](int half) {
            std::set<int> origins;
            for (const auto& [hole, place] : places) {
                origins.insert(place.cell - half * (2 * hole.column() - hole.row()));
            }
            return origins.size() == 1;
        };
        CHECK((is_even_with(2) || is_even_with(1)));
    }
}

TEST_CASE("a pattern counts its own jumps, and says which pegs missed it") {
    const std::string start = picture(game_of("oo**oo"));
    CHECK(start.find("4 pegs · 2 jumps left") != std::string::npos);
    CHECK(start.find("●   ●   ◇   ◇   ●   ●") != std::string::npos);
    CHECK(start.find("Leave just 2, one on each diamond.") != std::string::npos);
    CHECK(picture(game_of("*oo.@", "b1-d1")).find("they are on d1, not a1.") != std::string::npos);
}
