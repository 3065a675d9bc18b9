#include "protocol/connection.hpp"

#include <chrono>
#include <nlohmann/json.hpp>
#include <utility>

#include "protocol/limits.hpp"

namespace pegd::rpc {
namespace {

/// After this long, `dispatch` lets replies be written and workers be heard.
constexpr std::chrono::milliseconds turn_length{4};

/// A client that never answers must not make us remember without end.
constexpr std::size_t most_awaited_responses = 64;

}  // namespace

Connection::Connection(Router& router, Transport& transport)
    : router_(router), transport_(transport), outbox_(transport) {
    router.on("initialized", [](const NoParams&) {});
    router.on("shutdown", [this](const NoParams&) { stage_ = Stage::shut_down; });
    router.on("exit", [this](const NoParams&) {
        exit_status_ = stage_ == Stage::shut_down ? 0 : 1;
        closing_ = true;
        failure_.reset();
        inbox_ = {};
    });
    router.on("$/cancelRequest",
              [this](const Field& params) { cancel(to_text(params["id"].json())); });
}

Connection::~Connection() {
    cancel_all();
}

void Connection::receive(std::string_view bytes) {
    if (closing_) return;
    reader_.feed(bytes);
    take_frames();
}

void Connection::end_input() {
    if (closing_) return;
    reader_.finish();
    take_frames();
    closing_ = true;
}

void Connection::take_frames() {
    try {
        while (auto frame = reader_.next()) {
            outbox_.use_framing(*reader_.framing());
            for (const Id& id : inbox_.push(std::move(*frame))) cancel(id);
        }
    } catch (const FramingError& error) {
        fail(error.what());
    }
}

void Connection::fail(std::string cause) {
    failure_ = std::move(cause);
    exit_status_ = 1;
    closing_ = true;
}

bool Connection::is_congested() const {
    return open_calls_.size() >= limits::open_calls || is_backed_up();
}

bool Connection::is_backed_up() const {
    return backlog_bytes() >= limits::unsent_bytes;
}

bool Connection::wants_input() const {
    if (closing_) return false;
    // While stuck, read some way ahead: the cancellation that frees us may be there.
    return inbox_.empty() || (is_congested() && inbox_.bytes() < limits::read_ahead_bytes);
}

void Connection::dispatch() {
    const auto turn_end = std::chrono::steady_clock::now() + turn_length;
    while (!inbox_.empty() && !is_congested()) {
        if (std::chrono::steady_clock::now() > turn_end) return transport_.wake();
        handle_frame(inbox_.pop());
    }
}

void Connection::handle_frame(const Frame& frame) {
    try {
        const Json message = parse(frame);
        if (message.is_array()) return handle_batch(message);
        handle_message(message, outbox_.expect_one());
    } catch (const Error& error) {
        outbox_.fill(outbox_.expect_one(), error_message(null_id, error));
        if (on_unreadable_) on_unreadable_(frame);
    }
}

void Connection::handle_batch(const Json& messages) {
    if (messages.empty()) throw Error(code::invalid_request, "A batch must not be empty.");
    if (messages.size() > limits::batch_calls) {
        throw Error::past_limit("A batch can hold", limits::batch_calls, "requests");
    }
    Outbox::Slot slot = outbox_.expect_batch(messages.size());
    for (const Json& message : messages) {
        handle_message(message, slot);
        ++slot.call;
    }
}

void Connection::handle_message(const Json& message, Outbox::Slot slot) {
    if (is_response(message)) {
        outbox_.fill(slot, std::nullopt);
        return handle_response(message);
    }
    PendingReply reply;
    try {
        const Call call = read_call(message);
        reply = open_call(call, slot);
        check_admissible(call, slot);
        router_.call(call, reply);
        if (call.method == "initialize" && reply->has_succeeded()) stage_ = Stage::initialized;
        // A change has taken effect by now. Only work that is still to come can be called off.
        if (call.id && inbox_.is_cancelled(*call.id)) reply->cancel();
    } catch (const Error& error) {
        if (reply) return reply->fail(error);
        outbox_.fill(slot, error_message(id_of(message), error));
    }
}

void Connection::check_admissible(const Call& call, Outbox::Slot slot) const {
    if (call.method == "exit") return;
    if (stage_ == Stage::shut_down) {
        throw Error(code::invalid_request, "The daemon has been shut down. Only exit may follow.");
    }
    if (call.method == "initialize") {
        if (is_initialized()) throw Error(code::invalid_request, "initialize can be sent once.");
    } else if (stage_ == Stage::fresh && framing() == Framing::headers) {
        throw Error(code::not_initialized, "Send initialize first.");
    }
    if (outbox_.answer_bytes(slot) > limits::batch_reply_bytes) {
        throw Error::past_limit("The replies to a batch can be", limits::batch_reply_bytes,
                                "bytes");
    }
}

PendingReply Connection::open_call(const Call& call, Outbox::Slot slot) {
    const auto entry = open_calls_.emplace(call.id.value_or(""), std::weak_ptr<Reply>());
    auto reply = std::make_shared<Reply>(call.id, [this, entry, slot](auto response) {
        open_calls_.erase(entry);
        if (response && must_hold_ && must_hold_()) {
            held_bytes_ += response->size();
            held_.emplace_back(slot, std::move(*response));
        } else {
            outbox_.fill(slot, std::move(response));
        }
        transport_.wake();
    });
    entry->second = reply;

    const auto token = call.params.find("workDoneToken");
    if (token != call.params.end() && (token->is_string() || token->is_number_integer())) {
        reply->allow_progress(progress_sender(), *token);
    }
    return reply;
}

void Connection::release_response(const std::function<void(std::string&)>& amend) {
    auto [slot, response] = std::move(held_.front());
    held_.pop_front();
    held_bytes_ -= response.size();
    amend(response);
    outbox_.fill(slot, std::move(response));
    transport_.wake();
}

void Connection::cancel(const Id& id) {
    for (auto call = open_calls_.find(id); call != open_calls_.end(); call = open_calls_.find(id)) {
        call->second.lock()->cancel();
    }
}

void Connection::cancel_progress(const Json& token) {
    for (const auto& call : open_calls_) {
        const PendingReply reply = call.second.lock();
        if (reply->progress_token() != nullptr && *reply->progress_token() == token)
            return reply->cancel();
    }
}

void Connection::cancel_all() {
    inbox_ = {};
    while (!open_calls_.empty()) open_calls_.begin()->second.lock()->cancel();
}

void Connection::notify(std::string_view method, const Json& params) {
    if (is_initialized()) notify_subscriber(method, params);
}

void Connection::notify_subscriber(std::string_view method, const Json& params) {
    if (stage_ != Stage::shut_down) outbox_.send_now(call_message({std::nullopt, method, params}));
}

Progress::Send Connection::progress_sender() {
    return [this](const Json& params) { notify("$/progress", params); };
}

void Connection::request(std::string_view method, const Json& params,
                         std::function<void(bool)> on_response) {
    if (!is_initialized()) return;
    const std::uint64_t id = next_request_++;
    if (on_response) awaited_responses_.emplace(id, std::move(on_response));
    if (awaited_responses_.size() > most_awaited_responses) {
        awaited_responses_.erase(awaited_responses_.begin());
    }
    outbox_.send_now(call_message({std::to_string(id), method, params}));
}

void Connection::handle_response(const Json& message) {
    const auto id = message.find("id");
    if (id == message.end() || !id->is_number_unsigned()) return;
    if (auto awaited = awaited_responses_.extract(id->get<std::uint64_t>())) {
        awaited.mapped()(!message.contains("error"));
    }
}

}  // namespace pegd::rpc
