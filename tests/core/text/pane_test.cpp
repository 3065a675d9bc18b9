#include "core/view/game_pane.hpp"
#include "tests/core/text/checks.hpp"

namespace pegd::test {
namespace {

/// With a pick, verdicts and a hint as chance has it. They need not be true to be drawn.
View random_view(const Position& position, RandomGames& random) {
    View view;
    if (position.status() != Status::playing) return view;
    if (random.below(3) > 0) view.selected = random.one_of(position.legal_jumps()).from;
    view.analysis.emplace();
    for (const Jump jump : position.legal_jumps()) {
        view.analysis->jumps.push_back({jump, static_cast<Verdict>(random.below(3))});
    }
    Hint hint{.verdict = Verdict::winnable};
    for (Position ahead = position; ahead.status() == Status::playing && random.below(4) > 0;) {
        hint.line.push_back(random.one_of(ahead.legal_jumps()));
        ahead = ahead.after(hint.line.back());
    }
    if (hint.line.empty()) return view;
    hint.shown = std::min<std::size_t>(hint.line.size(), 3);
    hint.explanation = hint.gentle_explanation = {Message{"coach.won"}};
    if (random.below(2) == 0) {
        hint.purge =
            Purge{"3-purge", position.pegs, {hint.line.front().from, hint.line.front().to}};
        hint.left_in_purge = 3;
    }
    view.hint = ShownHint{hint, random.below(4) == 0};
    return view;
}

TEST_CASE("a copied pane gives its position and its title") {
    const std::string pane =
        " Worked example · 4 pegs · 3 jumps left\n\n"
        "     a   b   c\n"
        " 1   ●   ○   ○\n"
        " 2   •   ●  [●]\n"
        " 3   ○   ●!  ◇\n\n"
        " Pick a dot to land on. There are two\n"
        " jumps: c2-a2 and another.\n"
        " ! b3  keep for the last jump\n";
    CHECK(read_game(pane) == Game(Puzzle{position_of(worked_example), "Worked example"}));
    CHECK_EQ(names(read_game(pane + "jumps: b3-b1").history()), "b3-b1");
}

TEST_CASE("a copied pane's title has none of the counts that follow it, however many fit") {
    for (const char* title : {"Plain", "Level · 7 stars"}) {
        for (const int width : {50, 62, 120}) {
            const Game game(Puzzle{position_of(worked_example), title});
            std::string pane;
            for (const Line& line :
                 draw_game({game, {}, {}}, {Catalogue::english(), {.width = width}}))
                pane += text_of(line) + '\n';
            INFO(pane);
            CHECK_EQ(read_game(pane).puzzle().title, title);
        }
    }
}

TEST_CASE("a pane with the hints of an earlier release is still read") {
    CHECK(reading_of(" Lesson · 5 pegs · 4 jumps left\n     a   b   c\n"
                     " 1  (●)= ●x 1○=\n 2   ●  2●x\n 3   ◇   ●x\n Hint  1 a1-c1\n") ==
          "oo./oo-/*o-");
}

TEST_CASE("every pane is read as the position that it shows") {
    RandomGames random;
    for (int i = 0; i < 3000; ++i) {
        Game game = random.game();
        if (!game.history().empty() && random.below(2) == 0) game.undo();
        const View view = random_view(game.position(), random);
        const Window window{
            .width = random.one_of(std::array{10, 20, 30, 45, 80, Window::unbounded}),
            .height = random.one_of(std::array{5, 12, 24, 60, Window::unbounded}),
            .charset = random.one_of(std::array{Charset::unicode, Charset::ascii}),
            .ambiguous_width = 1 + random.below(2)};
        const Typesetter setter(Catalogue::all().at(random.below(Catalogue::all().size())), window);
        const Aids aids{random.below(2) == 0, random.below(2) == 0, random.below(2) == 0};
        std::string pane;
        for (const Line& line : draw_game({game, view, aids}, setter)) pane += text_of(line) + '\n';
        INFO(pane);
        CHECK_EQ(reading_of(pane), rows_of(game.position()));
    }
}

}  // namespace
}  // namespace pegd::test
