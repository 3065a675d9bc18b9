// Writes the generated packs. Usage: make_library DIRECTORY [FILE...]
//
// Names are permanent, and are given out in order. So the library can only grow by a plan added at
// the end of `plans`, or by a design in designs.hpp.

#include <cstdio>
#include <fstream>
#include <map>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/puzzles/drawing.hpp"
#include "core/puzzles/generator.hpp"
#include "core/puzzles/grade.hpp"
#include "core/puzzles/library.hpp"
#include "core/puzzles/shapes.hpp"
#include "core/puzzles/share_code.hpp"
#include "core/solver/engine.hpp"
#include "core/text/document.hpp"
#include "core/words/catalogue.hpp"
#include "scripts/library/designs.hpp"
#include "scripts/library/path.hpp"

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
    {"20-first-steps.peg", 1, {{2, 2}, {3, 6}, {4, 16}, {5, 16}}},
    {"30-warm-up.peg", 2, {{5, 15}, {6, 20}, {7, 15}}},
    {"40-think-ahead.peg", 3, {{7, 15}, {8, 20}, {9, 15}}},
    {"50-tricky.peg", 4, {{9, 25}, {10, 25}}},
    {"60-fiendish.peg", 5, {{10, 10}, {11, 20}, {12, 20}}},
};

constexpr std::string_view heading = "# Made by scripts/make-library.\n";

/// With no time limit, the pars that can be proven depend on this alone.
Engine engine({.memory = std::size_t{2} << 30});

/// Up to this size, a search finds the shortest win within a frame.
constexpr int most_pegs_without_solution = 16;

/// Gives the puzzle its par, if that can be proven. Returns the shortest win if the pack should
/// carry it.
std::vector<Jump> prove_par(Puzzle& puzzle) {
    Solution shortest = engine.solve_in_fewest_moves(puzzle.start);
    if (shortest.verdict != Verdict::winnable)
        throw std::runtime_error("no win for " + puzzle.name);
    if (shortest.reason) return {};
    puzzle.par = count_moves(shortest.jumps);
    if (puzzle.start.pegs.size() <= most_pegs_without_solution) return {};
    return std::move(shortest.jumps);
}

void write_puzzle(const std::string& name, const Puzzle& puzzle, std::ostream& out,
                  const std::vector<Jump>& solution = {}) {
    out << "\n# " << name << ": difficulty " << puzzle.difficulty.value_or(0);
    if (puzzle.par) out << ", par " << *puzzle.par;
    out << "\ntitle: " << Catalogue::english().say(title_of({.name = name})) << '\n';
    const std::string drawing = drawing_of(puzzle.start);
    if (puzzle.start.lattice != Lattice::square || text::Document::parse(drawing).may_lack_grid())
        out << text::write_grid(puzzle.start.lattice) << '\n';
    if (!solution.empty()) out << "solution: " << names_of(solution) << '\n';
    out << drawing << '\n';
}

/// The first start of the design's difficulty that leads to `won`, opens with a choice, and has at
/// most half of its diamonds filled.
Position start_for(const Position& won, const Design& design) {
    constexpr int most_seeds = 10'000;
    const std::string name(design.name);
    for (int seed = 0; seed < most_seeds; ++seed) {
        const auto start = start_leading_to(won, design.pegs, name + ' ' + std::to_string(seed));
        if (!start || 2 * (start->pegs & won.pegs).size() > won.pegs.size()) continue;
        const Grade measured = grade(*start, engine).value_or(Grade{});
        if (measured.difficulty == design.difficulty && measured.first_jumps >= 2) return *start;
    }
    throw std::runtime_error("no start for " + name);
}

void write_with_pars(std::vector<Puzzle> puzzles, std::ostream& out) {
    out << heading;
    for (Puzzle& puzzle : puzzles) {
        if (const auto measured = grade(puzzle.start, engine))
            puzzle.difficulty = measured->difficulty;
        const std::vector<Jump> solution = prove_par(puzzle);
        write_puzzle(puzzle.name, puzzle, out, solution);
    }
}

std::vector<Puzzle> puzzles_of(const DesignedPack& pack) {
    std::vector<Puzzle> puzzles;
    for (const Design& design : pack.designs) {
        const Position drawn = read_drawing(design.drawing, pack.lattice);
        puzzles.push_back({.start = design.pegs == 0 ? drawn : start_for(drawn, design),
                           .name = std::string(design.name),
                           .difficulty = design.difficulty});
    }
    return puzzles;
}

void write_file(const std::string& path, const std::string& text) {
    if (!(std::ofstream(path, std::ios::binary) << text << std::flush)) {
        throw std::runtime_error("cannot write " + path);
    }
}

class Librarian {
public:
    Librarian() {
        for (const Puzzle& lesson : built_in_library().packs.front().puzzles)
            take_if_new(lesson.start);
    }

    void write(const Plan& plan, std::ostream& out) {
        out << heading;
        for (const Run& run : plan.runs) {
            for (const Puzzle& puzzle : choose(plan.difficulty, run)) {
                const std::string shape(shape_of(puzzle.start)->id);
                write_puzzle(shape + '-' + std::to_string(++uses_[shape]), puzzle, out);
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
            by_chance[{grade(puzzle.start, engine).value_or(Grade{}).random_win_chance, seed}] =
                puzzle;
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

int main(int argc, char** argv) try {
    if (argc < 2) {
        std::fputs("usage: make_library DIRECTORY [FILE...]\n", stderr);
        return 2;
    }
    const std::set<std::string_view> named(argv + 2, argv + argc);
    const auto make = [&](std::string_view file, const auto& fill) {
        std::ostringstream text;
        if (!named.empty() && !named.contains(file)) return;
        fill(text);
        write_file(argv[1] + ('/' + std::string(file)), text.str());
    };
    Librarian librarian;
    for (const Plan& plan : plans) {
        // Each takes its names after those before it, so none can be left out.
        std::ostringstream text;
        librarian.write(plan, text);
        make(plan.file, [&](std::ostream& out) { out << text.str(); });
    }
    for (const DesignedPack& pack : designed_packs)
        make(pack.file, [&](std::ostream& out) { write_with_pars(puzzles_of(pack), out); });
    make("65-purges.peg", [](std::ostream& out) { write_with_pars(purge_puzzles(), out); });
    make("85-english-problems.peg",
         [](std::ostream& out) { write_with_pars(english_problems(), out); });
} catch (const std::exception& error) {
    std::fprintf(stderr, "make_library: %s\n", error.what());
    return 1;
}
