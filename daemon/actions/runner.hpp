#pragma once

#include <deque>

#include "daemon/actions/table.hpp"
#include "daemon/wire/params.hpp"

namespace pegd::actions {

struct RunParams : wire::SearchParams {
    explicit RunParams(const rpc::Field& params);

    const Action* action;
    std::optional<std::string> argument;
    /// As it was written: one that no board has is the player's mistake, not the plugin's.
    std::optional<std::string> hole;
    std::optional<Point> at;
    std::optional<Selection> selection;
    int count;
    std::optional<std::int64_t> revision;
    std::filesystem::path folder;
};

const Action& read_action(const rpc::Field& id);

/// Runs actions in the order in which they come, and has the pane drawn before each is answered.
class Runner {
public:
    Runner(const Client& client, Services services)
        : client_(client), services_(std::move(services)) {}

    void run(const RunParams& params, const rpc::PendingReply& reply);

    /// Call it whenever the event loop has done something. It runs the actions that no longer have
    /// to wait, and brings the view up to date.
    void settle();

    /// The game on show, or else the last played, or else the first puzzle.
    OpenGame& ensure_game() const;

private:
    bool is_held_up() const { return holder_ && !holder_->is_sent(); }
    void perform(const RunParams& params, const rpc::PendingReply& reply);
    Outcome attempt(const RunParams& params, ActionContext& context) const;
    void draw() const;

    const Client& client_;
    Services services_;
    /// The reply of the last action that `holds_others`.
    rpc::PendingReply holder_;
    std::deque<std::pair<RunParams, rpc::PendingReply>> waiting_;
};

}  // namespace pegd::actions
