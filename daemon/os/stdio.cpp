#include "daemon/os/stdio.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace pegd::os {
namespace {

/// A terminal is opened afresh, because the shell shares the old descriptor's flags, and would be
/// left non-blocking if we were killed or suspended.
int own_descriptor(int descriptor) {
    const int access = descriptor == STDIN_FILENO ? O_RDONLY : O_WRONLY;
    if (const char* const terminal = ::ttyname(descriptor)) {
        const int reopened = ::open(terminal, access | O_NOCTTY | O_CLOEXEC);
        if (reopened >= 0) return reopened;
    }
    return ::fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
}

}  // namespace

void require_standard_streams() {
    if (::fcntl(STDIN_FILENO, F_GETFL) < 0) throw std::runtime_error("stdin is closed");
    if (::fcntl(STDOUT_FILENO, F_GETFL) < 0) throw std::runtime_error("stdout is closed");
}

StandardStream StandardStream::input(asio::io_context& io) {
    return {io, STDIN_FILENO};
}

StandardStream StandardStream::output(asio::io_context& io) {
    return {io, STDOUT_FILENO};
}

StandardStream::StandardStream(asio::io_context& io, int descriptor)
    : descriptor_(descriptor),
      original_flags_(::fcntl(descriptor, F_GETFL)),
      stream_(io, own_descriptor(descriptor)) {}

StandardStream::~StandardStream() {
    ::fcntl(descriptor_, F_SETFL, original_flags_);
}

bool StandardStream::has_hung_up() const {
    pollfd status{descriptor_, 0, 0};
#ifdef POLLRDHUP
    if (descriptor_ == STDIN_FILENO) status.events = POLLRDHUP;
#endif
    return ::poll(&status, 1, 0) > 0;
}

}  // namespace pegd::os
