#pragma once

#include <cstddef>
#include <string_view>

namespace pegd::rpc {

/// Where a connection's bytes go. Every call comes on the connection's thread, and none may
/// block or call back into the connection.
class Transport {
public:
    virtual ~Transport() = default;

    virtual void send(std::string_view bytes) = 0;

    /// How much of what was sent the client has yet to take.
    virtual std::size_t unsent_bytes() const = 0;

    /// Asks for a call of `Connection::dispatch` soon. The transport also makes one whenever
    /// `unsent_bytes` has fallen.
    virtual void wake() = 0;
};

}  // namespace pegd::rpc
