// Writes the generated packs. Usage: make_library DIRECTORY
//
// Names are permanent, and are given out in order. So the library can only grow by a plan added at
// the end of `plans`.

#include <cstdio>
#include <fstream>
#include <iomanip>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/puzzles/drawing.hpp"
#include "core/puzzles/generator.hpp"
#include "core/puzzles/grade.hpp"
#include "core/puzzles/library.hpp"
#include "core/puzzles/shapes.hpp"
#include "core/puzzles/share_code.hpp"

namespace {

using namespace pegd;

struct Run {
    int pegs;
    std::size_t puzzles;
};

struct Plan {
    std::string file;
    int difficulty;
    std::vector<Run> runs;
};

const std::vector<Plan> plans{
    {"20-first-steps.pack", 1, {{2, 2}, {3, 6}, {4, 16}, {5, 16}}},
    {"30-warm-up.pack", 2, {{5, 15}, {6, 20}, {7, 15}}},
    {"40-think-ahead.pack", 3, {{7, 15}, {8, 20}, {9, 15}}},
    {"50-tricky.pack", 4, {{9, 25}, {10, 25}}},
    {"60-fiendish.pack", 5, {{10, 10}, {11, 20}, {12, 20}}},
};

class Librarian {
public:
    Librarian() {
        for (const Puzzle& lesson : packs().front().puzzles) take_if_new(lesson.start);
    }

    void write(const Plan& plan, std::ostream& out) {
        out << "# Made by scripts/make-library.\n# name         difficulty  par  board\n"
            << std::left;
        for (const Run& run : plan.runs) {
            for (const Puzzle& puzzle : choose(plan.difficulty, run)) {
                const std::string shape(shape_of(puzzle.start.holes)->id);
                out << std::setw(15) << shape + '-' + std::to_string(++uses_[shape])
                    << std::setw(12) << plan.difficulty << std::setw(5) << puzzle.par.value_or(0)
                    << drawing_of(puzzle.start) << '\n';
            }
        }
    }

private:
    /// No two on one shape, and the easiest first.
    std::vector<Puzzle> choose(int difficulty, Run run) {
        std::map<std::pair<std::uint32_t, int>, Puzzle, std::greater<>> by_chance;
        std::set<std::string> titles;
        for (int seed = 0; by_chance.size() < run.puzzles; ++seed) {
            const Puzzle puzzle = generate_with_pegs(
                "library " + std::to_string(run.pegs) + ' ' + std::to_string(seed), difficulty,
                run.pegs);
            if (titles.contains(puzzle.title) || !take_if_new(puzzle.start)) continue;
            titles.insert(puzzle.title);
            by_chance[{grade(puzzle.start).value_or(Grade{}).random_win_chance, seed}] = puzzle;
        }
        std::vector<Puzzle> chosen;
        chosen.reserve(by_chance.size());
        for (const auto& entry : by_chance) chosen.push_back(entry.second);
        return chosen;
    }

    /// A turned or mirrored puzzle is not new.
    bool take_if_new(const Position& start) {
        if (taken_.contains(share_code(start))) return false;
        for (const Position& image : images_of(start)) taken_.insert(share_code(image));
        return true;
    }

    std::set<std::string> taken_;
    std::map<std::string, int> uses_;
};

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::fputs("usage: make_library DIRECTORY\n", stderr);
        return 2;
    }
    Librarian librarian;
    for (const Plan& plan : plans) {
        const std::string path = std::string(argv[1]) + '/' + plan.file;
        std::ofstream out(path, std::ios::binary);
        librarian.write(plan, out);
        if (!out.flush()) {
            std::perror(path.c_str());
            return 1;
        }
    }
}
