// Windows cannot wait on the pipes that editors hand over, nor on a console or a file. So each
// stream has a thread that blocks on it.

#include "daemon/os/stdio.hpp"

#include <array>
#include <csignal>

#include "daemon/os/windows/blocking_calls.hpp"
#include "daemon/os/windows/win32.hpp"

namespace pegd::os {
namespace {

using namespace std::chrono_literals;

/// Reads a line from the console. `ReadFile` would lose characters that its code page lacks.
std::string read_console(HANDLE console) {
    constexpr wchar_t control_d = 4;
    constexpr wchar_t control_z = 26;
    CONSOLE_READCONSOLE_CONTROL control{.nLength = sizeof control,
                                        .dwCtrlWakeupMask = 1 << control_d | 1 << control_z};
    std::wstring line;
    do {
        std::array<wchar_t, 4096> typed{};
        DWORD size = 0;
        if (::ReadConsoleW(console, typed.data(), typed.size(), &size, &control) == 0 || size == 0)
            return {};
        line.append(typed.data(), size);
    } while (IS_HIGH_SURROGATE(line.back()));
    return utf8_of(line.substr(0, line.find_first_of({control_d, control_z})));
}

std::string read_some_bytes(HANDLE input) {
    if (is_console(input)) return read_console(input);
    std::array<char, 65536> bytes;
    DWORD size = 0;
    // A failure also means the end of input, since that is how Windows reports a closed pipe.
    ::ReadFile(input, bytes.data(), bytes.size(), &size, nullptr);
    return {bytes.data(), size};
}

std::error_code write_all(HANDLE output, std::string_view bytes) {
    for (DWORD size = 0; !bytes.empty(); bytes.remove_prefix(size)) {
        if (::WriteFile(output, bytes.data(), bytes.size(), &size, nullptr) != 0) continue;
        const DWORD cause = ::GetLastError();
        const bool reader_has_left = cause == ERROR_BROKEN_PIPE || cause == ERROR_NO_DATA ||
                                     cause == ERROR_PIPE_NOT_CONNECTED;
        return reader_has_left ? make_error_code(std::errc::broken_pipe) : last_error();
    }
    return {};
}

/// Only this call can see the hang-up of a pipe that we write to, or that still holds bytes.
bool is_closing_pipe(HANDLE stream) {
    constexpr ULONG closing = 4;  // FILE_PIPE_CLOSING_STATE
    IO_STATUS_BLOCK status{};
    FILE_PIPE_LOCAL_INFORMATION pipe{};
    return ::NtQueryInformationFile(stream, &status, &pipe, sizeof pipe,
                                    FilePipeLocalInformation) == 0 &&
           pipe.NamedPipeState == closing;
}

}  // namespace

std::vector<int> stop_signals() {
    return {SIGINT, SIGTERM, SIGBREAK};
}

void require_standard_streams() {
    const auto is_closed = [](DWORD name) {
        return ::GetFileType(::GetStdHandle(name)) == FILE_TYPE_UNKNOWN;
    };
    if (is_closed(STD_INPUT_HANDLE)) throw std::runtime_error("stdin is closed");
    if (is_closed(STD_OUTPUT_HANDLE)) throw std::runtime_error("stdout is closed");
}

struct Stdio::Streams {
    BlockingCalls reader;
    BlockingCalls writer;
    HANDLE input = ::GetStdHandle(STD_INPUT_HANDLE);
    HANDLE output = ::GetStdHandle(STD_OUTPUT_HANDLE);
};

Stdio::Stdio(asio::io_context& io) : streams_(new Streams{BlockingCalls(io), BlockingCalls(io)}) {}

Stdio::~Stdio() {
    // Allow time for a last write to finish, unless nobody is reading.
    streams_->writer.is_idle_within(100ms);
}

void Stdio::read_some(ReadHandler handler) {
    streams_->reader.start([input = streams_->input, handler = std::move(handler)] {
        return [handler, bytes = read_some_bytes(input)] { handler(bytes); };
    });
}

void Stdio::write(std::string bytes, WriteHandler handler) {
    streams_->writer.start(
        [output = streams_->output, bytes = std::move(bytes), handler = std::move(handler)] {
            return [handler, error = write_all(output, bytes)] { handler(error); };
        });
}

// Asking would queue behind a blocked call on the same handle, which will see a hang-up itself.

bool Stdio::input_has_hung_up() const {
    return streams_->reader.is_idle_within(0ms) && is_closing_pipe(streams_->input);
}

bool Stdio::output_has_hung_up() const {
    return streams_->writer.is_idle_within(0ms) && is_closing_pipe(streams_->output);
}

}  // namespace pegd::os
