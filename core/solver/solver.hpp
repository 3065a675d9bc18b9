#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/board/position.hpp"
#include "core/solver/budget.hpp"
#include "core/words/message.hpp"

namespace pegd {

/// `winnable` and `lost` are proven. `unknown` means that the search had to stop first.
enum class Verdict { winnable, lost, unknown };

struct Solution {
    Verdict verdict = Verdict::unknown;
    /// When winnable, every jump to the win.
    std::vector<Jump> jumps;
    /// Why it is lost; or what ran out, and which setting raises it. A win has one only if the
    /// fewest moves were asked for, and it is not proven that it takes them.
    std::optional<Message> reason;
};

struct JudgedJump {
    Jump jump;
    /// Of the position after the jump.
    Verdict verdict = Verdict::unknown;
};

struct Analysis {
    Verdict verdict = Verdict::unknown;
    /// Every legal jump, in the order of `Position::legal_jumps`.
    std::vector<JudgedJump> jumps;
    /// Why it is lost; or what ran out, if any verdict is unknown.
    std::optional<Message> reason;
};

struct SolutionCount {
    /// In decimal, since it outgrows any integer type. Nothing if the budget ran out.
    std::optional<std::string> solutions;
    /// What ran out.
    std::optional<Message> reason;
};

/// Chances are whole parts of this, since floating point differs between machines.
inline constexpr std::uint32_t certain = 1'000'000'000;

/// What every position that can come of a winnable one says about its difficulty.
struct Survey {
    /// That a player who picks each jump at random wins, in parts of `certain`.
    std::uint32_t random_win_chance = 0;
    int first_jumps = 0;
    int losing_first_jumps = 0;
    /// The most jumps that can still be played after one that loses.
    int hidden_for = 0;
    /// The fewest moves that win.
    int par = 0;

    friend bool operator==(const Survey&, const Survey&) = default;
};

/// Some holes being empty while others have pegs.
struct Arrangement {
    HoleSet empty;
    HoleSet filled;

    friend bool operator==(const Arrangement&, const Arrangement&) = default;
};

/// What is stuck in every continuation of a position.
struct Deadlocks {
    /// The pegs that can never move or be jumped.
    HoleSet frozen_pegs;
    /// The diamonds on which no jump can ever land.
    HoleSet cut_off_diamonds;
    /// Arrangements that never come about.
    std::vector<Arrangement> out_of_reach;
};

/// Proves things about positions. Every call may be made from several threads at once. Except in
/// `decide`, an answer depends only on the question, unless time or memory runs out.
class Solver {
public:
    virtual ~Solver() = default;

    virtual Solution solve(const Position& position, const Budget& budget) = 0;
    virtual Analysis analyze(const Position& position, const Budget& budget) = 0;

    /// A quicker `solve`, for when the verdict is what matters. Its win is whichever is at hand.
    virtual Solution decide(const Position& position, const Budget& budget) {
        return solve(position, budget);
    }

    /// A win in the fewest further moves, or in as few as the budget allowed. A first jump from
    /// `last_landed` goes on with the move that is under way, and so costs nothing.
    virtual Solution finish_in_fewest_moves(const Position& position,
                                            std::optional<Hole> last_landed,
                                            const Budget& budget) = 0;

    /// The same with no move under way, so that its moves are those of `count_moves`.
    Solution solve_in_fewest_moves(const Position& position, const Budget& budget = {}) {
        return finish_in_fewest_moves(position, std::nullopt, budget);
    }

    /// A win with as many of its jumps in `macros` as a short search finds. Each macro is a run of
    /// jumps that fits on the board.
    virtual Solution solve_by_macros(std::span<const std::vector<Jump>> macros,
                                     const Position& position, const Budget& budget) = 0;

    /// A line that leaves so many pegs anywhere, whatever the goal. They must be more than one,
    /// and fewer than the position has. A loss has no reason.
    virtual Solution solve_leaving(int pegs, const Position& position, const Budget& budget) = 0;

    virtual SolutionCount count(const Position& position, const Budget& budget) = 0;

    /// Wins that differ only in the order of their jumps count as one.
    virtual SolutionCount count_distinct(const Position& position, const Budget& budget) = 0;

    // These two visit all that can come of the position, itself included. They give nothing if
    // that is more than `most_positions`, or if the budget runs out. They never wait for memory.

    /// Also nothing if the position is lost.
    virtual std::optional<Survey> survey(const Position& position, std::size_t most_positions,
                                         const Budget& budget) = 0;

    /// Those of the suspected deadlocks that hold.
    virtual std::optional<Deadlocks> confirm(const Deadlocks& suspected, const Position& position,
                                             std::size_t most_positions, const Budget& budget) = 0;
};

}  // namespace pegd
