#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace pegd::os {

/// The only way to make a path of text that is not ASCII. On Windows, `path`'s own constructor
/// would read it by the C locale. The way back, `path::string`, is right.
inline std::filesystem::path path_of(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

/// `games.db` and "-journal" give `games.db-journal`.
inline std::filesystem::path with_suffix(std::filesystem::path path, std::string_view suffix) {
    return path += suffix;
}

}  // namespace pegd::os
