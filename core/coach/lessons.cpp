#include "core/coach/lessons.hpp"

#include <algorithm>

#include "core/coach/topics.hpp"
#include "core/puzzles/drawing.hpp"
#include "core/puzzles/library.hpp"

namespace pegd {
namespace {

Lesson rules_lesson() {
    return {"example",
            title_of(named_puzzle("example")),
            {Message{"coach.rules.jump"}, Message{"coach.rules.win"}, Message{"lesson.example"}}};
}

/// The catalogue's text names holes of the puzzle, and the tests hold the two together.
Lesson lesson_on(std::string_view topic) {
    const std::string id(topic);
    const Puzzle& puzzle = named_puzzle("lesson-" + id);
    return {puzzle.name,
            title_of(puzzle),
            {Message{"topic." + id + ".summary"}, Message{"lesson." + id}}};
}

std::vector<Lesson> numbered(const char* course, std::vector<Lesson> lessons) {
    int number = 0;
    for (Lesson& lesson : lessons) {
        lesson.course = course;
        lesson.number = ++number;
        lesson.of = static_cast<int>(lessons.size());
    }
    return lessons;
}

std::vector<Lesson> tutorial() {
    const std::vector<Jump> traps = read_jumps("b3-b1 d4-b4 c3-c1 c2-a2 a3-c3");
    std::vector<Lesson> all{rules_lesson()};
    for (const Technique technique : all_techniques) all.push_back(lesson_on(id_of(technique)));
    for (const Mistake mistake : all_mistakes) {
        all.emplace_back(lesson_on(id_of(mistake))).trap =
            traps.at(static_cast<std::size_t>(mistake));
    }
    return numbered("tutorial", std::move(all));
}

std::vector<Lesson> course_on_purges() {
    constexpr std::pair<std::string_view, std::string_view> lines[] = {
        {"3-purge", "a1-c1 b3-b1 c1-a1 a1-a3"},
        {"6-purge", "b1-d1 b3-b1 a1-c1 d1-b1 c3-c1 c1-a1 a1-a3"},
        {"l-purge", "a2-c2 b4-b2 b1-b3 d4-b4 b4-b2 c2-a2 a2-a4"},
        {"english",
         "d2-d4 f3-d3 e5-e3 d3-f3 g3-e3 e2-e4 e7-e5 b3-d3 c1-c3 c4-c2 e1-c1 c1-c3 d3-b3 c6-c4 "
         "a5-c5 c4-c6 a4-c4 a3-c3 c3-c5 c6-c4 e5-c5 d7-d5 c4-c6 c7-c5 c5-e5 e4-e6 g4-e4 d4-f4 "
         "g5-e5 e6-e4 f4-d4"},
    };
    std::vector<Lesson> all;
    for (const auto& [id, line] : lines) all.emplace_back(lesson_on(id)).line = read_jumps(line);
    return numbered("purges", std::move(all));
}

std::vector<Lesson> every_lesson() {
    std::vector<Lesson> all = lessons();
    for (const char* id : {"triangle", "pattern"}) all.push_back(lesson_on(id));
    return all;
}

}  // namespace

bool Lesson::is_followed_by(const Game& game) const {
    return is_guided() && std::ranges::mismatch(game.history(), line).in1 == game.history().end();
}

std::vector<Lesson> lessons() {
    std::vector<Lesson> all = tutorial();
    std::ranges::move(course_on_purges(), std::back_inserter(all));
    return all;
}

const Lesson* lesson_for(const Puzzle& puzzle) {
    static const std::vector<Lesson> all = every_lesson();
    const auto found = std::ranges::find(all, puzzle.name, &Lesson::puzzle_name);
    return found == all.end() ? nullptr : &*found;
}

}  // namespace pegd
