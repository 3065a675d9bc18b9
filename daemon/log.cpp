#include "daemon/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/basic_file_sink.h>
#include <spdlog/sinks/dup_filter_sink.h>
#include <spdlog/sinks/stdout_sinks.h>

#include "core/words/unicode.hpp"

namespace pegd::log {
namespace {

spdlog::logger& logger() {
    static spdlog::logger instance("pegd");
    return instance;
}

void write(spdlog::level::level_enum level, std::string_view text) {
    // A line may quote the client, and may well be read on a terminal.
    if (logger().should_log(level))
        logger().log(level, spdlog::string_view_t(sanitize_for_display(text)));
}

}  // namespace

void start(const std::string& file, const std::string& level) {
    // A lasting fault would repeat itself until a pipe that nobody reads was full, and blocked us.
    const auto sink = std::make_shared<spdlog::sinks::dup_filter_sink_mt>(std::chrono::minutes(1));
    if (file.empty()) {
        sink->add_sink(std::make_shared<spdlog::sinks::stderr_sink_mt>());
    } else {
        sink->add_sink(std::make_shared<spdlog::sinks::basic_file_sink_mt>(file));
    }
    logger().sinks() = {sink};
    logger().set_level(spdlog::level::from_str(level));
    logger().flush_on(spdlog::level::debug);
}

void debug(std::string_view text) {
    write(spdlog::level::debug, text);
}

void info(std::string_view text) {
    write(spdlog::level::info, text);
}

void warning(std::string_view text) {
    write(spdlog::level::warn, text);
}

void error(std::string_view text) {
    write(spdlog::level::err, text);
}

}  // namespace pegd::log
