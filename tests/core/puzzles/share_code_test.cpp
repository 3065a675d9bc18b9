#include "core/puzzles/share_code.hpp"

#include <doctest/doctest.h>

#include "core/puzzles/library.hpp"
#include "tests/core/puzzles/checks.hpp"
#include "tests/support/brute_force.hpp"
#include "tests/support/positions.hpp"

using namespace pegd;
using namespace pegd::test;

namespace {

bool is_refused(const std::string& code) {
    try {
        read_share_code(code);
        return false;
    } catch (const BadPuzzle&) {
        return true;
    }
}

std::string refusal_of_code(const std::string& code) {
    return refusal_of([&] { read_share_code(code); });
}

}  // namespace

TEST_CASE("codes never change") {
    CHECK(share_code(position_of(worked_example)) == "p14bnfq9084");
    CHECK(share_code(named_puzzle("english").start) == "p1crzgzkzzzyzzzz7w7w8gr2j");
    CHECK(share_code(position_of("o")) == "p1030r6d");
    CHECK(share_code(position_of("grid: triangular\n*/oo/ooo/oooo/ooooo")) == "p28hm6rdp6vcvdptvg");
    CHECK(share_code(position_of("oo**oo")) == "p20mvber211");
}

TEST_CASE("a code gives back its position, on boards of every size") {
    std::mt19937 random(1);
    for (int round = 0; round < 500; ++round) {
        const int rows = 1 + round % 16;
        const int columns = 1 + random() % std::min(16, max_holes / rows);
        const Position position = random_position(random, rows, columns, 60, kind_for(round));
        CHECK(read_share_code(share_code(position)) == position);
    }
}

TEST_CASE("the largest board has a code, and a larger one's is refused") {
    Position position{.goal = Goal(hole("p16"))};
    for (int cell = 0; cell < grid_size * grid_size; ++cell) {
        const Hole place = Hole::from_cell(cell);
        if ((place.row() + place.column()) % 2 == 0) position.holes.insert(place);
    }
    position.pegs = position.holes;
    CHECK(share_code(position).size() == 85);
    CHECK(read_share_code(share_code(position)) == position);
    position.lattice = Lattice::triangular;
    CHECK(share_code(position).size() == 110);
    CHECK(read_share_code(share_code(position)) == position);
    position.holes.insert(hole("b1"));
    CHECK(is_refused(share_code(position)));
}

TEST_CASE("a code with a good check is still refused if its position breaks the rules") {
    for (const char* rows : {"..*", "-oo*", "---/oo*", "o**"}) {
        CHECK(is_refused(share_code(position_of(rows))));
    }
}

TEST_CASE("case and surrounding space do not matter") {
    CHECK(read_share_code(" P14BNFQ9084\n") == position_of(worked_example));
}

TEST_CASE("every wrong character, swap, cut and added ending is refused") {
    for (const char* name : {"example", "heart-1", "french", "triangle", "lesson-pattern"}) {
        const std::string code = share_code(named_puzzle(name).start);
        CHECK(is_refused(code + '0'));
        for (std::size_t at = 0; at < code.size(); ++at) {
            CHECK(is_refused(code.substr(0, at)));
            CHECK(is_refused(code.substr(at + 1)));
            CHECK(is_refused(std::string(code).erase(at, 1)));
            for (const char wrong : std::string_view("0123456789abcdefghijklmnopqrstuvwxyz-")) {
                std::string typed = code;
                typed[at] = wrong;
                CHECK(is_refused(typed) == (typed != code));
            }
            for (std::size_t other = 0; other < at; ++other) {
                std::string typed = code;
                std::swap(typed[at], typed[other]);
                CHECK(is_refused(typed) == (typed != code));
            }
        }
    }
}

TEST_CASE("a refusal names the cause and shows a code that works") {
    CHECK(mentions(refusal_of_code("hello"), "\"hello\" is not a share code"));
    CHECK(mentions(refusal_of_code("p14bnfq9085"), "typing error"));
    CHECK(mentions(refusal_of_code("p24bnfq9084"), "typing error"));
    CHECK(mentions(refusal_of_code("p34bnfq9084"), "later pegd"));
    for (const std::string& code : {std::string(), std::string("p1"), std::string("p9x"),
                                    std::string("p1\xff\x1b"), "p1" + std::string(100'000, 'z')}) {
        const std::string refusal = refusal_of_code(code);
        CHECK(mentions(refusal, share_code(position_of(worked_example))));
        CHECK(refusal.size() < 300);
    }
}
