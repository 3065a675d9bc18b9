#pragma once

#include <functional>
#include <string_view>

#include "protocol/json.hpp"

namespace pegd::cli {

/// Sends the commands' requests to a daemon. So a command can do only what any script can.
class Requester {
public:
    using Ticket = int;

    virtual ~Requester() = default;

    /// Several requests may be under way at once.
    virtual Ticket send(std::string_view method, rpc::Json params) = 0;

    /// The result. Throws `rpc::Error` if the request failed.
    virtual rpc::Json wait(Ticket ticket) = 0;

    /// Gets the value of each `$/progress`.
    std::function<void(const rpc::Json&)> on_progress;
};

}  // namespace pegd::cli
