#include "protocol/reply.hpp"

#include <nlohmann/json.hpp>
#include <utility>

namespace pegd::rpc {

Reply::Reply(std::optional<Id> id, Deliver deliver)
    : id_(std::move(id)), deliver_(std::move(deliver)) {}

Reply::~Reply() {
    if (!is_sent()) fail(Error(code::internal_error, "The request was dropped unanswered."));
}

void Reply::succeed(const Json& result) {
    if (is_sent()) return;
    succeeded_ = true;
    send(id_ ? std::optional(result_message(*id_, result)) : std::nullopt);
}

void Reply::fail(const Error& error) {
    send(id_ ? std::optional(error_message(*id_, error)) : std::nullopt);
}

void Reply::cancel() {
    stop_.request_stop();
    fail(Error::cancelled());
}

void Reply::send(std::optional<std::string> response) {
    if (is_sent()) return;
    // LSP allows the token to be used only until the response.
    progress_.reset();
    progress_token_.reset();
    std::exchange(deliver_, nullptr)(std::move(response));
}

void Reply::allow_progress(Progress::Send send_params, const Json& token) {
    send_progress_ = std::move(send_params);
    progress_token_ = std::make_unique<Json>(token);
}

void Reply::begin_progress(std::string_view title) {
    if (!progress_token_ || progress_) return;
    progress_ = std::make_unique<Progress>(send_progress_, *progress_token_, title);
}

void Reply::report_progress(double fraction) {
    if (progress_) progress_->report(fraction);
}

}  // namespace pegd::rpc
