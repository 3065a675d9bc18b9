#pragma once

#include <functional>

#include "core/coach/review.hpp"
#include "daemon/session.hpp"
#include "daemon/wire/params.hpp"

// For the methods that answer when a search is done.

namespace pegd {

struct Errand {
    Lane lane;
    /// Shown with its progress.
    Message title;
    bool try_at_once;
};

/// The options for a search that answers a request: it stops when the request is cancelled,
/// reports to the request's progress token, and turns a failure into the request's error.
JobOptions answering(Session& session, const wire::SearchParams& params,
                     const rpc::PendingReply& reply, const Errand& errand);

void start_review(Session& session, const OpenGame& open, const wire::SearchParams& params,
                  const rpc::PendingReply& reply, std::function<void(const Review&)> done);

}  // namespace pegd
