// Runs searches off the main thread.
//
// A job belongs to a lane, and each lane has its own queue and threads, so a player's hint never
// waits behind a script's count. The player's lanes also go first in the engine. Threads start on
// first use: most sessions never need one.
//
// Threading. Everything here is called on the main thread, and every callback comes back on it,
// through the event loop. Only a job's `work` runs on a worker; it owns copies of what it reads,
// and shares nothing but the solver. A job is created and destroyed on the main thread too, so its
// callbacks may hold what is not thread-safe, such as a `Reply`. Once a job's `stop` is requested,
// none of its callbacks is called, so they may point to whatever owns that stop source.

#pragma once

#include <array>
#include <chrono>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <thread>
#include <utility>

#include "core/solver/solver.hpp"

namespace asio {
class io_context;
}

namespace pegd {

/// The first two lanes are the player's: one for what was asked for, and one for the aids.
enum class Lane { player, aids, script, background, tables, grading };

inline constexpr std::chrono::milliseconds default_time_limit{10'000};

struct JobOptions {
    Lane lane = Lane::background;
    /// The time counts from when the job starts, not from when it was queued.
    std::chrono::milliseconds time_limit = default_time_limit;
    /// Once this is stopped, none of the job's callbacks is called.
    std::stop_token stop;
    /// Try it on the calling thread first, for a few milliseconds. A small search takes less time
    /// than handing it to a worker does.
    bool try_at_once = false;
    std::function<void(double)> on_progress;
    /// Gets any exception that the work throws. If it is not set, the exception is logged.
    std::function<void(const std::exception_ptr&)> on_failure;
};

class Workers {
public:
    explicit Workers(asio::io_context& io);
    /// Stops every job, and waits for the threads.
    ~Workers();

    /// `work(budget)` runs on a worker, so it must own copies of what it reads. `done(result)`
    /// and the other callbacks run on the calling thread, perhaps before this returns.
    /// `is_complete(result)` says whether a try at once has left nothing for a worker to add.
    template <class Work, class IsComplete, class Done>
    void run(const JobOptions& options, Work work, IsComplete is_complete, Done done) {
        auto result = std::make_shared<std::optional<std::invoke_result_t<Work, const Budget&>>>();
        submit(
            options,
            [result, work = std::move(work), is_complete](const Budget& budget) {
                return std::invoke(is_complete, result->emplace(work(budget)));
            },
            [result, done = std::move(done)] { done(std::move(**result)); });
    }

    /// The same for work without a result. It returns whether it is complete.
    void submit(JobOptions options, std::function<bool(const Budget&)> work,
                std::function<void()> done);

private:
    struct Job;
    class Queue;

    asio::io_context& io_;
    std::thread::id main_thread_ = std::this_thread::get_id();
    std::array<std::unique_ptr<Queue>, 6> queues_;
};

/// Whether this position is small enough to try on the calling thread first.
bool is_quick_to_search(const Position& position);

}  // namespace pegd
