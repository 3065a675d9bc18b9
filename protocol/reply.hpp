#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "protocol/message.hpp"
#include "protocol/progress.hpp"

namespace pegd::rpc {

/// The answer that one call is owed. Exactly one is sent: the first wins, so a result that comes
/// after a cancellation is dropped, and a reply that is dropped unanswered sends an error.
///
/// Use it on the connection's thread only. Workers get its `stop_token()`.
class Reply {
public:
    /// Gets the response's text, or nothing for a notification.
    using Deliver = std::function<void(std::optional<std::string> response)>;

    Reply(std::optional<Id> id, Deliver deliver);
    ~Reply();
    Reply(const Reply&) = delete;
    Reply& operator=(const Reply&) = delete;

    void succeed(const Json& result);
    void fail(const Error& error);

    /// Answers at once, and tells whoever is working on it to stop.
    void cancel();

    bool is_sent() const { return !deliver_; }
    bool has_succeeded() const { return succeeded_; }
    std::stop_token stop_token() const { return stop_.get_token(); }

    /// Called by the connection when the request has a `workDoneToken`.
    void allow_progress(Progress::Send send_params, const Json& token);

    /// Null if the request has none, or has been answered.
    const Json* progress_token() const { return progress_token_.get(); }

    /// Both do nothing unless the client asked for progress. Answering ends it.
    void begin_progress(std::string_view title);
    void report_progress(double fraction);

private:
    void send(std::optional<std::string> response);

    std::optional<Id> id_;
    Deliver deliver_;
    bool succeeded_ = false;
    std::stop_source stop_;
    Progress::Send send_progress_;
    std::unique_ptr<const Json> progress_token_;
    std::unique_ptr<Progress> progress_;
};

/// A method that answers later keeps this until it does.
using PendingReply = std::shared_ptr<Reply>;

}  // namespace pegd::rpc
