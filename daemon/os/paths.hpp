#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace pegd::os {

/// Always use this to make a path from text that may not be ASCII. On Windows, `path`'s constructor
/// would decode it by the C locale. The reverse, `path::string`, is safe to use.
inline std::filesystem::path path_of(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

/// `games.db` and "-journal" give `games.db-journal`.
inline std::filesystem::path with_suffix(std::filesystem::path path, std::string_view suffix) {
    return path += suffix;
}

}  // namespace pegd::os
