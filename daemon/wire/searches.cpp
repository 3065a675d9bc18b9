#include "daemon/wire/searches.hpp"

#include "daemon/wire/errors.hpp"

namespace pegd {

void SearchRequest::fail(const std::exception_ptr& failure) const {
    on_failure ? on_failure(failure) : reply->fail(wire::error_for(failure, words));
}

JobOptions Searches::begin(const SearchRequest& request, const Job& job) {
    // Searches end roughly in order, so this keeps the list about as long as the queues.
    while (!waiting_.empty() && waiting_.front().expired()) waiting_.pop_front();
    if (!waiting_.empty() && waiting_.back().expired()) waiting_.pop_back();
    const rpc::PendingReply& reply = request.reply;
    waiting_.push_back(reply);

    reply->begin_progress(request.words.say(job.title));
    return {.lane = job.lane,
            .time_limit = request.time_limit.value_or(default_time_limit),
            .stop = reply->stop_token(),
            .try_at_once = job.try_at_once,
            .on_progress = [reply](double fraction) { reply->report_progress(fraction); },
            .on_failure = [request](const std::exception_ptr& failure) { request.fail(failure); }};
}

void Searches::cancel_all() {
    for (const auto& each : std::exchange(waiting_, {})) {
        if (const rpc::PendingReply reply = each.lock()) reply->cancel();
    }
}

}  // namespace pegd
