#include "core/coach/par.hpp"

#include "core/coach/review.hpp"
#include "core/puzzles/library.hpp"
#include "core/solver/engine.hpp"
#include "tests/core/coach/checks.hpp"

using namespace pegd;
using namespace pegd::test;

namespace {

/// By trying every win that begins with `line`.
std::optional<int> fewest_by_trying(const Position& position, std::vector<Jump>& line) {
    if (position.is_won()) return count_moves(line);
    std::optional<int> fewest;
    for (const Jump next : position.legal_jumps()) {
        line.push_back(next);
        const auto moves = fewest_by_trying(position.after(next), line);
        line.pop_back();
        if (moves && (!fewest || *moves < *fewest)) fewest = moves;
    }
    return fewest;
}

}  // namespace

TEST_CASE("hints towards par, and a review's fewest moves, agree with trying every win") {
    std::mt19937 random(27);
    Engine engine;
    int costly_jumps = 0;
    for (int round = 0; round < 400; ++round) {
        const Game game = random_game(random);
        const Review review = review_of(game, engine, {});
        Game replay(game.puzzle());
        for (std::size_t played = 0;; ++played) {
            Plan line = plan_through(replay, {});
            const auto fewest = fewest_by_trying(replay.position(), line);
            CHECK(review.fewest_moves.at(played) == fewest);
            const Hint hint = hint_for(replay, engine, {}, {}, Aim::par);
            CHECK(hint.moves == fewest);
            if (fewest) CHECK(wins(replay.position(), hint.line));
            if (fewest) CHECK(moves_with(replay, hint.line) == fewest);
            if (played == game.history().size()) break;
            costly_jumps += review.cost_of(played) > 0 ? 1 : 0;
            replay.jump(game.history()[played].from, game.history()[played].to);
        }
    }
    CHECK(costly_jumps > 3);
}

TEST_CASE("the review of a win over par names the jump that cost a move") {
    Engine engine;
    Game game(named_puzzle("lesson-par"));
    CHECK(is_par_possible(game, engine, {}) == true);
    game.jump(hole("a1"), hole("c1"));
    CHECK(is_par_possible(game, engine, {}) == false);
    CHECK(has_words(
        english(hint_for(game, engine, {}, {}, Aim::par).explanation),
        "Par is 2, which is now out of reach. The best that you can still do is 3 moves."));
    game.jump(hole("a2"), hole("c2"));
    game.jump(hole("c1"), hole("c3"));
    CHECK(has_words(english(review_of(game, engine, {}).explanation),
                    "Par is 2. The win became longer at jump 1 (a1-c1)."));
}

TEST_CASE("a built-in puzzle's shortest win needs no search, from any of its mirror images") {
    Forgetful blind(0, max_holes);
    Game game(named_puzzle("english"));
    game.jump(hole("d6"), hole("d4"));
    const Solution shortest = shortest_finish(game, blind, {});
    CHECK(wins(game.position(), shortest.jumps));
    CHECK(moves_with(game, shortest.jumps) == 18);
    CHECK_FALSE(shortest.reason);
}
