#pragma once

#include <array>
#include <asio/io_context.hpp>
#include <asio/posix/stream_descriptor.hpp>
#include <csignal>

namespace pegd::os {

/// The signals that ask a program to end.
inline constexpr std::array stop_signals{SIGINT, SIGTERM, SIGHUP};

/// Throws if stdin or stdout is closed. Call it before anything is opened, which would take its
/// place.
void require_standard_streams();

/// Standard input or output as an Asio stream, whether it is a pipe, a socket, a terminal or a
/// file. Asio makes it non-blocking; whoever shares it gets it back as it was.
class StandardStream {
public:
    static StandardStream input(asio::io_context& io);
    static StandardStream output(asio::io_context& io);

    ~StandardStream();
    StandardStream(const StandardStream&) = delete;
    StandardStream& operator=(const StandardStream&) = delete;

    asio::posix::stream_descriptor& stream() { return stream_; }

    /// Whether the other end has closed. It can tell without reading or writing, so it works
    /// while our queues are full.
    bool has_hung_up() const;

private:
    StandardStream(asio::io_context& io, int descriptor);

    int descriptor_;
    int original_flags_;
    asio::posix::stream_descriptor stream_;
};

}  // namespace pegd::os
