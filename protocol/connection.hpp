#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "protocol/inbox.hpp"
#include "protocol/outbox.hpp"
#include "protocol/router.hpp"

namespace pegd::rpc {

/// One client: bytes in, calls to the router, bytes out. It keeps LSP's life cycle, and binds
/// `shutdown`, `exit` and `$/cancelRequest`; the application binds `initialize`.
///
/// It does no I/O and has no thread. Its owner feeds it, calls `dispatch`, and reads more only
/// while it `wants_input`, which is what keeps every queue bounded.
class Connection {
public:
    Connection(Router& router, Transport& transport);
    ~Connection();
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    void receive(std::string_view bytes);
    void end_input();

    /// Runs waiting calls in order, until a queue is full or others deserve a turn.
    void dispatch();

    bool wants_input() const;

    /// Nothing more will be read: the input has ended or is unreadable, or `exit` has come.
    bool is_closing() const { return closing_; }
    /// Everything that was read has been answered, and the client has taken the answers.
    bool is_idle() const { return inbox_.empty() && open_calls_.empty() && backlog_bytes() == 0; }
    /// The client is behind, so work that nobody asked for should wait.
    bool is_congested() const;
    /// One way to be congested: the client has not read what it was sent.
    bool is_backed_up() const;

    int exit_status() const { return exit_status_; }
    /// What `fail` was told, such as why a header could not be read.
    const std::optional<std::string>& failure() const { return failure_; }
    std::optional<Framing> framing() const { return reader_.framing(); }

    /// `listener` hears of each frame that could not be parsed, in its turn among the calls.
    void on_unreadable(std::function<void(const Frame&)> listener) {
        on_unreadable_ = std::move(listener);
    }

    /// `must_hold` is asked about each response when it is ready. One that is held counts as sent,
    /// so it cannot be cancelled, but the client gets it only after `release_response`.
    void hold_responses(std::function<bool()> must_hold) { must_hold_ = std::move(must_hold); }
    /// Sends the response that has been held longest, as `amend` leaves it.
    void release_response(const std::function<void(std::string&)>& amend);

    /// Whether `dispatch` has more calls that it could run at once.
    bool has_calls_ready() const { return !inbox_.empty() && !is_congested(); }

    /// Stops reading, and makes the exit status say that something went wrong.
    void fail(std::string cause);

    /// Cancels the call that reports its progress to `token`.
    void cancel_progress(const Json& token);

    /// Answers every unfinished call as cancelled, and drops those that have not started.
    void cancel_all();

    /// Whether the client listens for calls from us. Until it does, they are dropped.
    bool is_initialized() const { return stage_ == Stage::initialized; }
    void notify(std::string_view method, const Json& params);
    /// For a notification that the client has asked for, which it gets even without `initialize`.
    void notify_subscriber(std::string_view method, const Json& params);
    void request(std::string_view method, const Json& params,
                 std::function<void(bool succeeded)> on_response = nullptr);
    Progress::Send progress_sender();

private:
    enum class Stage { fresh, initialized, shut_down };

    std::size_t backlog_bytes() const { return outbox_.backlog_bytes() + held_bytes_; }
    void take_frames();
    void handle_frame(const Frame& frame);
    void handle_batch(const Json& messages);
    void handle_message(const Json& message, Outbox::Slot slot);
    void handle_response(const Json& message);
    void check_admissible(const Call& call, Outbox::Slot slot) const;
    PendingReply open_call(const Call& call, Outbox::Slot slot);
    void cancel(const Id& id);

    Router& router_;
    Transport& transport_;
    FrameReader reader_;
    Inbox inbox_;
    Outbox outbox_;

    std::function<void(const Frame&)> on_unreadable_;
    std::function<bool()> must_hold_;
    std::deque<std::pair<Outbox::Slot, std::string>> held_;
    std::size_t held_bytes_ = 0;
    Stage stage_ = Stage::fresh;
    bool closing_ = false;
    int exit_status_ = 0;
    std::optional<std::string> failure_;

    /// By id, which is empty for a notification. A careless client may use an id twice.
    std::multimap<Id, std::weak_ptr<Reply>> open_calls_;
    std::map<std::uint64_t, std::function<void(bool)>> awaited_responses_;
    std::uint64_t next_request_ = 1;
};

}  // namespace pegd::rpc
