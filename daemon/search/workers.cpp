#include "daemon/search/workers.hpp"

#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>
#include <asio/post.hpp>
#include <cassert>
#include <list>
#include <system_error>
#include <vector>

#include "core/puzzles/grade.hpp"
#include "daemon/log.hpp"

namespace pegd {
namespace {

constexpr std::chrono::milliseconds at_once_limit{5};

}  // namespace

struct Workers::Job {
    JobOptions options;
    std::function<bool(const Budget&)> work;
    std::function<void()> done;

    /// Stopped by `options.stop`, or by the end of the session.
    std::stop_source stop;
    std::optional<std::stop_callback<std::function<void()>>> stop_link;
    std::exception_ptr failure;

    bool is_wanted() const { return !options.stop.stop_requested(); }

    void finish() const {
        try {
            if (failure) std::rethrow_exception(failure);
            done();
        } catch (const std::exception& error) {
            if (options.on_failure) return options.on_failure(std::current_exception());
            log::error(std::string("A search failed: ") + error.what());
        }
    }
};

/// Jobs wait here and not in the pool, so that a cancelled one can be dropped, and so that their
/// callbacks are destroyed on the thread that made them.
class Workers::Queue {
public:
    Queue(asio::io_context& io, std::size_t most_threads) : io_(io), most_threads_(most_threads) {}

    ~Queue() {
        for (Job& job : running_) job.stop.request_stop();
        keep_open_.reset();
    }

    void push(JobOptions options, std::function<bool(const Budget&)> work,
              std::function<void()> done) {
        if (++pushes_ % 256 == 0)
            waiting_.remove_if([](const Job& job) { return !job.is_wanted(); });
        Job& job = waiting_.emplace_back();
        job.options = std::move(options);
        job.work = std::move(work);
        job.done = std::move(done);
        start_waiting_jobs();
    }

private:
    using Jobs = std::list<Job>;

    void start_waiting_jobs() {
        while (!waiting_.empty() && running_.size() < most_threads_) {
            const auto job = waiting_.begin();
            if (!job->is_wanted()) {
                waiting_.erase(job);
                continue;
            }
            running_.splice(running_.end(), waiting_, job);
            job->stop_link.emplace(job->options.stop, [job] { job->stop.request_stop(); });
            if (threads_.size() < running_.size()) add_thread();
            if (threads_.empty()) {
                job->failure = std::make_exception_ptr(std::bad_alloc());
                hand_back(job);
            } else {
                asio::post(pool_, [this, job] { work_on(job); });
            }
        }
    }

    /// Asio's own pool hangs if the system gives it only some of its threads.
    void add_thread() {
        try {
            threads_.emplace_back([this] { pool_.run(); });
        } catch (const std::system_error& error) {
            log::warning(std::string("A worker could not start: ") + error.what());
        }
    }

    /// This runs on a worker.
    void work_on(Jobs::iterator job) {
        Budget budget = Budget::lasting(job->options.time_limit);
        budget.stop = job->stop.get_token();
        budget.is_urgent = job->options.lane == Lane::player || job->options.lane == Lane::aids;
        budget.progress = [this, job](double fraction) {
            asio::post(io_, [job, fraction] {
                if (job->is_wanted() && job->options.on_progress)
                    job->options.on_progress(fraction);
            });
        };
        try {
            job->work(budget);
        } catch (...) {
            job->failure = std::current_exception();
        }
        hand_back(job);
    }

    void hand_back(Jobs::iterator job) {
        asio::post(io_, [this, job] {
            if (job->is_wanted()) job->finish();
            running_.erase(job);
            start_waiting_jobs();
        });
    }

    asio::io_context& io_;
    std::size_t most_threads_;
    Jobs waiting_;
    Jobs running_;
    std::size_t pushes_ = 0;
    asio::io_context pool_;
    asio::executor_work_guard<asio::io_context::executor_type> keep_open_{pool_.get_executor()};
    /// Declared last, so that the threads are joined before the other members are destroyed.
    std::vector<std::jthread> threads_;
};

Workers::Workers(asio::io_context& io) : io_(io) {}

Workers::~Workers() = default;

void Workers::submit(JobOptions options, std::function<bool(const Budget&)> work,
                     std::function<void()> done) {
    assert(std::this_thread::get_id() == main_thread_);
    if (options.try_at_once) {
        Budget budget = Budget::lasting(std::min(at_once_limit, options.time_limit));
        budget.at_once = true;
        if (work(budget)) return done();
    }
    auto& queue = queues_.at(static_cast<std::size_t>(options.lane));
    if (!queue) queue = std::make_unique<Queue>(io_, options.lane == Lane::tables ? 1 : 2);
    queue->push(std::move(options), std::move(work), std::move(done));
}

bool is_quick_to_search(const Position& position) {
    return position.holes.size() <= max_small_holes && position.pegs.size() <= max_small_pegs;
}

}  // namespace pegd
