#include "daemon/library/input_file.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

#include "core/board/refusal.hpp"
#include "daemon/os/paths.hpp"

namespace pegd {
namespace {

BadPuzzle unreadable(int cause = errno) {
    return BadPuzzle(
        Message{"file.unreadable"}.with("cause", std::generic_category().message(cause)));
}

}  // namespace

std::string read_input(const std::string& path, std::size_t most) {
    // Windows would call this a matter of permission.
    std::error_code ignored;
    if (path != "-" && std::filesystem::is_directory(os::path_of(path), ignored))
        throw unreadable(EISDIR);

    using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;
    const File file = path == "-" ? File(stdin, [](std::FILE*) { return 0; })
                                  : File(std::fopen(path.c_str(), "rb"), std::fclose);
    if (!file) throw unreadable();

    std::string bytes;
    std::array<char, 4096> chunk{};
    while (const std::size_t size = std::fread(chunk.data(), 1, chunk.size(), file.get())) {
        bytes.append(chunk.data(), size);
        if (bytes.size() > most)
            throw PastLimit(Message{"file.too-large"}.with("limit", most), most);
    }
    if (std::ferror(file.get()) != 0) throw unreadable();
    return bytes;
}

}  // namespace pegd
