#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/board/puzzle.hpp"
#include "core/words/message.hpp"

namespace pegd {

/// A built-in puzzle, and a few sentences to show beside it.
struct Lesson {
    /// For `named_puzzle`: "example", or "lesson-" and the id of what it teaches.
    std::string puzzle_name;
    Message title;
    Paragraph text;
};

/// The tutorial, in order: the rules, each technique, each mistake.
std::vector<Lesson> lessons();

/// Nothing unless the puzzle is a step of the tutorial, or opens a pack with rules of its own.
std::optional<Lesson> lesson_for(const Puzzle& puzzle);

}  // namespace pegd
