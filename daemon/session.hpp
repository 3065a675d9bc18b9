#pragma once

#include "core/solver/engine.hpp"
#include "daemon/client.hpp"
#include "daemon/games/games.hpp"
#include "daemon/lsp/server.hpp"
#include "daemon/os/pages.hpp"
#include "daemon/search/lookahead.hpp"
#include "daemon/search/workers.hpp"
#include "daemon/settings.hpp"
#include "daemon/storage/table_cache.hpp"
#include "protocol/connection.hpp"

namespace pegd {

/// Everything that serves one client, wired together. It belongs to the thread that runs `io`;
/// only `engine` is shared with the workers.
struct Session {
    Session(const Settings& settings, asio::io_context& io, rpc::Transport& transport);
    ~Session();
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    /// Call it whenever a game's pane would look different.
    void changed(OpenGame& open);

    /// For what the player should hear of, though no request failed.
    void warn(const Message& message);

    Client client;
    rpc::Router router;
    rpc::Connection connection;

    os::SystemPages pages;
    TableCache table_cache;
    Engine engine;
    Workers workers;

    Games games;
    Lookahead lookahead;
    lsp::Server language_server;
};

}  // namespace pegd
