#include <doctest/doctest.h>

#include <algorithm>
#include <random>
#include <set>

#include "core/board/refusal.hpp"
#include "core/game/merge.hpp"
#include "core/puzzles/drawing.hpp"
#include "core/puzzles/library.hpp"
#include "core/text/edits.hpp"
#include "core/text/puzzle_text.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/random_games.hpp"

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

/// What an export must keep. Variations are numbered anew.
auto kept_by_export(const Game& game) {
    std::vector<std::tuple<JumpLine, std::string, bool>> variations;
    for (const Variation& each : game.variations().all)
        variations.emplace_back(each.jumps, each.name, each.id == game.variations().current);
    JumpNotes jump_notes = game.jump_notes();
    std::erase_if(jump_notes, [&](auto& note) { return game.variations().is_dropped(note.first); });
    return std::tuple(jump_notes, game.puzzle().start, game.puzzle().title, game.line(),
                      game.history().size(), variations, game.notes());
}

std::string formatted(const std::string& text) {
    return text::edited(text, text::format(text::Document::parse(text)));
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

TEST_CASE("past the limit, the oldest line with no name, note or win goes, and can be restored") {
    std::mt19937 random(1);
    Game game(named_puzzle("english"));
    game.follow(
        read_jumps("d2-d4 f3-d3 e5-e3 d3-f3 g3-e3 e2-e4 e7-e5 b3-d3 c1-c3 c4-c2 e1-c1 c1-c3 "
                   "d3-b3 c6-c4 a5-c5 c4-c6 a4-c4 a3-c3 c3-c5 c6-c4 e5-c5 d7-d5 c4-c6 c7-c5 "
                   "c5-e5 e4-e6 g4-e4 d4-f4 g5-e5 e6-e4 f4-d4"),
        31);
    REQUIRE(game.position().is_won());
    std::map<int, int> last_visit;
    int step = 0;
    const auto play_until = [&](int last_id) {
        for (game.restart(); game.variations().last_id < last_id;) {
            play_at_random(game, random);
            last_visit[game.variations().current] = ++step;
        }
    };
    play_until(4);
    game.name_variation(2, "keep");
    game.set_jump_note(game.variations().at(3).jumps, "its own");
    game.set_jump_note(std::span(game.variations().at(4).jumps).first(1), "shared by many");
    play_until(max_variations);
    CHECK(game.variations().dropped.empty());
    play_until(max_variations + 1);
    for (const int safe : {1, 2, 3}) last_visit.erase(safe);
    REQUIRE(game.variations().dropped.size() == 1);
    const Variation oldest = game.variations().dropped.front().variation;
    CHECK(oldest.id == std::ranges::min_element(last_visit, {}, [](const auto& visit) {
                           return visit.second;
                       })->first);
    CHECK(game.variations().at(game.undrop_variation()) == oldest);

    play_until(max_variations + 200);
    CHECK(game.variations().all.size() == max_variations);
    CHECK(game.variations().at(1).wins_from(game.puzzle().start));
    CHECK(game.variations().at(2).name == "keep");
    CHECK(game.variations().at(3).id == 3);
    CHECK(kept_by_export(read_game(write_game(game))) == kept_by_export(game));

    for (const Variation& each : game.variations().all) game.name_variation(each.id, "x");
    CHECK_THROWS_AS(play_until(max_variations + 201), PastLimit);
    CHECK(game.variations().all.size() == max_variations);
    CHECK_THROWS_AS(game.name_variation(1, std::string(61, 'x')), PastLimit);
}

TEST_CASE("dropped lines are restored the latest first, and no name is written over") {
    Game game = branched();
    game.name_variation(2, "old");
    game.drop_variation(1);
    game.drop_variation(2);
    game.follow(read_jumps("b3-b1 a1-c1"), 2);
    game.name_variation(3, "best");
    CHECK(game.undrop_variation() == 2);
    CHECK(game.undrop_variation() == 1);
    CHECK(write_game(game).ends_with(
        "variation: c2-a2 a1-a3\nvariation: b3-b1 (old)\nvariation: b3-b1 a1-c1 (best)\n"));
}

TEST_CASE("export, import and formatting all give the same game") {
    std::mt19937 random(22);
    for (int round = 0; round < 1500; ++round) {
        const Game game = random_saved_game(random);
        const std::string text = write_game(game);
        INFO(text);
        Paragraph warnings;
        REQUIRE(kept_by_export(read_game(text, &warnings)) == kept_by_export(game));
        CHECK(warnings.empty());
        // Blank lines at the top give formatting something to do.
        REQUIRE(formatted("\n\n" + text) == text);
    }
}

TEST_CASE("a square staircase says so, and text that is in doubt is never formatted") {
    const Game steps = read_game("grid: square\no/oo/ooo/o.o*");
    CHECK(write_game(steps).starts_with("grid: square\n"));
    for (const char* refused : {"--oo-o--", "oo.\n.o*\n\noo.\no..\n"})
        CHECK_THROWS_AS(formatted(refused), Refusal);
    for (const std::string doubtful : {"oo-o", "o\noo\nooo\no.o*\n"})
        CHECK(formatted(doubtful) == doubtful);
}

TEST_CASE("a merge of random changes loses no line, name or note that either side made") {
    std::mt19937 random(22);
    int merges = 0;
    for (int round = 0; round < 1500; ++round) {
        const Game base = random_saved_game(random);
        std::array sides{base, base};
        for (Game& side : sides) {
            for (auto left = random() % 4; left > 0; --left) change_at_random(side, random);
        }
        auto merged = merge(base, sides[0], sides[1]);
        if (!merged) continue;
        ++merges;
        while (!merged->variations().dropped.empty()) merged->undrop_variation();
        for (const Game& side : sides) {
            Game made(base.puzzle());
            for (const Variation& each : side.variations().all) {
                const auto& old = base.variations().all;
                const auto was = std::ranges::find(old, each.id, &Variation::id);
                made.add_variation(each.jumps,
                                   was != old.end() && was->name == each.name ? "" : each.name);
            }
            for (const auto& [hole, note] : side.notes()) {
                const Note was = base.note_at(hole);
                const Note now = merged->note_at(hole);
                REQUIRE((note.mark == was.mark || note.mark == now.mark));
                REQUIRE((note.text == was.text || note.text == now.text));
                REQUIRE((note.color == was.color || note.color == now.color));
            }
            for (const auto& [line, text] : side.jump_notes()) {
                if (text != base.note_after(line)) made.set_jump_note(line, text);
            }
            INFO(write_game(base), write_game(sides[0]), write_game(sides[1]));
            REQUIRE(includes(*merged, made));
        }
    }
    CHECK(merges > 500);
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
    CHECK(write_game(straight) == "o . .\n. o o\n. o *\njumps: c2-a2\nundone: a1-a3\n");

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

TEST_CASE("changes to notes are taken back in order") {
    Game game = game_of(worked_example);
    NoteHistory history;
    for (int i = 1; i <= 25; ++i) {
        const Game before = game;
        game.set_note(hole("a1"), {"", std::to_string(i)});
        history.record(before, game);
    }
    for (int i = 24; i > 4; --i) {
        history.undo(game);
        CHECK(game.note_at(hole("a1")).text == std::to_string(i));
    }
    CHECK_THROWS_AS(history.undo(game), EndOfHistory);
    for (std::size_t i = 0; i < NoteHistory::capacity; ++i) history.redo(game);
    CHECK(game.note_at(hole("a1")).text == "25");
    CHECK_THROWS_AS(history.redo(game), EndOfHistory);
}
