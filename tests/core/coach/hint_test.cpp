#include "core/coach/hint.hpp"

#include <map>

#include "core/puzzles/library.hpp"
#include "core/words/strings.hpp"
#include "tests/core/coach/checks.hpp"

using namespace pegd;
using namespace pegd::test;

namespace {

/// An argument of a sentence, with spaces between the items of a list.
std::string argument(const Message& message, std::string_view name) {
    const auto found = std::ranges::find(message.arguments, name, &Message::Argument::name);
    REQUIRE(found != message.arguments.end());
    std::string text = found->text;
    for (const Message& phrase : found->phrases)
        text += (text.empty() ? "" : " ") + english(phrase);
    return text;
}

/// Whether a hole holds a peg all the way from `position` to just before the line's last jump.
bool stays_filled(Position position, std::span<const Jump> line, Hole place) {
    for (const Jump jump : line) {
        if (!position.pegs.contains(place)) return false;
        position = position.after(jump);
    }
    return true;
}

void check_claim(const Message& claim, const Position& position, const std::vector<Jump>& line) {
    const auto hole_named = [&](const char* name) { return hole(argument(claim, name)); };
    const Jump first = line.front();
    const Jump last = line.back();
    if (claim.id == "coach.work-backwards") {
        CHECK(line.size() <= 3);
        CHECK(position.goal.only_diamond() == hole_named("diamond"));
        CHECK(argument(claim, "pair") == names(HoleSet{last.from, last.over}));
    } else if (claim.id == "coach.work-backwards.bring") {
        CHECK(position.goal.only_diamond() == hole_named("diamond"));
        CHECK(argument(claim, "jump") == first.name());
        CHECK(hole_named("hole") == first.to);
        CHECK((first.to == last.from || first.to == last.over));
        CHECK(stays_filled(position.after(first), std::span(line).subspan(1), first.to));
    } else if (claim.id == "coach.same-peg") {
        const std::string landings = argument(claim, "landings");
        const auto stops = split(landings, ' ');
        REQUIRE((stops.size() == 2 || stops.size() == 3));
        Hole peg = hole_named("peg");
        for (std::size_t i = 0; i < stops.size(); ++i) {
            CHECK(line.at(i) == Jump::between(peg, hole(stops[i])));
            peg = hole(stops[i]);
        }
    } else if (claim.id == "coach.set-up") {
        const Jump preparation = jump(argument(claim, "jump"));
        const Jump later = jump(argument(claim, "later"));
        const Hole needed = hole_named("hole");
        CHECK(preparation.to == needed);
        CHECK(later.over == needed);
        const auto made = std::ranges::find(line, preparation);
        CHECK(std::find(made, line.end(), later) < line.begin() + std::min<int>(line.size(), 3));
    } else {
        CHECK(claim.id == "coach.save-a-peg");
        CHECK(position.goal.only_diamond() == hole_named("diamond"));
        CHECK(stays_filled(position, line, hole_named("kept")));
        for (const Jump possible : position.possible_jumps()) {
            if (possible.to == position.goal.only_diamond())
                CHECK(possible.over == hole_named("kept"));
        }
    }
}

void check_winning_hint(const Game& game, const Hint& hint) {
    REQUIRE(wins(game.position(), hint.line));
    CHECK(!hint.undo);
    CHECK(hint.technique.has_value() == !hint.line.empty());
    if (!hint.technique) return;
    CHECK(applies_to(*hint.technique, game.position().goal));
    const auto shown = std::span(hint.line).first(std::min<int>(hint.line.size(), 3));
    REQUIRE(hint.explanation.size() == (hint.technique == Technique::count_jumps ? 1 : 2));
    CHECK(argument(hint.explanation[0], "jumps") == names(shown));
    for (const Message& reason : std::span(hint.explanation).subspan(1)) {
        CHECK(has_words(english(reason), english(name_of(*hint.technique))));
        check_claim(reason, game.position(), hint.line);
    }
    for (const Jump jump : hint.line) {
        CHECK(has_words(english(hint.explanation), jump.name()) ==
              (std::ranges::count(shown, jump) > 0));
    }
    CHECK(english(hint.gentle_explanation) == "Look at the peg on " + shown[0].from.name() + ".");
}

std::optional<int> fewest_undos(Game game) {
    for (int undos = 1; !game.history().empty(); ++undos) {
        game.undo();
        if (is_winnable(game.position())) return undos;
    }
    return std::nullopt;
}

}  // namespace

