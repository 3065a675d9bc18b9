#include "core/coach/lessons.hpp"

#include <algorithm>

#include "core/puzzles/drawing.hpp"
#include "core/puzzles/library.hpp"
#include "core/words/catalogue.hpp"

namespace pegd {
namespace {

using Jumps = std::pair<std::string_view, std::string_view>;

constexpr Jumps traps[] = {
    {"diamond-peg", "b3-b1"},    {"wrong-hole", "d4-b4"}, {"stranded-peg", "c3-c1"},
    {"last-jump-gone", "c2-a2"}, {"no-plan", "a3-c3"},    {"corners", "c5-e5"},
    {"middle", "b3-b5"},
};

constexpr Jumps wins_to_learn[] = {
    {"3-purge", "a1-c1 b3-b1 c1-a1 a1-a3"},
    {"6-purge", "b1-d1 b3-b1 a1-c1 d1-b1 c3-c1 c1-a1 a1-a3"},
    {"arm-purge", "a5-c5 d5-b5 a4-c4 a3-c3 c3-c5 b5-d5"},
    {"side-purge", "e5-e3 g5-e5 g4-e4 e4-e2 g3-e3 e2-e4 e4-e6"},
    {"l-purge", "a2-c2 b4-b2 b1-b3 d4-b4 b4-b2 c2-a2 a2-a4"},
    {"last-purge", "d5-f5 e7-e5 e4-e6 c7-e7 e7-e5 f5-d5 d6-d4"},
    // Conway's plan, from Berlekamp, Conway and Guy, Winning Ways.
    {"english",
     "b4-d4 c6-c4 d4-b4 c2-c4 e3-c3 c4-c2 a5-c5 d5-b5 a4-c4 a3-c3 c3-c5 b5-d5 "
     "e1-e3 e4-e2 d1-d3 c1-c3 c3-e3 e2-e4 e5-e3 g5-e5 g4-e4 e4-e2 g3-e3 e2-e4 "
     "d5-f5 e7-e5 e4-e6 c7-e7 e7-e5 f5-d5 d6-d4"},
    {"triangle-win",
     "a3-a1 c3-a3 a1-c3 a4-a2 d4-b2 c5-c3 a5-c5 d5-b5 b5-b3 b2-d4 e5-c3 c3-a3 a3-a1"},
};

std::vector<Jump> jumps_for(std::string_view topic, std::span<const Jumps> table) {
    const auto found = std::ranges::find(table, topic, &Jumps::first);
    return found == table.end() ? std::vector<Jump>{} : read_jumps(found->second);
}

/// The win of a topic's first lesson, turned or mirrored as the pegs of `start` are.
Plan win_for(const Position& start, const std::string& topic) {
    Plan win = jumps_for(topic, wins_to_learn);
    if (win.empty()) return win;
    const Position& first = named_puzzle(std::string(lesson_prefix) + topic).start;
    for (const Symmetry& turned : first.lattice.symmetries_of(first.holes)) {
        if (turned(first.pegs) == start.pegs) return turned(win);
    }
    return {};
}

/// The catalogue's text names holes of the puzzle, and the tests hold the two together.
Lesson lesson_of(const Puzzle& puzzle) {
    Lesson lesson{puzzle.name, title_of(puzzle)};
    if (!is_lesson(puzzle)) {
        lesson.text = {Message{"coach.rules.jump"}, Message{"coach.rules.win"},
                       Message{"lesson.example"}};
        return lesson;
    }
    const auto [topic, stage] = lesson_topic_of(puzzle.name);
    const std::string own_text = "lesson." + topic + '.' + stage;
    lesson.text = stage.empty() ? Paragraph{Message{"topic." + topic + ".summary"},
                                            Message{"lesson." + topic}}
                  : Catalogue::english().has(own_text) ? Paragraph{Message{own_text}}
                                                       : Paragraph{Message{"lesson." + stage}};
    for (const Jump trap : jumps_for(topic, traps)) lesson.trap = trap;
    lesson.line = win_for(puzzle.start, topic);
    if (lesson.is_guided())
        lesson.help = stage.empty() ? Help::leads : stage == "memory" ? Help::none : Help::prompts;
    return lesson;
}

std::vector<Lesson> read_courses() {
    constexpr std::pair<const char*, const char*> courses[] = {
        {"tutorial", ""}, {"english-course", "english"}, {"triangle-course", "triangle"}};
    std::vector<Lesson> all;
    for (const auto& [course, real_board] : courses) {
        const std::vector<Puzzle>& puzzles = pack_named(course, built_in_library()).puzzles;
        for (int number = 0; const Puzzle& puzzle : puzzles) {
            Lesson& lesson = all.emplace_back(lesson_of(puzzle));
            lesson.course = course;
            lesson.number = ++number;
            lesson.of = static_cast<int>(puzzles.size());
        }
        all.back().leads_to = real_board;
    }
    return all;
}

}  // namespace

const std::vector<Lesson>& lessons() {
    static const std::vector<Lesson> all = read_courses();
    return all;
}

const Lesson* lesson_for(const Puzzle& puzzle) {
    if (!is_lesson(puzzle) && puzzle.name != "example") return nullptr;
    static const std::vector<Lesson> outside_courses{lesson_of(named_puzzle("lesson-6-purge")),
                                                     lesson_of(named_puzzle("lesson-l-purge")),
                                                     lesson_of(named_puzzle("lesson-pattern"))};
    for (const std::vector<Lesson>* const list : {&lessons(), &outside_courses}) {
        const auto found = std::ranges::find(*list, puzzle.name, &Lesson::puzzle_name);
        if (found != list->end()) return &*found;
    }
    return nullptr;
}

Plan plan_taught_for(const Puzzle& puzzle) {
    if (const Lesson* const lesson = lesson_for(puzzle)) return lesson->line;
    if (classic_board_of(puzzle.start) == nullptr) return {};
    for (const Lesson& lesson : lessons()) {
        if (!lesson.leads_to.empty() && named_puzzle(lesson.leads_to).start == puzzle.start)
            return lesson.line;
    }
    return {};
}

bool shows_par(const Puzzle& puzzle) {
    return lesson_for(puzzle) == nullptr || puzzle.name == "lesson-par";
}

}  // namespace pegd
