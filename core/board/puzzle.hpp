#pragma once

#include <optional>
#include <string>

#include "core/board/position.hpp"

namespace pegd {

/// A position to start from, and what is known about it.
struct Puzzle {
    Position start;
    /// As its author gave it, or in English for one of ours. May be empty.
    std::string title;
    /// The name of a built-in puzzle, or empty.
    std::string name;
    /// "2026-12-25" for a daily puzzle, or empty.
    std::string date;
    /// 1 to 5.
    std::optional<int> difficulty;
    /// The fewest moves that win.
    std::optional<int> par;

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

}  // namespace pegd
