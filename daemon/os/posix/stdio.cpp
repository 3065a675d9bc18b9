// The descriptors stay blocking, because that flag is shared with the shell and with any other
// writer. So Asio only waits, and each read or write is one that `poll` has said will not block.

#include "daemon/os/stdio.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <asio/io_context.hpp>
#include <asio/posix/stream_descriptor.hpp>
#include <asio/post.hpp>
#include <climits>
#include <csignal>
#include <utility>

#include "daemon/os/posix/extensions.hpp"

namespace pegd::os {
namespace {

using Descriptor = asio::posix::stream_descriptor;

/// Those of `events` that hold now, and any hang-up or error.
short events_of(int descriptor, short events) {
    pollfd status{descriptor, events, 0};
    return ::poll(&status, 1, 0) > 0 ? status.revents : 0;
}

Descriptor watcher_of(asio::io_context& io, int descriptor) {
    const int flags = ::fcntl(descriptor, F_GETFL);
    Descriptor watcher(io, ::fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
    // Asio sets the flag before its first wait, unless it believes that this has been done.
    asio::error_code ignored;
    watcher.native_non_blocking(true, ignored);
    ::fcntl(descriptor, F_SETFL, flags);
    return watcher;
}

bool should_retry() {
    return errno == EINTR || errno == EAGAIN;
}

}  // namespace

std::vector<int> stop_signals() {
    std::vector<int> signals;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction action {};
        const bool is_ignored =
            ::sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_IGN;
        if (!is_ignored) signals.push_back(signal);
    }
    return signals;
}

void require_standard_streams() {
    if (::fcntl(STDIN_FILENO, F_GETFL) < 0) throw std::runtime_error("stdin is closed");
    if (::fcntl(STDOUT_FILENO, F_GETFL) < 0) throw std::runtime_error("stdout is closed");
}

struct Stdio::Streams {
    void read_when_ready() {
        // A file is always ready, and cannot be waited for.
        if (events_of(STDIN_FILENO, POLLIN) != 0) return asio::post(io, [this] { read_now(); });
        input.async_wait(Descriptor::wait_read, [this](asio::error_code) { read_now(); });
    }

    void read_now() {
        if (events_of(STDIN_FILENO, POLLIN) == 0) return read_when_ready();
        const ssize_t size = ::read(STDIN_FILENO, received.data(), received.size());
        if (size < 0 && should_retry()) return read_when_ready();
        const auto length = static_cast<std::size_t>(std::max<ssize_t>(size, 0));
        std::exchange(on_read, {})({received.data(), length});
    }

    void write_rest() {
        std::error_code error;
        while (written < sending.size() && !error) {
            if (events_of(STDOUT_FILENO, POLLOUT) == 0) {
                return output.async_wait(Descriptor::wait_write,
                                         [this](asio::error_code) { write_rest(); });
            }
            const std::size_t piece = std::min<std::size_t>(sending.size() - written, PIPE_BUF);
            const ssize_t size = ::write(STDOUT_FILENO, &sending[written], piece);
            if (size >= 0) {
                written += size;
            } else if (!should_retry()) {
                error.assign(errno == ECONNRESET ? EPIPE : errno, std::generic_category());
            }
        }
        asio::post(io, [this, error] { std::exchange(on_written, {})(error); });
    }

    asio::io_context& io;
    Descriptor input = watcher_of(io, STDIN_FILENO);
    Descriptor output = watcher_of(io, STDOUT_FILENO);
    std::array<char, 65536> received{};
    ReadHandler on_read;
    std::string sending;
    std::size_t written = 0;
    WriteHandler on_written;
};

Stdio::Stdio(asio::io_context& io) : streams_(new Streams{io}) {}

Stdio::~Stdio() = default;

void Stdio::read_some(ReadHandler handler) {
    streams_->on_read = std::move(handler);
    streams_->read_when_ready();
}

void Stdio::write(std::string bytes, WriteHandler handler) {
    streams_->sending = std::move(bytes);
    streams_->written = 0;
    streams_->on_written = std::move(handler);
    streams_->write_rest();
}

// macOS reports a hang-up only along with an event that was asked for.

bool Stdio::input_has_hung_up() const {
    const short events = events_of(STDIN_FILENO, POLLIN | writer_has_finished);
    return (events & (writer_has_finished | POLLERR)) != 0;
}

bool Stdio::output_has_hung_up() const {
    return (events_of(STDOUT_FILENO, POLLOUT) & (POLLHUP | POLLERR)) != 0;
}

}  // namespace pegd::os
