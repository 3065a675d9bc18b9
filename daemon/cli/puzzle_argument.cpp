#include "daemon/cli/puzzle_argument.hpp"

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <nlohmann/json.hpp>
#include <system_error>

#include "core/board/refusal.hpp"
#include "core/text/decoding.hpp"
#include "core/words/strings.hpp"
#include "protocol/limits.hpp"

namespace pegd::cli {
namespace {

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
    return {{"typed", argument}};
}

}  // namespace pegd::cli
