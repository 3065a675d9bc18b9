#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/coach/plan.hpp"

namespace pegd {

/// How much a lesson tells the player of the next jump. Each kind catches a losing jump at once.
enum class Help {
    /// It says that a jump was good, once it is made.
    comments,
    /// It gives every jump.
    leads,
    /// It shades the block to clear, or points at the peg to move.
    prompts,
    /// It is played from memory.
    none,
};

/// A built-in puzzle, and what to say beside it.
struct Lesson {
    /// For `named_puzzle`: "example", or "lesson-" and the id of what it teaches.
    std::string puzzle_name;
    Message title;
    /// What is said at the start.
    Paragraph text;
    /// The id of its course's pack, its place there from 1, and how many lessons the course has.
    std::string course;
    int number = 1;
    int of = 1;
    /// For the last lesson of a course, the name of the puzzle that it has prepared for, if any.
    std::string leads_to;
    Help help = Help::comments;
    /// For a lesson on a mistake, the first jump that makes it.
    std::optional<Jump> trap;
    /// For a lesson that teaches a certain win, that win.
    Plan line;

    bool is_guided() const { return !line.empty(); }
};

/// The courses, in order: the tutorial, the English board and the triangle.
const std::vector<Lesson>& lessons();

/// Null unless the puzzle is in a course, or opens a pack with something of its own to learn.
const Lesson* lesson_for(const Puzzle& puzzle);

/// The win that a lesson teaches for this puzzle, or for the real board that its course leads to.
/// Empty if there is none.
Plan plan_taught_for(const Puzzle& puzzle);

/// Whether the pane counts moves against par. Of the lessons, only the one on par does.
bool shows_par(const Puzzle& puzzle);

}  // namespace pegd
