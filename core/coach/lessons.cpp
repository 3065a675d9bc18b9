#include "core/coach/lessons.hpp"

#include "core/coach/topics.hpp"
#include "core/puzzles/library.hpp"

namespace pegd {
namespace {

Lesson rules_lesson() {
    return {"example",
            title_of(named_puzzle("example")),
            {Message{"coach.rules.jump"}, Message{"coach.rules.win"}, Message{"lesson.example"}}};
}

/// The catalogue's text names holes of the puzzle, and the tests hold the two together.
template <class Topic>
Lesson lesson_on(Topic topic) {
    const std::string id(id_of(topic));
    const Puzzle& puzzle = named_puzzle("lesson-" + id);
    return {puzzle.name, title_of(puzzle), {summary_of(topic), Message{"lesson." + id}}};
}

/// The tutorial, then the lessons that open the packs of triangles and of pattern finishes.
std::vector<Lesson> every_lesson() {
    std::vector<Lesson> all = lessons();
    for (const std::string id : {"triangle", "pattern"}) {
        const Puzzle& puzzle = named_puzzle("lesson-" + id);
        all.push_back({puzzle.name,
                       title_of(puzzle),
                       {Message{"topic." + id + ".summary"}, Message{"lesson." + id}}});
    }
    return all;
}

}  // namespace

std::vector<Lesson> lessons() {
    std::vector<Lesson> all{rules_lesson()};
    for (const Technique technique : all_techniques) all.push_back(lesson_on(technique));
    for (const Mistake mistake : all_mistakes) all.push_back(lesson_on(mistake));
    return all;
}

std::optional<Lesson> lesson_for(const Puzzle& puzzle) {
    static const std::vector<Lesson> all = every_lesson();
    for (const Lesson& lesson : all) {
        if (lesson.puzzle_name == puzzle.name) return lesson;
    }
    return std::nullopt;
}

}  // namespace pegd
