#pragma once

#include <string>
#include <string_view>

// spdlog, behind a header that is cheap to include. Never stdout: that belongs to the protocol.

namespace pegd::log {

/// Logs to `file`, or to stderr if that is empty. Throws if the file cannot be opened.
void start(const std::string& file, const std::string& level);

void debug(std::string_view text);
void info(std::string_view text);
void warning(std::string_view text);
void error(std::string_view text);

}  // namespace pegd::log
