#include "daemon/cli/puzzle_argument.hpp"

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <nlohmann/json.hpp>
#include <system_error>

#include "core/board/refusal.hpp"
#include "core/text/decoding.hpp"
#include "protocol/limits.hpp"

namespace pegd::cli {
namespace {

bool holds_only(std::string_view text, std::string_view characters) {
    return text.find_first_not_of(characters) == std::string_view::npos;
}

bool holds_any(std::string_view text, std::string_view characters) {
    return text.find_first_of(characters) != std::string_view::npos;
}

Refusal unreadable() {
    return Refusal(Message{"cli.unreadable"}.with("cause", std::generic_category().message(errno)));
}

}  // namespace

std::string read_input(const std::string& path) {
    using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;
    const File file = path == "-" ? File(stdin, [](std::FILE*) { return 0; })
                                  : File(std::fopen(path.c_str(), "rb"), std::fclose);
    if (!file) throw unreadable();

    constexpr std::size_t most = rpc::limits::message_bytes;
    std::string bytes;
    std::array<char, 4096> chunk{};
    while (const std::size_t size = std::fread(chunk.data(), 1, chunk.size(), file.get())) {
        bytes.append(chunk.data(), size);
        if (bytes.size() > most)
            throw PastLimit(Message{"cli.too-large"}.with("limit", most), most);
    }
    if (std::ferror(file.get()) != 0) throw unreadable();
    return bytes;
}

rpc::Json source_for(const std::string& argument) {
    std::error_code ignored;
    const auto status = std::filesystem::status(argument, ignored);
    const bool is_file = exists(status) && !is_directory(status);
    const bool is_text = !is_file && argument != "-" && !exists(status) &&
                         (holds_only(argument, "oO.*@-/ ") || holds_any(argument, ":\n"));
    if (is_text) return {{"text", argument}};
    if (is_file || argument == "-" || holds_any(argument, "./")) {
        return {{"text", text::decode(read_input(argument))}};
    }
    if (argument == "today" || (holds_only(argument, "0123456789-") && holds_any(argument, "-"))) {
        return {{"daily", argument}};
    }
    // A code starts with "p" and its version, as no name does.
    const bool is_code = argument.size() > 2 && holds_only(argument.substr(0, 1), "pP") &&
                         holds_only(argument.substr(1, 1), "0123456789");
    return {{is_code ? "code" : "name", argument}};
}

}  // namespace pegd::cli
