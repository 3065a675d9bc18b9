#pragma once

#include <chrono>
#include <cstdint>
#include <ctime>
#include <filesystem>
#include <string>
#include <system_error>

// daemon/os is the only place that calls the operating system. Its headers are portable, and
// posix/ and windows/ each implement them.

namespace pegd::os {

/// Call it first. A closed pipe or a file-size limit then fails the write instead of ending the
/// process, and the standard streams carry UTF-8 as it is.
void prepare_process();

/// Empty if it is not set.
std::string environment(const char* name);

/// Such as "gu_IN.UTF-8" or "gu-IN". May be empty.
std::string user_locale();

/// The language that the system is set to, where the environment does not say. May be empty.
std::string system_locale();

/// Each path is empty if this user has no such folder.
std::filesystem::path home_dir();
std::filesystem::path default_state_dir();
std::filesystem::path default_cache_dir();
std::filesystem::path default_packs_dir();

/// These make the folder or file, and any folder above it, for this user alone. What exists is left
/// as it is. They throw `std::system_error`.
void create_private_dirs(const std::filesystem::path& dir);
void create_private_file(const std::filesystem::path& path);

/// False if the system has no program for that.
bool open_in_file_manager(const std::filesystem::path& folder);

/// A full disk, or a spent quota.
bool is_out_of_space(std::error_code error);

bool is_process_alive(int id);

/// Uses the current time zone, since the player may have travelled since the daemon started.
std::tm local_time(std::time_t time);

/// By the local clock.
std::chrono::sys_days local_day(std::time_t time);
inline std::chrono::sys_days today() {
    return local_day(std::time(nullptr));
}

/// "2026-12-25 07:03" by the local clock, for a time in seconds since 1970.
std::string local_time_text(std::int64_t seconds);

}  // namespace pegd::os
