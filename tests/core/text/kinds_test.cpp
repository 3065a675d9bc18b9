// Triangular boards and patterns as text.

#include "core/text/edits.hpp"
#include "core/text/legend.hpp"
#include "tests/core/text/checks.hpp"

namespace pegd::test {
namespace {

constexpr std::string_view small_triangle = "grid: triangular\n*--/oo-/o.o";

/// With `half` characters from a hole to the one that is down to its right.
std::string centred(const Position& position, int half) {
    std::string text = "grid: triangular\n";
    for (int row = 0; row < position.rows(); ++row) {
        std::string line;
        for (int column = 0; column < position.columns(); ++column) {
            line.resize(static_cast<std::size_t>(half) * (2 * column + position.rows() - row), ' ');
            line += text::standard_symbol(text::content_at(position, {row, column}));
        }
        text += line + '\n';
    }
    return text;
}

TEST_CASE("a triangular board is read pushed left or centred, in any form") {
    for (const char* board :
         {"*/oo/o.o", "*--/oo-/o.o", "*\no o\no . o", "  *\n o o\no . o", "  */ o o/o . o",
          "      *\n    o   o\n  o   .   o", "1   ◇\n2  ● ●\n3 ● ○ ●",
          "  a b c\n1 *\n2 o o\n3 o . o", "*,,\no,o,\no,.,o", ",,*,,\n,o,,o,\no,,.,,o",
          "\t\t*\n\to\t\to\no\t\t.\t\to"}) {
        check_reads("grid: triangular\n" + std::string(board), small_triangle);
        check_reads(std::string(board) + "\r\nGRID:  Triangular", small_triangle);
    }
    check_reads("Grid: triangular,,\n*,,\no,o,\no,.,o", small_triangle);
    check_reads("grid: triangular\no o o\n o o\n  *", "grid: triangular\nooo/-oo/--*");
    check_reads("grid: triangular\n  *\n o o\n o . o", "3:2 uneven-spacing");
    check_reads("grid: square\n*/oo/o.o", "*--/oo-/o.o");
}

TEST_CASE("any triangular board can be typed centred") {
    RandomGames random;
    for (int i = 0; i < 300; ++i) {
        Position position = random.position();
        position.lattice = Lattice::triangular;
        if (position.rows() == 1) continue;
        const std::string text = centred(position, 1 + i % 3);
        check_reads(text, rows_of(position));
    }
}

TEST_CASE("without the header, a board is triangular only if it could be nothing else") {
    check_reads("  *\n o o\no . o", small_triangle);
    check_reads(" o o\no * o\n o o", "grid: triangular\noo-/o*o/-oo");
    check_reads("  o o *\n o o o\no o o", "2:2 staggered");
    check_reads("grid: square\n  *\n o o\no . o", "3:2 uneven-spacing");
    check_reads("  *\no   o", "-*-/o-o");

    const auto warns = [](std::string_view text) {
        Paragraph warnings;
        read_game(text, &warnings);
        return !warnings.empty();
    };
    CHECK(warns("*/oo/ooo/oooo"));
    CHECK_FALSE(warns("*/oo/ooo"));
    CHECK_FALSE(warns("oooo/ooo/oo/*"));
    CHECK_FALSE(warns("grid: square\n*/oo/ooo/oooo"));
    CHECK_FALSE(warns("grid: triangular\n*/oo/ooo/oooo"));
}

TEST_CASE("a triangle's holes may be given by their numbers") {
    const std::string board = "    X\n   X X\n  . X X\n X X X X\nX X X X X\n";
    for (const char* lines :
         {"1-4\n6-1", "jumps: 1 4, 6 1", "1. 1 → 4\n2. 6 → 1", "1-2-4, 6-3-1", "Moves: 1-4 6-1",
          "Move 1: from 1 to 4 over 2\nMove 2: from 6 to 1 over 3"}) {
        INFO(lines);
        CHECK_EQ(names(read_game(board + lines).history()), "a1-a3 c3-a1");
    }
    CHECK(read_game(board + "target: 13").position().goal == Goal(hole("c5")));
    check_reads(board + "1-16", "6:3 illegal.no-such-hole");
    check_reads(board + "First take 1 across 2, landing in 4", "6:1 may-be-jumps");
    check_reads(board + "(0,0) -> (2,0)", "6:1 coordinates");
    check_reads("oo.\njumps: 1-3", "2:8 coordinates");

    const std::string expected = "grid: triangular\no---/.o--/ooo-/oooo";
    for (const char* text :
         {"1\n_ 3\n4 5 6\n7 8 9 10", "1\n0 1\n1 1 1\n1 1 1 1", "o\n.o\nooo\noooo",
          "grid: triangular\n1011111111", "1,2,2,2\n0,1,2,2\n1,1,1,2\n1,1,1,1",
          ",,,1\n,,0,,1\n,1,,1,,1\n1,,1,,1,,1"})
        check_reads(text, expected);
    check_reads("1011111111", "1:1 may-be-triangle");
    check_reads("1 0 0 0\n0 1 0 0\n1 1 1 0\n1 1 1 1", "1:3 unclear-corners");
    check_reads("o/.o/ooo/oooo", "o---/.o--/ooo-/oooo");
}

TEST_CASE("a grid that is unknown or misspelt is refused, but a title stays one") {
    check_reads("grid: hexagonal\noo*", "1:7 unknown-grid");
    check_reads("Grid: hex\noo*", "1:7 unknown-grid");
    check_reads("grid: triangular\ngrid: square\noo*", "2:1 twice");
    check_reads("gird: triangular\noo*", "1:1 unknown-header");
    check_reads("grid = triangular\noo*", "1:1 unknown-header");
    check_reads("grid: square\n1   o o *\n   a/b/c/", "1:7 other-grid");
    for (const std::string title : {"Grid: 7x7", "Grid: the small one", "Grid:", "Grin: wide"}) {
        CHECK_EQ(read_game(title + "\noo*").puzzle().title, title);
    }
}

TEST_CASE("several diamonds are drawn or named, and need as many pegs") {
    check_reads("oo..oo\ntarget: c1, d1", "oo**oo");
    check_reads("oo**oo\ntarget: d1 c1", "oo**oo");
    check_reads("oo**oo\ntarget: c1", "2:9 other-diamonds");
    check_reads("o * . *", "1:7 too-many-diamonds");
    check_reads("o..\ntarget: b1 c1", "2:9 too-many-diamonds");
    check_reads("oo*o@\njumps: a1-c1 d1-b1 e1-c1", "2:20 illegal.nothing-to-jump");
    check_reads("peg,peg,peg\nempty, diamond,peg,empty, diamond\npeg, diamond,peg,peg",
                "ooo/*o*/@oo");
    check_reads("peg,empty, diamond\npeg,empty, diamond", "1:5 unclear-comma");
    check_reads("*****\no o o\no o .", "1:1 unclear-ornament");
    check_reads("ooo\nooo\n***", "ooo/ooo/***");
}

TEST_CASE("edits keep a centred board centred, and a pattern where it is written") {
    const auto after = [](std::string_view source, auto change, auto argument) {
        const std::optional<text::Edits> edits = change(text::Document::parse(source), argument);
        return edits ? text::edited(source, *edits) : "refused";
    };
    CHECK_EQ(after("  *\n o o\no . o", text::play_jump, jump("c3-a1")), "  @\n o .\no . .");
    CHECK_EQ(after("# mine\r\n*\r\no o", text::add_grid, Lattice::triangular),
             "# mine\r\ngrid: triangular\r\n*\r\no o");
    CHECK_EQ(after("oo**oo", text::toggle_diamond, hole("a1")), "@o**oo");
    CHECK_EQ(after("oo..oo\ntarget: c1 d1", text::toggle_diamond, hole("c1")),
             "oo..oo\ntarget: d1");
    CHECK_EQ(after("oo**", text::toggle_diamond, hole("a1")), "refused");
    CHECK_EQ(after("oo**", text::toggle_peg, hole("a1")), "refused");
}

}  // namespace
}  // namespace pegd::test
