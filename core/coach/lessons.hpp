#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/coach/purges.hpp"
#include "core/game/game.hpp"

namespace pegd {

/// A built-in puzzle, and what to say beside it.
struct Lesson {
    /// For `named_puzzle`: "example", or "lesson-" and the id of what it teaches.
    std::string puzzle_name;
    Message title;
    /// What is said at the start.
    Paragraph text;
    /// The pack that its course opens, its place there from 1, and how many lessons the course has.
    std::string course;
    int number = 1;
    int of = 1;
    /// For a lesson on a mistake, the first jump that makes it.
    std::optional<Jump> trap;
    /// For a lesson that leads the player jump by jump, the win that it follows.
    std::vector<Jump> line;

    bool is_guided() const { return !line.empty(); }
    /// Whether it is guided, and the game has kept to its line so far.
    bool is_followed_by(const Game& game) const;
};

/// The two courses, in order. The tutorial has the rules, each technique and each mistake. The
/// other has each purge, and then the whole English board.
std::vector<Lesson> lessons();

/// Null unless the puzzle is in a course, or opens a pack with rules of its own.
const Lesson* lesson_for(const Puzzle& puzzle);

}  // namespace pegd
