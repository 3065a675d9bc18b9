#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/solver/engine.hpp"
#include "daemon/client.hpp"
#include "daemon/search/scoped_stop.hpp"
#include "daemon/search/workers.hpp"

namespace pegd {

/// Prepares, unasked, the table that will make a large board's hints instant, and lets go of
/// the tables that no longer serve.
class TablePrefetch {
public:
    TablePrefetch(const Client& client, Workers& workers, Engine& engine)
        : client_(client), workers_(workers), engine_(engine) {}

    /// For a game that has become the current one. Stops work on any other table.
    void start(const std::string& game, const Position& position);
    void stop();

    /// A table's build ends with its game.
    void forget(const std::string& game);

    /// Call it now and then. `in_play` is the current game's position, if there is one.
    void rest(const Position* in_play);

    /// The player has cancelled the progress with this token.
    void cancel(std::string_view token);

private:
    void show_progress();

    const Client& client_;
    Workers& workers_;
    Engine& engine_;

    ScopedStop job_;
    int started_ = 0;
    /// The game that the last table was prepared for, and its board and goal.
    std::string game_;
    Position board_;
    /// Empty unless a table is on its way.
    std::string token_;
    std::unique_ptr<rpc::Progress> progress_;
};

}  // namespace pegd
