#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "daemon/settings.hpp"
#include "protocol/json.hpp"

namespace pegd {

/// A client with the daemon inside it. It speaks the lines framing like any script, so a command
/// can do nothing that a script cannot.
class LocalClient {
public:
    using Ticket = int;
    using OnProgress = std::function<void(const rpc::Json& value)>;

    LocalClient(const Settings& settings, const std::string& locale, OnProgress on_progress);
    ~LocalClient();

    /// Several requests may be under way at once.
    Ticket send(std::string_view method, rpc::Json params);

    /// The result. Throws `rpc::Error` if the request failed.
    rpc::Json wait(Ticket ticket);

    rpc::Json call(std::string_view method, rpc::Json params);

private:
    class Loop;
    std::unique_ptr<Loop> loop_;
    Ticket next_ticket_ = 0;
};

}  // namespace pegd
