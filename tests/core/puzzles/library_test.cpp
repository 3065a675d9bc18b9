#include "core/puzzles/library.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <sstream>

#include "core/puzzles/drawing.hpp"
#include "core/puzzles/generator.hpp"
#include "core/puzzles/grade.hpp"
#include "core/puzzles/shapes.hpp"
#include "core/solver/engine.hpp"
#include "core/text/puzzle_text.hpp"
#include "tests/core/puzzles/checks.hpp"
#include "tests/core/solver/cases.hpp"
#include "tests/support/brute_force.hpp"
#include "tests/support/positions.hpp"

using namespace pegd;
using namespace pegd::test;

TEST_CASE("every name keeps its puzzle") {
    std::map<std::string, std::uint32_t> fingerprints;
    for (const Pack& pack : built_in_library().packs) {
        Fingerprint fingerprint;
        // A name keeps its puzzle wherever it is listed, so these count with their first pack.
        if (pack.id == "triangles") fingerprint.add(named_puzzle("lesson-triangle"));
        if (pack.id == "purges") {
            for (const std::string topic : {"3-purge", "6-purge", "l-purge", "english"})
                fingerprint.add(named_puzzle("lesson-" + topic));
        }
        for (const Puzzle& puzzle : pack.puzzles) {
            if (puzzle.name == "lesson-par" || (pack.id == "purges" && is_lesson(puzzle))) continue;
            fingerprint.add(puzzle);
        }
        fingerprints[pack.id] = fingerprint.value;
    }
    CHECK(rows_of(named_puzzle("lesson-par").start) == "oo./oo./..*");
    CHECK(fingerprints["english-course"] == 1891236991U);
    CHECK(fingerprints["triangle-course"] == 2985240677U);
    CHECK(fingerprints["tutorial"] == 1863061688U);
    CHECK(fingerprints["first-steps"] == 1041487704U);
    CHECK(fingerprints["warm-up"] == 3626062759U);
    CHECK(fingerprints["think-ahead"] == 2051169226U);
    CHECK(fingerprints["tricky"] == 3781140204U);
    CHECK(fingerprints["fiendish"] == 3979098180U);
    CHECK(fingerprints["purges"] == 4136993639U);
    CHECK(fingerprints["english-problems"] == 1538000233U);
    CHECK(fingerprints["patterns"] == 1868246415U);
    CHECK(fingerprints["boards"] == 2946318690U);
    CHECK(fingerprints["triangles"] == 2056921222U);
    CHECK(fingerprints["finishes"] == 3953626311U);
}

TEST_CASE("the built-in packs read the same as a player's packs, with no problem") {
    std::size_t files = 0;
    for (const auto& entry : std::filesystem::directory_iterator("../core/puzzles/packs")) {
        std::ostringstream text;
        text << std::ifstream(entry.path(), std::ios::binary).rdbuf();
        const PackFile checked = read_pack(text.str());
        CHECK(checked.problems.empty());
        const std::string stem = entry.path().stem().string();
        const Pack& pack = pack_named(stem.substr(stem.find('-') + 1), built_in_library());
        CHECK(std::ranges::equal(
            checked.entries, pack.puzzles, [](const auto& read, const Puzzle& own) {
                return read.puzzle.start == own.start && read.puzzle.title == own.title;
            }));
        ++files;
    }
    CHECK(files == built_in_library().packs.size());
}

TEST_CASE("every puzzle has its own name and title, and is no image of another") {
    std::set<std::string> titles;
    std::set<std::string> drawings;
    for (const Pack& pack : built_in_library().packs) {
        CHECK(!said(pack.title).empty());
        for (const Puzzle& puzzle : pack.puzzles) {
            INFO(puzzle.name);
            CHECK(&named_puzzle(puzzle.name) == &puzzle);
            CHECK(!(puzzle.name[0] == 'p' && std::isdigit(puzzle.name[1])));  // like a share code
            CHECK(title_of(puzzle).id.starts_with("title."));
            CHECK(puzzle.title == said(title_of(puzzle)));
            CHECK(titles.insert(puzzle.title).second);
            CHECK((puzzle.difficulty >= 1 && puzzle.difficulty <= 5));
            // A course repeats its puzzles on purpose, and the central game is in two packs.
            if (pack.id.ends_with("-course") || puzzle.name == "english-d4-d4") continue;
            CHECK(!drawings.contains(rows_of(puzzle.start)));
            for (const Position& image : images_of(puzzle.start)) drawings.insert(rows_of(image));
        }
    }
}

