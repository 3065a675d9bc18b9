#include "daemon/os/system.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS declares it nowhere.

namespace pegd::os {
namespace {

namespace fs = std::filesystem;

fs::path xdg_dir(const char* variable, const char* under_home) {
    // The XDG specification says to ignore a relative path.
    if (const fs::path base = environment(variable); base.is_absolute()) return base / "pegd";
    const fs::path home = home_dir();
    return home.empty() ? home : home / under_home / "pegd";
}

void fail_unless_it_exists() {
    if (errno != EEXIST) throw std::system_error(errno, std::system_category());
}

}  // namespace

void prepare_process() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

std::string system_locale() {
    return {};
}

fs::path home_dir() {
    return environment("HOME");
}

fs::path default_state_dir() {
    return xdg_dir("XDG_STATE_HOME", ".local/state");
}

fs::path default_cache_dir() {
    return xdg_dir("XDG_CACHE_HOME", ".cache");
}

fs::path default_packs_dir() {
    const fs::path data = xdg_dir("XDG_DATA_HOME", ".local/share");
    return data.empty() ? data : data / "packs";
}

void create_private_dirs(const fs::path& dir) {
    std::error_code unreadable;
    if (!dir.has_relative_path() || fs::is_directory(dir, unreadable)) return;
    create_private_dirs(dir.parent_path());
    if (::mkdir(dir.c_str(), S_IRWXU) != 0) fail_unless_it_exists();
}

void create_private_file(const fs::path& path) {
    create_private_dirs(path.parent_path());
    const int file =
        ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0) return fail_unless_it_exists();
    ::close(file);
}

bool open_in_file_manager(const fs::path& folder) {
#ifdef __APPLE__
    std::string program = "open";
#else
    std::string program = "xdg-open";
#endif
    std::string path = folder.string();
    const std::array<char*, 3> arguments{program.data(), path.data(), nullptr};
    pid_t child = 0;
    int status = 0;
    return ::posix_spawnp(&child, program.c_str(), nullptr, nullptr, arguments.data(), environ) ==
               0 &&
           ::waitpid(child, &status, 0) == child && status == 0;
}

bool is_out_of_space(std::error_code error) {
    return error.value() == ENOSPC || error.value() == EDQUOT;
}

bool is_process_alive(int id) {
    return id > 0 && (::kill(id, 0) == 0 || errno == EPERM);
}

std::tm local_time(std::time_t time) {
    // glibc reads a file that TZ names again only once TZ has had another value.
    if (const std::string zone = environment("TZ");
        zone.starts_with('/') || zone.starts_with(':')) {
        ::setenv("TZ", "UTC0", 1);
        ::tzset();
        ::setenv("TZ", zone.c_str(), 1);
    }
    ::tzset();
    std::tm local{};
    ::localtime_r(&time, &local);
    return local;
}

}  // namespace pegd::os
