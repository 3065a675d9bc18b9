// Prints the solver's table in docs/internals/performance.md. Fails on any wrong answer.
// With arguments, runs only the parts that they name. `--cpu` counts processor time.

#include <thread>

#include "tests/bench/solver/hard.hpp"
#include "tests/bench/solver/rig.hpp"
#include "tests/bench/solver/textbook.hpp"

namespace pegd::test {
namespace {

using namespace std::chrono_literals;
using Limit = Budget::Clock::duration;

Timings solve_all(const std::vector<Case>& cases, Limit limit, const EngineOptions& options = {}) {
    Rig rig(options);
    return time_each(cases, [&](const Case& one) {
        const Solution solution = rig.engine.solve(one.position, Budget::lasting(limit));
        if (solution.verdict == Verdict::unknown) return false;
        const bool is_proven = one.verdict == Verdict::lost || wins(one.position, solution.jumps);
        require(solution.verdict == one.verdict && is_proven, one.position);
        return true;
    });
}

Timings analyze_all(Engine& engine, const std::vector<Case>& cases) {
    return time_each(cases, [&](const Case& one) {
        require(one.agrees_with(engine.analyze(one.position, {})), one.position);
        return true;
    });
}

/// The textbook search is too slow for whole files, so it gets every `stride`th case. It is cut
/// off at `limit`, so its time is a lower bound.
std::string beside_textbook(const Timings& ours, const std::vector<Case>& cases, bool analyzes,
                            std::size_t stride, Limit limit) {
    std::vector<Position> sample;
    for (std::size_t i = 0; i < cases.size(); i += stride) sample.push_back(cases[i].position);
    const Timings theirs = time_each(sample, [&](const Position& position) {
        const Budget budget = Budget::lasting(limit);
        return analyzes ? textbook_analyze(position, budget)
                        : textbook_solve(position, budget) != Verdict::unknown;
    });
    const double ratio = (theirs.total() / static_cast<double>(sample.size())) /
                         (ours.total() / static_cast<double>(cases.size()));
    if (theirs.decided == sample.size()) return "textbook: " + figure(ratio) + "× the time";
    return "textbook: over " + figure(ratio) + "× the time, deciding " + theirs.tally() + " in " +
           duration(std::chrono::duration<double>(limit).count()) + " each";
}

void small() {
    const auto cases = cases_in("small.jsonl");
    Rig rig;
    const Timings ours = analyze_all(rig.engine, cases);
    row("small.jsonl, analyze", ours.summary(), beside_textbook(ours, cases, true, 1, 10s));
}

void tables() {
    const Position game = position_of(english_game);
    struct Build {
        std::string name;
        int threads;
        InstructionSet instructions;
        Timings timings;
    };
    const std::array names{"portable", "AVX2", "AVX-512"};
    std::vector<Build> builds;
    for (const InstructionSet usable : usable_instruction_sets()) {
        builds.insert(builds.begin(), {names[static_cast<int>(usable)], 2, usable});
    }
    builds.push_back({"one thread", 1, builds.front().instructions});

    // In turns, so that a slow spell of the machine falls on all alike.
    for (int round = 0; round < 7; ++round) {
        for (Build& build : builds) {
            build.timings.seconds.push_back(seconds_for([&] {
                Rig({.threads = build.threads, .instructions = build.instructions})
                    .engine.prepare_table(game, {});
            }));
        }
    }
    const double best = builds.front().timings.percentile(50);
    std::string others;
    for (const Build& other : std::span(builds).subspan(1)) {
        others += (others.empty() ? "" : "; ") + other.name + ": " +
                  figure(other.timings.percentile(50) / best) + "×";
    }
    row("English table, built and cached, median of 7",
        duration(best) + " with " + builds.front().name, others);

    Rig first;
    first.engine.prepare_table(game, {});
    row("English table, read from the cache",
        duration(seconds_for([&] { Engine(first.wired({})).prepare_table(game, {}); })));
}

void english() {
    const Position game = position_of(english_game);
    row("English, first solution from a cold start",
        duration(solve_all({{game, Verdict::winnable}}, 10s).total()));
    row("English, every first jump judged from a cold start",
        duration(seconds_for([&] { require(!Rig().engine.analyze(game, {}).reason, game); })));
    row("English, count from a cold start", duration(seconds_for([&] {
            require(Rig().engine.count(game, {}).solutions == "40861647040079968", game);
        })));

    const auto cases = cases_in("english.jsonl");
    Rig rig;
    const Timings cold = analyze_all(rig.engine, cases);
    row("english.jsonl, analyze, building four tables",
        cold.tally() + " in " + duration(cold.total()), beside_textbook(cold, cases, true, 24, 5s));
    row("english.jsonl, analyze, tables in memory", analyze_all(rig.engine, cases).summary());
}

void solve_file(const std::string& file, std::chrono::seconds limit) {
    const auto cases = cases_in(file);
    const Timings ours = solve_all(cases, limit);
    row(file + ", solve, " + std::to_string(limit.count()) + " s each", ours.summary(),
        beside_textbook(ours, cases, false, cases.size() / 10, 1s));
}

void french() {
    solve_file("french.jsonl", 1s);
    const auto cases = cases_in("french.jsonl");
    const EngineOptions roomy{.memory = std::size_t{2} << 30};
    row("french.jsonl, solve, 10 s each, `--memory 2G`", solve_all(cases, 10s, roomy).summary());
    Rig rig(roomy);
    row("French table, built and cached, `--memory 2G`",
        duration(seconds_for([&] { rig.engine.prepare_table(cases.front().position, {}); })));
}

void large() {
    solve_file("large.jsonl", 2s);
    std::mt19937 random(1);
    std::vector<Case> cases;
    for (int i = 0; i < 100; ++i) {
        const HoleSet board = i % 2 == 0 ? rectangle(11, 11) : rectangle(8, 16);
        cases.push_back({undone(random, board, 20 + i), Verdict::winnable});
    }
    row("11×11 and 8×16, jumps undone at random, solve, 2 s each", solve_all(cases, 2s).summary());
}

/// Each start with one hole empty, to each diamond and to none, but for images of another.
std::vector<Position> one_vacancy_triangles(int side) {
    const HoleSet holes = triangle(side);
    std::vector<Goal> goals{Goal{}};
    for (const Hole diamond : holes) goals.emplace_back(diamond);
    std::vector<Position> starts;
    for (const Hole vacancy : holes) {
        for (const Goal& goal : goals) {
            const Position start{holes, holes - HoleSet{vacancy}, goal, Lattice::triangular};
            const auto is_known = [&](const Position& image) {
                return std::ranges::count(starts, image) > 0;
            };
            if (std::ranges::none_of(images_of(start), is_known)) starts.push_back(start);
        }
    }
    return starts;
}

/// The starts, every position of three random games from each, and as many games to patterns.
std::vector<Position> triangle_games(int side) {
    std::mt19937 random(2);
    std::vector<Position> positions;
    const auto play = [&](Position position) {
        for (positions.push_back(position); position.status() == Status::playing;
             positions.push_back(position)) {
            const std::vector<Jump> jumps = position.legal_jumps();
            position = position.after(jumps[random() % jumps.size()]);
        }
    };
    for (const Position& start : one_vacancy_triangles(side)) {
        for (int game = 0; game < 3; ++game) {
            play(start);
            play(undone(random, start.holes, start.holes.size(), {start.lattice, 2 + game}));
        }
    }
    return positions;
}

void triangles() {
    for (const int side : {5, 6}) {
        // Each has an engine of its own, so that none finds a table ready.
        std::vector<Case> solved;
        const Timings solving = time_each(triangle_games(side), [&](const Position& position) {
            const Solution solution = Engine().solve(position, {});
            require(solution.verdict == Verdict::lost || wins(position, solution.jumps), position);
            solved.push_back({position, solution.verdict});
            return true;
        });
        const Timings timings = time_each(solved, [](const Case& one) {
            const Analysis analysis = Engine().analyze(one.position, {});
            require(analysis.verdict == one.verdict, one.position);
            return std::ranges::count(analysis.jumps, Verdict::unknown, &JudgedJump::verdict) == 0;
        });
        const std::string board = "Triangle of " + std::to_string(triangle(side).size());
        row(board + ", random games, analyze, each from a cold start", timings.summary());
        row(board + ", the same, solve", solving.summary());
    }

    int won = 0;
    const Timings timings = time_each(one_vacancy_triangles(7), [&](const Position& position) {
        const Solution solution = Rig().engine.solve(position, Budget::lasting(10s));
        if (solution.verdict == Verdict::winnable) {
            require(wins(position, solution.jumps), position);
            ++won;
        }
        return solution.verdict != Verdict::unknown;
    });
    row("Triangle of 28, one vacancy, solve, each from a cold start", timings.summary(),
        std::to_string(won) + " can be won");
}

void patterns() {
    std::mt19937 random(3);
    const HoleSet board = position_of(english_game).holes;
    std::vector<Case> cases;
    cases.reserve(200);
    for (int i = 0; i < 200; ++i) {
        cases.push_back(
            {undone(random, board, 30, {Lattice::square, 2 + i % 12}), Verdict::winnable});
    }
    row("English, patterns of 2 to 13 pegs, jumps undone at random, solve, 2 s each",
        solve_all(cases, 2s).summary());
}

/// Cancels each kind of long work at many moments, and times the wait for its answer.
void cancelling() {
    const Position game = position_of(english_game);
    Position wide{rectangle(9, 12), rectangle(9, 12) - HoleSet{hole("e5")}, Goal{hole("e5")}};
    const std::function<void(Engine&, const Budget&)> works[] = {
        [&](Engine& engine, const Budget& budget) { engine.count(game, budget); },
        [&](Engine& engine, const Budget& budget) { engine.count(wide, budget); },
        [&](Engine& engine, const Budget& budget) { engine.analyze(wide, budget); },
    };
    Timings waits;
    for (const auto& work : works) {
        for (auto delay = 2ms; delay < 1s; delay = delay * 3 / 2) {
            Rig rig;
            std::jthread worker(
                [&](const std::stop_token& stop) { work(rig.engine, {.stop = stop}); });
            std::this_thread::sleep_for(delay);
            waits.seconds.push_back(seconds_for([&] { worker = {}; }));
        }
    }
    row("From cancelling to the answer", "worst of " + std::to_string(waits.seconds.size()) + ": " +
                                             duration(waits.percentile(100)));
}

}  // namespace
}  // namespace pegd::test

int main(int argc, char** argv) try {
    using namespace pegd::test;
    const std::pair<std::string_view, void (*)()> parts[] = {
        {"small", small},
        {"tables", tables},
        {"english", english},
        {"one-vacancy", [] { solve_file("one-vacancy.jsonl", std::chrono::seconds{2}); }},
        {"french", french},
        {"large", large},
        {"triangles", triangles},
        {"patterns", patterns},
        {"english-moves", english_moves},
        {"endgame-moves", endgame_moves},
        {"french-moves", french_moves},
        {"midgame-moves", midgame_moves},
        {"short-wins", short_wins},
        {"play", real_play},
        {"random-games", random_games},
        {"cancelling", cancelling},
    };
    std::vector<std::string_view> named(argv + 1, argv + argc);
    in_processor_time = std::erase(named, "--cpu") > 0;
    std::puts("| Work | pegd | Beside it |\n|---|---|---|");
    for (const auto& [name, run] : parts) {
        if (named.empty() || std::ranges::count(named, name) > 0) run();
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "bench_solver: %s\n", error.what());
    return 1;
}
