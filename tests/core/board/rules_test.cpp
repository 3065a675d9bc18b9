#include <doctest/doctest.h>

#include <algorithm>

#include "core/board/refusal.hpp"
#include "core/words/catalogue.hpp"
#include "tests/support/brute_force.hpp"
#include "tests/support/positions.hpp"

using namespace pegd;
using namespace pegd::test;

namespace {

/// The reason that the jump is refused for, or "legal".
std::string judge(const Position& position, Hole from, Hole to) {
    try {
        position.checked_jump(from, to);
        return "legal";
    } catch (const IllegalJump& refusal) {
        for (const Catalogue& words : Catalogue::all()) words.say(refusal.message());
        return std::string(refusal.reason_id());
    }
}

std::string judge(std::string_view rows, std::string_view from, std::string_view to) {
    return judge(position_of(rows), hole(from), hole(to));
}

}  // namespace

TEST_CASE("a hole is named by its column's letter and its row's number") {
    CHECK(Hole(3, 2).name() == "c4");
    CHECK(Hole::parse("P16") == Hole(15, 15));
    for (const char* name : {"", "a", "4d", "a0", "q1", "a17", "a1 ", "a-1", "a99999999999"}) {
        CHECK_FALSE(Hole::parse(name));
    }
}

TEST_CASE("a set of holes iterates in reading order") {
    const HoleSet holes{hole("p16"), hole("a5"), hole("p4"), hole("a1")};
    CHECK(names(holes) == "a1 p4 a5 p16");
    CHECK(names(holes - HoleSet{hole("p4"), hole("b2")}) == "a1 a5 p16");
}

TEST_CASE("each illegal jump has its reason") {
    CHECK(judge("oo.", "a1", "c1") == "legal");
    CHECK(judge("oo-/...", "a1", "c1") == "no-such-hole");
    CHECK(judge(".o.", "a1", "c1") == "no-peg");
    CHECK(judge("o../.o./...", "a1", "c3") == "diagonal");
    CHECK(judge("o.", "a1", "b1") == "wrong-distance");
    CHECK(judge("oo.", "a1", "a1") == "wrong-distance");
    CHECK(judge("o..", "a1", "c1") == "nothing-to-jump");
    CHECK(judge("o-.", "a1", "c1") == "nothing-to-jump");
    CHECK(judge("ooo", "a1", "c1") == "occupied");
}

TEST_CASE("a jump does not wrap around the edge of the grid") {
    CHECK(position_of("..............oo/.").legal_jumps().size() == 1);
}

TEST_CASE("one peg wins on the diamond, or anywhere if there is none") {
    CHECK(position_of("..@").status() == Status::won);
    CHECK(position_of("o..").status() == Status::won);
    CHECK(position_of("o.*").status() == Status::stuck);
    CHECK(position_of("o.@").status() == Status::stuck);
    CHECK(position_of("oo*").status() == Status::playing);
}

TEST_CASE("a triangular board has one diagonal more") {
    CHECK(judge("grid: triangular\no../.o./...", "a1", "c3") == "legal");
    CHECK(judge("grid: triangular\n..o/.o./...", "c1", "a3") == "diagonal");
    CHECK(judge("grid: triangular\no../.../...", "a1", "b2") == "wrong-distance");
    CHECK(position_of(classic_triangle).possible_jumps().size() == 36);
}

TEST_CASE("a pattern is won on exactly its diamonds, and ends at as many pegs") {
    CHECK(position_of("@@.").status() == Status::won);
    CHECK(position_of("@o*").status() == Status::stuck);
    CHECK(position_of("@@o.").status() == Status::playing);
    CHECK(position_of("@@o.").jumps_left() == 1);
    CHECK(judge("@@.", "a1", "c1") == "game-over");
}

TEST_CASE("every jump keeps the colour class, and every symmetry maps jumps to jumps") {
    std::mt19937 random(2);
    for (int i = 0; i < 20; ++i) {
        const Position position = random_position(random, 5, 6, 1, kind_for(i));
        const Lattice lattice = position.lattice;
        const auto symmetries = lattice.symmetries_of(position.holes);
        CHECK(symmetries.size() == 2 * lattice.directions().size());
        for (const Symmetry& turned : symmetries) {
            const std::vector<Jump> images = lattice.jumps_on(turned(position.holes));
            CHECK(images.size() == position.possible_jumps().size());
            for (const auto [from, over, to] : position.possible_jumps()) {
                CHECK(lattice.colour_class({from, over, to}) == 0);
                CHECK(std::ranges::count(images, Jump{turned(from), turned(over), turned(to)}) ==
                      1);
            }
        }
    }
}

TEST_CASE("the legal jumps are exactly those that are not refused") {
    std::mt19937 random(1);
    for (int i = 0; i < 40; ++i) {
        const Position position = random_position(random, 4, 4, 10, kind_for(i));
        std::vector<Jump> accepted;
        for (const Hole from : position.holes) {
            for (const Hole to : position.holes) {
                if (judge(position, from, to) == "legal") {
                    accepted.push_back(Jump::between(from, to));
                }
            }
        }
        CHECK(names(position.legal_jumps()) == names(accepted));
    }
}

TEST_CASE("a run of jumps by one peg is one move") {
    CHECK(count_moves(game_of(worked_example, "c2-a2 a1-a3 a3-c3").history()) == 2);
}
