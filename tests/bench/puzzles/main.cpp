// Measures the generator at each level, and prints Markdown. Usage: bench_puzzles [SEEDS]

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <set>
#include <string>
#include <vector>

#include "core/puzzles/generator.hpp"
#include "core/puzzles/grade.hpp"
#include "core/puzzles/library.hpp"
#include "core/puzzles/share_code.hpp"
#include "core/solver/engine.hpp"
#include "core/words/catalogue.hpp"

namespace {

using namespace pegd;

/// Processor time, which other work on the machine disturbs less than it does the clock.
template <class Work>
double milliseconds_for(Work work) {
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

double percentile(std::vector<double> values, std::size_t percent) {
    std::ranges::sort(values);
    return values[(values.size() - 1) * percent / 100];
}

void measure_level(int level, int seeds) {
    std::vector<double> times;
    std::vector<double> chances;
    std::vector<double> losing_shares;
    std::vector<double> hidden;
    std::set<std::string> codes;
    std::set<std::string> shapes;
    int on_diamond = 0;
    Engine engine;
    for (int seed = 0; seed < seeds; ++seed) {
        Puzzle puzzle;
        times.push_back(milliseconds_for([&] { puzzle = generate(std::to_string(seed), level); }));
        const Grade measured = grade(puzzle.start, engine).value_or(Grade{});
        chances.push_back(100.0 * measured.random_win_chance / certain);
        losing_shares.push_back(100.0 * measured.losing_first_jumps / measured.first_jumps);
        hidden.push_back(measured.hidden_for);
        codes.insert(share_code(puzzle.start));
        shapes.insert(puzzle.title);
        on_diamond += (puzzle.start.pegs & puzzle.start.goal.diamonds()).size();
    }
    std::printf("| %d | %.2f%% | %.0f%% | %.0f | %zu | %zu | %d%% | %.2f ms | %.2f ms |\n", level,
                percentile(chances, 50), percentile(losing_shares, 50), percentile(hidden, 50),
                codes.size(), shapes.size(), 100 * on_diamond / seeds, percentile(times, 50),
                percentile(times, 99));
}

}  // namespace

int main(int argc, char** argv) {
    const int seeds = std::max(1, argc > 1 ? std::atoi(argv[1]) : 1000);
    const double catalogues = milliseconds_for([] { Catalogue::all(); });
    const double library = milliseconds_for([] { built_in_library(); });
    std::printf("First use: the catalogues %.2f ms, the library %.2f ms.\n\n", catalogues, library);

    std::printf("The generator on %d seeds a level. The first three measures are medians.\n\n",
                seeds);
    std::puts(
        "| level | random play wins | first jumps that lose | jumps a mistake can hide for "
        "| distinct puzzles | shapes | peg on the diamond | median time | p99 time |\n"
        "|---|---|---|---|---|---|---|---|---|");
    for (int level = easiest; level <= hardest; ++level) measure_level(level, seeds);
}
