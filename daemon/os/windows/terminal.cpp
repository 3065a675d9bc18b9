#include "daemon/os/terminal.hpp"

#include <array>

#include "daemon/os/windows/win32.hpp"

namespace pegd::os {
namespace {

HANDLE handle_of(Stream stream) {
    constexpr std::array names{STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
    return ::GetStdHandle(names[static_cast<int>(stream)]);
}

}  // namespace

bool is_terminal(Stream stream) {
    return is_console(handle_of(stream));
}

std::optional<int> terminal_width(Stream stream) {
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    if (::GetConsoleScreenBufferInfo(handle_of(stream), &screen) == 0) return {};
    return screen.srWindow.Right - screen.srWindow.Left + 1;
}

}  // namespace pegd::os
