#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/solver/engine.hpp"
#include "daemon/search/scoped_stop.hpp"
#include "daemon/search/workers.hpp"
#include "daemon/wire/client.hpp"

namespace pegd {

/// Prepares, unasked, the table that will make a large board's hints instant.
class TablePrefetch {
public:
    TablePrefetch(const Client& client, Workers& workers, Engine& engine)
        : client_(client), workers_(workers), engine_(engine) {}

    /// Stops work on any other table.
    void start(const Position& position);
    void stop();

    /// The player has cancelled the progress with this token.
    void cancel(std::string_view token);

private:
    void show_progress();

    const Client& client_;
    Workers& workers_;
    Engine& engine_;

    ScopedStop job_;
    int started_ = 0;
    /// Empty unless a table is on its way.
    std::string token_;
    std::unique_ptr<rpc::Progress> progress_;
};

}  // namespace pegd