TEST_CASE("the hint for the worked example") {
    BruteForce solver;
    CHECK(english(hint_for(game_of(worked_example), solver, {}).explanation) ==
          "Play c2-a2, a1-a3 and a3-c3. Work backwards: the last jump needs two pegs in a line "
          "with the diamond on c3, here on a3 and b3.");
}

TEST_CASE("all that a hint says is true") {
    std::mt19937 random(3);
    BruteForce solver;
    std::map<std::string, int> claims;
    const auto check = [&](const Game& game) {
        INFO(rows_of(game.puzzle().start), " ", names(game.history()));
        const Hint hint = hint_for(game, solver, {});
        CHECK(hint.complete);
        ++claims[hint.explanation.back().id];
        if (is_winnable(game.position())) {
            CHECK(hint.verdict == Verdict::winnable);
            check_winning_hint(game, hint);
        } else {
            CHECK(hint.verdict == Verdict::lost);
            CHECK(hint.line.empty());
            CHECK(hint.undo == fewest_undos(game));
            CHECK(has_words(english(hint.gentle_explanation),
                            hint.undo ? "Undo " + std::to_string(*hint.undo) : "from the start"));
        }
    };
    for (int round = 0; round < 2000; ++round) check(random_game(random));
    for (const Pack& pack : small_packs()) {
        for (const Puzzle& puzzle : pack.puzzles) check(Game(puzzle));
    }
    CHECK(claims.size() == 9);
    for (const auto& claim : claims) CHECK_MESSAGE(claim.second >= 5, claim.first);
}

TEST_CASE("the win that is being followed is kept without a search, while the game is on it") {
    Forgetful blind(0, max_holes);
    const std::vector line{jump("b3-b1"), jump("a1-c1"), jump("c1-c3")};
    CHECK(hint_for(game_of(worked_example), blind, {}, line).line == line);
    CHECK(names(hint_for(game_of(worked_example, "b3-b1"), blind, {}, line).line) == "a1-c1 c1-c3");
    const Game begun = game_of("oo.o*", "a1-c1");
    CHECK(hint_for(begun, blind, {}, {jump("a1-c1"), jump("c1-e1")}).line.size() == 1);
    CHECK(hint_for(begun, blind, {}).verdict == Verdict::unknown);
}

TEST_CASE("a hint that ran out of budget says so, and guesses nothing") {
    const Game game = game_of("..../..o./.o.o/*.oo", "d4-b4 b4-b2");
    Forgetful blind(0, max_holes);
    const Hint unknown = hint_for(game, blind, {});
    CHECK(!unknown.complete);
    CHECK(english(unknown.gentle_explanation) ==
          "It is not known whether this game can still be won. The search could not tell more, "
          "because there are too many ways to play on.");
    CHECK(english(unknown.shortage.value()) == "Out of time.");

    Forgetful half_blind(4, 4);
    const Hint lost = hint_for(game, half_blind, {});
    CHECK(lost.verdict == Verdict::lost);
    CHECK(!lost.undo);
    CHECK(!lost.complete);
    CHECK(lost.undo_at_most == 2);
    CHECK(has_words(english(lost.explanation), "One of jumps 1 to 2 lost the game."));

    Forgetful blind_at_first(4, 5);
    const Hint adrift = hint_for(game, blind_at_first, {});
    CHECK(!adrift.undo_at_most);
    CHECK(has_words(english(adrift.explanation), "undo at least 1 jump"));
}
