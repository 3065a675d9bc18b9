#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "core/puzzles/grade.hpp"

namespace pegd {

/// The ratings that have been worked out, whether or not they are complete, so that no puzzle is
/// searched twice. A large puzzle's takes seconds, so it is also kept in a file for later daemons.
class RatingCache {
public:
    /// With an empty folder, nothing outlasts this daemon.
    explicit RatingCache(const std::filesystem::path& folder)
        : file_(folder.empty() ? folder : folder / "ratings-1.txt") {}

    /// Null if the position has not been rated.
    const Rating* find(const Position& start);
    void add(const Position& start, const Rating& rating);

private:
    std::filesystem::path file_;
    bool has_read_file_ = false;
    /// By share code.
    std::map<std::string, Rating> ratings_;
};

}  // namespace pegd
