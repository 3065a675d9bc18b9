#pragma once

#include <list>

#include "core/words/catalogue.hpp"
#include "daemon/search/workers.hpp"
#include "protocol/reply.hpp"

namespace pegd {

/// A request that is waiting for a search.
struct SearchRequest {
    rpc::PendingReply reply;
    const Catalogue& words;
    /// Editors have no setting for it, so only a client that gave one is told to raise it.
    std::optional<std::chrono::milliseconds> time_limit;
    /// What the client calls that limit, for a sentence that says to raise it.
    std::string time_limit_name;
    /// Answers if the search fails. Without it, the failure is the request's error.
    std::function<void(const std::exception_ptr&)> on_failure;

    void fail(const std::exception_ptr& failure) const;

    /// For a callback that may come after the request's own method has returned: what it throws
    /// answers the request.
    template <class Callback>
    auto guarded(Callback callback) const {
        return [request = *this, callback = std::move(callback)](const auto& result) {
            try {
                callback(result);
            } catch (const std::exception&) {
                request.fail(std::current_exception());
            }
        };
    }
};

/// Runs searches for requests: each stops when its request is cancelled, and reports to its
/// request's progress token.
class Searches {
public:
    struct Job {
        Lane lane;
        /// Shown with its progress.
        Message title;
        bool try_at_once;
    };

    Searches(Workers& workers, Solver& solver) : workers_(workers), solver_(solver) {}

    /// As `Workers::run`, but `work` is given the solver and then the budget.
    template <class Work, class IsComplete, class Done>
    void run(const SearchRequest& request, const Job& job, Work work, IsComplete is_complete,
             Done done) {
        workers_.run(
            begin(request, job),
            [&solver = solver_, work = std::move(work)](const Budget& budget) {
                return work(solver, budget);
            },
            is_complete, std::move(done));
    }

    void cancel_all();

private:
    JobOptions begin(const SearchRequest& request, const Job& job);

    Workers& workers_;
    Solver& solver_;
    std::list<std::weak_ptr<rpc::Reply>> waiting_;
};

}  // namespace pegd
