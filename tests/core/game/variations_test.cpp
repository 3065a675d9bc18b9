#include <doctest/doctest.h>

#include <algorithm>
#include <random>
#include <set>

#include "core/board/refusal.hpp"
#include "core/game/merge.hpp"
#include "core/puzzles/library.hpp"
#include "core/text/edits.hpp"
#include "core/text/puzzle_text.hpp"
#include "tests/support/positions.hpp"

using namespace pegd;
using namespace pegd::test;

namespace {

using JumpLine = std::vector<Jump>;

std::set<JumpLine> leaves_of(const Game& game) {
    std::set<JumpLine> leaves;
    for (const Variation& each : game.variations().all) leaves.insert(each.jumps);
    return leaves;
}

/// c2-a2 a1-a3 was tried, and then b3-b1.
Game branched() {
    Game game = game_of(worked_example, "c2-a2 a1-a3");
    game.restart();
    game.jump(hole("b3"), hole("b1"));
    return game;
}

void play_at_random(Game& game, std::mt19937& random) {
    const std::vector<Jump> legal = game.position().legal_jumps();
    if (legal.empty() || (random() % 4 == 0 && !game.history().empty())) {
        return game.undo(static_cast<int>(1 + random() % 4));
    }
    const Jump jump = legal[random() % legal.size()];
    game.jump(jump.from, jump.to);
}

}  // namespace

TEST_CASE("the variations are exactly the longest lines that have been played") {
    std::mt19937 random(13);
    for (int round = 0; round < 20; ++round) {
        Game game(named_puzzle("english"));
        std::set<JumpLine> leaves;
        for (int step = 0; step < 120; ++step) {
            play_at_random(game, random);
            const JumpLine& line = game.line();
            const auto starts = [](const JumpLine& whole, const JumpLine& part) {
                return part.size() <= whole.size() &&
                       std::equal(part.begin(), part.end(), whole.begin());
            };
            std::erase_if(leaves, [&](const JumpLine& leaf) { return starts(line, leaf); });
            if (std::ranges::none_of(leaves,
                                     [&](const JumpLine& leaf) { return starts(leaf, line); }))
                leaves.insert(line);
            REQUIRE(leaves_of(game) == leaves);
            REQUIRE(game.variations().at(game.variations().current).starts_with(line));
        }
        CHECK(leaves_of(read_game(write_game(game))) == leaves);
    }
}

TEST_CASE("at the cap the unnamed variation played longest ago goes") {
    std::mt19937 random(1);
    Game game(named_puzzle("english"));
    while (game.variations().last_id < max_variations) play_at_random(game, random);
    game.name_variation(1, "keep");
    game.go_to(2);
    game.go_to(max_variations);
    while (game.variations().last_id == max_variations) play_at_random(game, random);
    CHECK(game.variations().all.size() == max_variations);
    CHECK(game.variations().at(1).name == "keep");
    CHECK(game.variations().at(2).id == 2);

    const auto name_all = [&] {
        for (const Variation& each : game.variations().all) game.name_variation(each.id, "x");
    };
    CHECK_THROWS_AS(name_all(), PastLimit);
    CHECK_THROWS_AS(game.name_variation(1, std::string(61, 'x')), PastLimit);
}

TEST_CASE("dropping the game's own variation goes back to the fork, and can be taken back") {
    Game game = branched();
    game.name_variation(2, "up");
    game.drop_variation(2);
    CHECK(game.line().empty());
    CHECK(game.variations().current == 1);
    CHECK_THROWS_AS(game.go_to(2), Refusal);
    game.go_to(game.undrop_variation());
    CHECK(names_of(game.history()) == "b3-b1");
    CHECK(game.variations().at(2).name == "up");
    CHECK_THROWS_AS(game.undrop_variation(), Refusal);
    CHECK_THROWS_AS(game.go_to(1, 3), Refusal);
}

TEST_CASE("variations are written only for a game that has branched, and read back") {
    Game straight = game_of(worked_example, "c2-a2 a1-a3");
    straight.undo();
    CHECK(write_game(straight) == "o . .\n. o o\n. o *\njumps: c2-a2\n");

    Game game = branched();
    game.name_variation(1, "left (first)\n");
    const std::string text = write_game(game);
    CHECK(text ==
          "o . .\n. o o\n. o *\njumps: b3-b1\nvariation: c2-a2 a1-a3 ($'left "
          "(first)\\n')\nvariation: b3-b1\n");
    CHECK(read_game(text) == game);
    CHECK(read_game("Variation: easy\noo*").puzzle().title == "Variation: easy");
    CHECK_THROWS_AS(read_game("oo*\nvariation: c1-a1"), BadPuzzle);

    const std::string typed = "o . .\n. o o\n. o *\nvariation: b3-b1 (up)\n";
    const auto edits =
        text::play_jump(text::Document::parse(typed), Jump::between(hole("c2"), hole("a2")));
    CHECK(read_game(text::edited(typed, edits)).variations().at(1).name == "up");
}

TEST_CASE("a merge keeps both sides' variations and names") {
    const Game base = game_of(worked_example, "c2-a2");
    Game ours = base;
    ours.name_variation(1, "left");
    Game theirs = base;
    theirs.restart();
    theirs.jump(hole("b3"), hole("b1"));
    const Game merged = merge(base, ours, theirs).value();
    CHECK(names_of(merged.history()) == "b3-b1");
    CHECK((includes(merged, ours) && includes(merged, theirs) && !includes(theirs, ours)));
}

TEST_CASE("changes to notes are taken back in order, and an earlier release's comes first") {
    Game game = game_of(worked_example);
    NoteHistory history;
    for (int i = 1; i <= 25; ++i) {
        const Notes before = game.notes();
        game.set_note(hole("a1"), std::nullopt, std::to_string(i));
        history.record(before, game.notes());
    }
    game.set_note(hole("a1"), std::nullopt, "theirs");
    history.catch_up(game.notes());
    for (int i = 25; i > 5; --i) {
        history.undo(game);
        CHECK(game.note_at(hole("a1")).text == std::to_string(i));
    }
    CHECK_THROWS_AS(history.undo(game), EndOfHistory);
    for (std::size_t i = 0; i < NoteHistory::capacity; ++i) history.redo(game);
    CHECK(game.note_at(hole("a1")).text == "theirs");
    CHECK_THROWS_AS(history.redo(game), EndOfHistory);
}
