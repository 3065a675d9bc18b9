#include "daemon/os/system.hpp"

#include <array>
#include <cstdlib>

namespace pegd::os {

std::string environment(const char* name) {
    const char* const value = std::getenv(name);
    return value == nullptr ? "" : value;
}

std::string user_locale() {
    for (const char* const name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (std::string tag = environment(name); !tag.empty()) return tag;
    }
    return system_locale();
}

std::chrono::sys_days local_day(std::time_t time) {
    const std::tm local = local_time(time);
    return std::chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday;
}

std::string local_time_text(std::int64_t seconds) {
    const std::tm local = local_time(seconds);
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", &local)};
}

}  // namespace pegd::os
