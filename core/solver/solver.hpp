#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "core/board/position.hpp"
#include "core/words/message.hpp"

namespace pegd {

/// `winnable` and `lost` are proven. `unknown` means that the search had to stop first.
enum class Verdict { winnable, lost, unknown };

/// What one search may spend. Memory is not here, because all searches share one budget.
struct Budget {
    using Clock = std::chrono::steady_clock;

    Clock::time_point deadline = Clock::time_point::max();
    std::stop_token stop;
    /// Told how far long work has come, from 0 to 1, on the thread that called the solver.
    std::function<void(double)> progress;
    /// Somebody is waiting on this thread: use only what is at hand. Start no thread, read no
    /// file, and wait for no other search; answer `unknown` instead.
    bool at_once = false;

    static Budget lasting(Clock::duration limit) { return {Clock::now() + limit}; }
    bool is_spent() const { return stop.stop_requested() || Clock::now() >= deadline; }
};

struct Solution {
    Verdict verdict = Verdict::unknown;
    /// When winnable, every jump to the win.
    std::vector<Jump> jumps;
    /// Why it is lost; or what ran out, and which setting raises it.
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

/// Proves things about positions. Every call may be made from several threads at once.
class Solver {
public:
    virtual ~Solver() = default;

    virtual Solution solve(const Position& position, const Budget& budget) = 0;
    virtual Analysis analyze(const Position& position, const Budget& budget) = 0;
    virtual SolutionCount count(const Position& position, const Budget& budget) = 0;

    /// A win in the fewest moves (`count_moves`). Throws `PastLimit` on more than 25 holes.
    virtual Solution solve_in_fewest_moves(const Position& position, const Budget& budget) = 0;
};

}  // namespace pegd
