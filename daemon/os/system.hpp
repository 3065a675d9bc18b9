#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <string>

// daemon/os is the only place that calls the operating system. Its headers are portable; another
// system needs other source files.

namespace pegd::os {

/// Empty if it is not set.
std::string environment(const char* name);

/// Such as "gu_IN.UTF-8". May be empty.
std::string user_locale();

/// Where this user's saved games and solver tables go by default. Empty if there is no home.
std::filesystem::path default_state_dir();
std::filesystem::path default_cache_dir();

/// Makes the file, and any folder above it, for this user alone. What exists is left as it is.
/// Throws `std::system_error`.
void create_private_file(const std::filesystem::path& path);

bool is_process_alive(int id);

/// By the local clock.
std::chrono::sys_days today();

/// "2026-12-25 07:03" by the local clock, for a time in seconds since 1970.
std::string local_time_text(std::int64_t seconds);

/// A closed pipe or a file-size limit then fails the write, instead of ending the process.
void survive_failed_writes();

}  // namespace pegd::os
