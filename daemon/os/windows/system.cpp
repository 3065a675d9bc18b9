// pegd.manifest makes UTF-8 the process's code page, so arguments, the environment and the names
// of files are UTF-8 here as they are elsewhere.

#include "daemon/os/system.hpp"

#include <fcntl.h>
#include <io.h>

#include <array>
#include <cstdio>

#include "daemon/os/paths.hpp"
#include "daemon/os/windows/win32.hpp"
// It needs windows.h, which win32.hpp includes.
#include <shellapi.h>

namespace pegd::os {
namespace {

namespace fs = std::filesystem;

/// Sets the console to UTF-8 and colours, and restores it afterwards, since the shell shares it.
class ConsoleSetup {
public:
    ConsoleSetup() {
        ::SetConsoleOutputCP(CP_UTF8);
        if (::GetConsoleMode(screen_, &mode_) != 0) {
            ::SetConsoleMode(screen_, mode_ | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        }
    }
    ~ConsoleSetup() {
        std::fflush(nullptr);
        ::SetConsoleMode(screen_, mode_);
        ::SetConsoleOutputCP(code_page_);
    }
    ConsoleSetup(const ConsoleSetup&) = delete;
    ConsoleSetup& operator=(const ConsoleSetup&) = delete;

    static HANDLE screen() {
        HANDLE output = ::GetStdHandle(STD_OUTPUT_HANDLE);
        return is_console(output) ? output : ::GetStdHandle(STD_ERROR_HANDLE);
    }

private:
    HANDLE screen_ = screen();
    UINT code_page_ = ::GetConsoleOutputCP();
    DWORD mode_ = 0;
};

fs::path local_data_dir(const char* name) {
    const fs::path base = path_of(environment("LOCALAPPDATA"));
    return base.empty() ? base : base / "pegd" / name;
}

}  // namespace

void prepare_process() {
    for (std::FILE* const stream : {stdin, stdout, stderr})
        ::_setmode(::_fileno(stream), _O_BINARY);
    // A daemon on pipes leaves alone the console of the editor that started it.
    if (is_console(ConsoleSetup::screen())) static const ConsoleSetup console;
}

std::string system_locale() {
    std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
    ::LCIDToLocaleName(::GetUserDefaultUILanguage(), name.data(), name.size(), 0);
    return utf8_of(name.data());
}

fs::path home_dir() {
    return path_of(environment("USERPROFILE"));
}

fs::path default_state_dir() {
    return local_data_dir("state");
}

fs::path default_cache_dir() {
    return local_data_dir("cache");
}

fs::path default_packs_dir() {
    return local_data_dir("packs");
}

// What is made inherits its folder's rights, and those of %LOCALAPPDATA% are private.
void create_private_dirs(const fs::path& dir) {
    if (!dir.empty()) fs::create_directories(dir);
}

void create_private_file(const fs::path& path) {
    create_private_dirs(path.parent_path());
    const Handle file = owned(::CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                            nullptr, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr));
    if (file) return;
    const std::error_code error = last_error();
    if (std::error_code ignored; !fs::exists(path, ignored)) throw std::system_error(error);
}

bool open_in_file_manager(const fs::path& folder) {
    // A result of 32 or less is an error code.
    constexpr INT_PTR last_error_code = 32;
    return reinterpret_cast<INT_PTR>(::ShellExecuteW(nullptr, L"explore", folder.c_str(), nullptr,
                                                     nullptr, SW_SHOWNORMAL)) > last_error_code;
}

bool is_out_of_space(std::error_code error) {
    constexpr int quota_exceeded = 1295;  // ERROR_DISK_QUOTA_EXCEEDED, which MinGW lacks.
    return error == std::errc::no_space_on_device || error.value() == quota_exceeded;
}

bool is_process_alive(int id) {
    if (id <= 0) return false;
    const Handle process = owned(::OpenProcess(SYNCHRONIZE, FALSE, id));
    if (!process) return ::GetLastError() == ERROR_ACCESS_DENIED;
    // A process that has ended can still be opened, for as long as anyone holds it.
    return ::WaitForSingleObject(process.get(), 0) == WAIT_TIMEOUT;
}

// Not by the C library, which misreads the TZ that Git's shell may set.
std::tm local_time(std::time_t time) {
    const std::int64_t ticks = Ticks(std::chrono::seconds(time) + ticks_before_1970).count();
    const FILETIME stamp{static_cast<DWORD>(ticks), static_cast<DWORD>(ticks >> 32)};
    SYSTEMTIME universal{};
    SYSTEMTIME local{};
    ::FileTimeToSystemTime(&stamp, &universal);
    ::SystemTimeToTzSpecificLocalTime(nullptr, &universal, &local);
    return {.tm_sec = local.wSecond,
            .tm_min = local.wMinute,
            .tm_hour = local.wHour,
            .tm_mday = local.wDay,
            .tm_mon = local.wMonth - 1,
            .tm_year = local.wYear - 1900};
}

}  // namespace pegd::os
