#pragma once

#include <set>

#include "daemon/cli/settings.hpp"
#include "daemon/lsp/server.hpp"
#include "daemon/methods/methods.hpp"
#include "daemon/os/pages.hpp"
#include "daemon/search/table_cache.hpp"

namespace pegd {

/// Builds the parts that serve one client, hands each what it uses, and binds the methods. It
/// belongs to the thread that runs `io`; only the engine is shared with the workers.
class Session {
public:
    Session(const Settings& settings, asio::io_context& io, rpc::Transport& transport);
    ~Session();
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    /// Does all that has become possible. Call it whenever the transport is woken.
    /// `send_output` is called before saving begins, so that a drawing does not wait for that.
    void dispatch(const std::function<void()>& send_output = nullptr);

    /// Call it ten times a second, and then `dispatch`. It takes up other daemons' changes, tries
    /// again to save what is unsaved, and lets go of tables that are idle.
    void tick();
    /// The last try at saving, before the daemon ends.
    void finish();

    rpc::Connection& connection() { return connection_; }
    const rpc::Router& router() const { return router_; }
    const Client& client() const { return client_; }

private:
    GameEvents game_events(bool prefetches_tables);
    MayWait may_wait() const;
    void release_replies();
    void announce(const OpenGame& open);
    void tell_change(const OpenGame& open);
    void announce_what_waited();
    void bind_methods();

    // Each part is built from those above it.
    rpc::Transport& transport_;
    rpc::Router router_;
    rpc::Connection connection_;
    Client client_;

    os::SystemPages memory_pages_;
    TableCache table_cache_;
    Engine engine_;
    Workers workers_;
    Searches searches_;
    TablePrefetch tables_;

    GameStore store_;
    Wins wins_;
    Games games_;
    GradedLibrary library_;
    Sources sources_;

    Views views_;
    Coach coach_;
    Pages pages_;
    Screen screen_;
    actions::Runner runner_;
    GameApi api_;
    SourceApi source_api_;
    lsp::Server language_server_;

    /// Games whose `game/didChange` is still to be sent.
    std::set<std::string> untold_;
    bool has_opened_store_ = false;
    bool is_finished_ = false;
};

}  // namespace pegd
