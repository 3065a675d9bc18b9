#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <string>

#include "core/coach/deadlocks.hpp"
#include "core/coach/topics.hpp"
#include "core/puzzles/library.hpp"
#include "core/words/catalogue.hpp"
#include "tests/support/brute_force.hpp"
#include "tests/support/positions.hpp"

namespace pegd::test {

template <class Words>
std::string english(const Words& words) {
    return Catalogue::english().say(words);
}

inline bool has_words(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

inline bool is_winnable(const Position& position) {
    return BruteForce{}.solve(position).verdict == Verdict::winnable;
}

/// A random puzzle of any kind, played at random for a while.
inline Game random_game(std::mt19937& random) {
    const int rows = 1 + random() % 5;
    const Kind kind = kind_for(random() % 16);
    Game game(Puzzle{random_position(random, rows, 5, 9 - kind.last_pegs / 2, kind)});
    for (int left = random() % 6; left > 0; --left) {
        const auto jumps = game.position().legal_jumps();
        if (jumps.empty()) break;
        const Jump jump = jumps[random() % jumps.size()];
        game.jump(jump.from, jump.to);
    }
    return game;
}

/// The tutorial, and the packs of puzzles that are small enough for brute force to be quick.
inline std::vector<Pack> small_packs() {
    std::vector<Pack> packs;
    for (const char* id : {"tutorial", "first-steps", "warm-up", "think-ahead"})
        packs.push_back(pack_named(id, built_in_library()));
    return packs;
}

/// What happens in no continuation, found by listing them all.
inline Deadlocks deadlocks_by_brute_force(const Position& position) {
    const HoleSet& diamonds = position.goal.diamonds();
    Deadlocks deadlocks{position.pegs, diamonds};
    if (diamonds.size() > 1) deadlocks = {position.pegs - diamonds, diamonds - position.pegs};
    return BruteForce{}.confirm(deadlocks, position, 0).value();
}

/// Where a game can end with one peg.
inline HoleSet endings_of(const Position& position) {
    HoleSet endings;
    for (const Position& later : continuations(position)) {
        if (later.pegs.size() == 1) endings = endings | later.pegs;
    }
    return endings;
}

/// The definitions, word for word, for a game whose last jump lost.
inline Mistake mistake_by_brute_force(const Game& game) {
    const Position& lost = game.position();
    const Deadlocks deadlocks = deadlocks_by_brute_force(lost);
    HoleSet unmoved = game.puzzle().start.pegs;
    for (const Jump jump : game.history()) unmoved = unmoved - HoleSet{jump.from, jump.over};

    const std::optional<Hole> diamond = lost.goal.only_diamond();
    if (diamond && (unmoved & deadlocks.frozen_pegs).contains(*diamond)) {
        return Mistake::diamond_peg;
    }
    if (lost.jumps_left() == 0 || !endings_of(lost).empty()) return Mistake::wrong_hole;
    if (!deadlocks.frozen_pegs.empty()) return Mistake::stranded_peg;
    return deadlocks.cut_off_diamonds.empty() ? Mistake::no_plan : Mistake::last_jump_gone;
}

/// Runs out of budget on every position with `fewest` to `most` pegs.
class Forgetful : public BruteForce {
public:
    Forgetful(int fewest, int most) : fewest_(fewest), most_(most) {}

    Solution solve(const Position& position, const Budget& budget) override {
        if (!is_blind_to(position)) return BruteForce::solve(position, budget);
        return {Verdict::unknown, {}, Message::verbatim("Out of time.")};
    }

    Analysis analyze(const Position& position, const Budget& budget) override {
        Analysis analysis = BruteForce::analyze(position, budget);
        for (JudgedJump& judged : analysis.jumps) {
            if (is_blind_to(position.after(judged.jump))) judged.verdict = Verdict::unknown;
        }
        return analysis;
    }

private:
    bool is_blind_to(const Position& position) const {
        return position.pegs.size() >= fewest_ && position.pegs.size() <= most_;
    }

    int fewest_;
    int most_;
};

}  // namespace pegd::test