TEST_CASE("the small puzzles can be won, and are graded as the library says") {
    Engine engine;
    int count = 0;
    std::set<const Shape*> used;
    for (const Pack& pack : built_in_library().packs) {
        for (const Puzzle& puzzle : pack.puzzles) {
            if (!is_small(puzzle.start)) continue;
            INFO(puzzle.name);
            CHECK(BruteForce{}.solve(puzzle.start).verdict == Verdict::winnable);
            const Grade measured = grade(puzzle.start, engine).value_or(Grade{});
            CHECK(puzzle.difficulty == measured.difficulty);
            CHECK(puzzle.par == measured.par);
            ++count;
            used.insert(shape_of(puzzle.start));
        }
    }
    CHECK(count >= 200);
    CHECK(used.size() > 40);
}

TEST_CASE("the generated packs rise from two pegs to twelve") {
    std::vector<int> pegs;
    for (const Pack& pack : std::span(built_in_library().packs).subspan(3, 5)) {
        for (const Puzzle& puzzle : pack.puzzles) pegs.push_back(puzzle.start.pegs.size());
    }
    CHECK(std::ranges::is_sorted(pegs));
    CHECK(pegs.front() == 2);
    CHECK(pegs.back() == 12);
}

TEST_CASE("the triangles and the pattern finishes have true pars") {
    for (const Pack& pack : std::span(built_in_library().packs).last(2)) {
        const bool is_triangular = pack.id == "triangles";
        CHECK(pack.puzzles.size() > 12);
        for (const Puzzle& puzzle : pack.puzzles) {
            INFO(puzzle.name);
            CHECK((puzzle.start.lattice == Lattice::triangular) == is_triangular);
            CHECK(puzzle.start.goal.is_pattern() != is_triangular);
            const Solution fewest = puzzle.start.jumps_left() <= 8
                                        ? BruteForce{}.solve_in_fewest_moves(puzzle.start)
                                        : Engine().solve_in_fewest_moves(puzzle.start, {});
            CHECK(wins(puzzle.start, fewest.jumps));
            CHECK(puzzle.par == count_moves(fewest.jumps));
        }
    }
    CHECK(is_lesson(pack_named("finishes", built_in_library()).puzzles.front()));
    CHECK(is_lesson(pack_named("triangle-course", built_in_library()).puzzles.front()));
    CHECK(named_puzzle("triangle").start == position_of(classic_triangle));
}

