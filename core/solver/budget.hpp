#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <stop_token>
#include <thread>

namespace pegd {

/// How long a waiting thread goes without looking at its budget.
inline constexpr std::chrono::milliseconds poll_interval{2};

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
    /// The player is waiting, so other searches give up their processors and their memory.
    bool is_urgent = false;
    /// The engine's count of urgent searches, if this one is to give way to them.
    const std::atomic<int>* urgent_searches = nullptr;

    static Budget lasting(Clock::duration limit) { return {Clock::now() + limit}; }

    bool is_spent() const { return stop.stop_requested() || Clock::now() >= deadline; }

    /// `is_spent`, for a search's inner loop. It first rests a moment if the player is waiting.
    bool poll() const {
        if (urgent_searches != nullptr && *urgent_searches > 0) {
            std::this_thread::sleep_for(poll_interval);
        }
        return is_spent();
    }

    /// The same budget with a fraction of the time that is left, so that one hard question leaves
    /// some for the others.
    Budget share(double fraction) const {
        Budget part = *this;
        const auto now = Clock::now();
        if (deadline > now && deadline != Clock::time_point::max()) {
            part.deadline = now + duration_cast<Clock::duration>((deadline - now) * fraction);
        }
        return part;
    }
};

/// Questions that share a budget take turns, with each of these shares of what is left.
inline constexpr double growing_shares[] = {1.0 / 16, 1.0 / 4, 1.0 / 2, 1};

/// A copy of a budget that can also be stopped by itself.
class StoppableBudget : public Budget {
public:
    explicit StoppableBudget(const Budget& whole)
        : Budget(whole), link_(whole.stop, Forward{source_}) {
        stop = source_.get_token();
    }

    void request_stop() { source_.request_stop(); }

private:
    struct Forward {
        std::stop_source source;
        void operator()() const { std::stop_source(source).request_stop(); }
    };

    std::stop_source source_;
    std::stop_callback<Forward> link_;
};

}  // namespace pegd
