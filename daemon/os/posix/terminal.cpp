#include "daemon/os/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

namespace pegd::os {

bool is_terminal(Stream stream) {
    return ::isatty(static_cast<int>(stream)) == 1;
}

std::optional<int> terminal_width(Stream stream) {
    winsize size{};
    if (::ioctl(static_cast<int>(stream), TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return {};
    return size.ws_col;
}

}  // namespace pegd::os