TEST_CASE("the classic boards are problems with known solutions") {
    std::stringstream cases;
    cases << std::ifstream("cases/one-vacancy.jsonl").rdbuf();
    for (const std::string name :
         {"english", "french", "wiegleb", "diamond41", "3322", "square6"}) {
        CHECK(mentions(cases.str(), '"' + name + R"(", "text": ")" +
                                        rows_of(named_puzzle(name).start) +
                                        R"(", "verdict": "winnable")"));
    }
}

TEST_CASE("a large puzzle has its par only if that is proven, and lends it to the same start") {
    for (const char* name : {"latin-cross", "plus", "fireplace", "pyramid"}) {
        const Puzzle& puzzle = named_puzzle(name);
        CHECK(puzzle.par == count_moves(BruteForce{}.solve_in_fewest_moves(puzzle.start).jumps));
    }
    CHECK(known_par({named_puzzle("english").start}) == 18);
    CHECK(named_puzzle("french").par == 20);
    CHECK_FALSE(known_par(named_puzzle("wiegleb")));
}

TEST_CASE("the classic patterns are the traditional ones") {
    const auto pegs = [](const char* name) { return names(named_puzzle(name).start.pegs); };
    CHECK(pegs("pyramid") == "d2 c3 d3 e3 b4 c4 d4 e4 f4 a5 b5 c5 d5 e5 f5 g5");
    CHECK(pegs("arrow") == "d1 c2 d2 e2 b3 c3 d3 e3 f3 d4 d5 c6 d6 e6 c7 d7 e7");
    CHECK(pegs("diamond") ==
          "d1 c2 d2 e2 b3 c3 d3 e3 f3 a4 b4 c4 e4 f4 g4 b5 c5 d5 e5 f5 c6 d6 e6 d7");
    CHECK(BruteForce{}.count(named_puzzle("latin-cross").start).solutions == "2");
    CHECK(BruteForce{}.count(named_puzzle("plus").start).solutions == "16");
    CHECK(BruteForce{}.count(named_puzzle("fireplace").start).solutions == "4");
}

TEST_CASE("a name is found in either case, and a wrong one is shown the nearest") {
    const auto refusal = [](const std::string& name) {
        return refusal_of([&] { named_puzzle(name); });
    };
    CHECK(named_puzzle(" English").name == "english");
    CHECK(mentions(refusal("frnech"), "nearest names are french"));
    CHECK(mentions(refusal("heart"), "nearest names are heart-1, heart-2"));
    CHECK(mentions(refusal(""), "No puzzle is named"));
    CHECK(refusal(std::string(100'000, 'x')).size() < 300);
}

TEST_CASE("the next puzzle keeps to its pack, then to its kind, going round") {
    const auto next = [](const char* name, std::set<std::string> wanted = {}) {
        const auto is_wanted = [&](const Puzzle& each) {
            return wanted.empty() || wanted.contains(each.name);
        };
        return next_puzzle(find_puzzle(name), is_wanted).name;
    };
    CHECK(next("") == "example");
    CHECK(next("example") == "lesson-count-jumps");
    CHECK(next("wiegleb") == "english");
    CHECK(next("wiegleb", {"wiegleb", "plus", "triangle"}) == "plus");
    CHECK(next("english", {"none"}) == "square6");
    CHECK(next("triangle21") == "wedge-1");
    CHECK(next("example", {"triangle"}) == "triangle");
}

TEST_CASE("after a generated puzzle, the next is of its level") {
    for (int level = easiest; level <= hardest; ++level) {
        const Puzzle generated = generate("a", level);
        const Puzzle& next = next_puzzle(&generated, [](const Puzzle&) { return true; });
        CHECK(next.difficulty == level);
        CHECK(!next.name.starts_with("lesson-"));
    }
}

TEST_CASE("the path has 64 puzzles of 13 to 28 pegs, and the 21 English problems with their pars") {
    const auto puzzles_of = [](const char* id) {
        return std::ranges::find(built_in_library().packs, id, &Pack::id)->puzzles;
    };
    const std::vector<Puzzle> path = puzzles_of("purges");
    REQUIRE(path.size() == 2 + 64);
    Engine engine({.memory = std::size_t{8} << 20});
    for (int i = 0; i < 64; ++i) {
        const Puzzle& puzzle = path.at(2 + i);
        CHECK(puzzle.start.pegs.size() == 13 + i / 4);
        CHECK(wins(puzzle.start, engine.solve(puzzle.start, {}).jumps));
        if (i < 12) CHECK(puzzle.par == par_of(puzzle.start, engine));
    }

    const std::vector<Puzzle> problems = puzzles_of("english-problems");
    CHECK(problems.size() == 21);
    for (const Case& one : read_cases("cases/classic-moves.jsonl")) {
        const std::vector<Position> images = images_of(one.position);
        const auto is_it = [&](const Puzzle& each) {
            return std::ranges::count(images, each.start) > 0 && each.par == one.moves;
        };
        if (one.board == "english") CHECK(std::ranges::count_if(problems, is_it) == 1);
    }
    CHECK(find_puzzle(named_puzzle("english").start)->name == "english");
}

TEST_CASE("our titles are translated, and a user's is left alone") {
    const Catalogue& gujarati = Catalogue::for_locale("gu");
    const Position start = position_of("oo*");
    CHECK(gujarati.say(title_of(named_puzzle("heart-2"))) == "હૃદય 2");
    CHECK(title_of(generate("a", 2)).id.starts_with("shape."));
    CHECK(gujarati.say(title_of({.start = start, .title = "Heart"})) == "Heart");
    CHECK(gujarati.say(
              title_of({.start = start, .title = "{x}", .name = "from-a-later-release"})) == "{x}");
    CHECK(said(title_of({.start = start})) == "Untitled puzzle");
}
