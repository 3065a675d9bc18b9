#include <fstream>

#include "core/words/unicode.hpp"
#include "tests/core/text/checks.hpp"
#include "tests/support/brute_force.hpp"

namespace pegd::test {
namespace {

const std::string example = "o . .\n. o o\n. o *\n";
constexpr std::string_view english = "--ooo--/--ooo--/ooooooo/ooo*ooo/ooooooo/--ooo--/--ooo--";

std::string utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8);
    }
    return bytes;
}

std::string title_in(const std::string& text) {
    return read_game(text).puzzle().title;
}

Note note_in(const std::string& line) {
    return read_game(example + line).notes().at(hole("b3"));
}

TEST_CASE("a board is compact or spaced, and a space or a dash is no hole") {
    check_reads(example);
    check_reads("o../.oo/.o*");
    check_reads("o../\n.oo/\n.o*/");
    check_reads("o . . / . o o / . o *");
    check_reads("o.. / .oo / .o*");
    check_reads("  *./..o/oo.", "--*./..o-/oo.-");
    check_reads("  ooo/  ooo/ooooooo/ooo*ooo/ooooooo/  ooo/  ooo", english);
    check_reads(
        "    o o o\n    o o o\no o o o o o o\no o o * o o o\no o o o o o o\n"
        "- - o o o - -\n    o o o",
        english);
    check_reads("oo .", "oo-.");
    check_reads("o o", "oo");
    check_reads("o-o", "o-o");
    check_reads("o  .  .\n.  o  o\n.  o  *");
    check_reads("o   o\no   .", "o-o/o-.");
    check_reads("o o\nooo\no *", "o-o/ooo/o-*");
    check_reads("oo./---/@o.", "oo./---/@o.");
    check_reads("----\n--o.\n--o*", "o./o*");
}

TEST_CASE("white space, line endings and letter case make no difference") {
    check_reads("o . .\r\n. o o\r\n. o *\r\n");
    check_reads("o . .\r. o o\n. o *\u2028");
    check_reads("\uFEFF" + example);
    check_reads("\n\n   o . .  \n \n   . o o\t\n\n   . o *\n\n");
    check_reads("\to . .\n\t. o o\n\t. o *");
    check_reads("o\t.\t.\n.\to\to\n.\to\t*");
    check_reads("\to\t.\no\to\t*", "-o./oo*");
    check_reads("o\u00A0.\u00A0.\n.\u202Fo o\n. o\u200B *\u00A0");
    check_reads("O . .\n. O o\n. O *");
    check_reads("    o../.oo/.o*");
    check_reads("\to../.oo/.o*");
    check_reads("  " + std::string(english), english);
}

TEST_CASE("spacing that could mean two boards is refused") {
    check_reads("o . .\n . o o\n. o *", "2:2 staggered");
    check_reads("o . .\n . o o\n . o *", "2:2 uneven-spacing");
    check_reads("o  .   .\n.  o  o\n.  o  *", "1:8 wide-spacing");
    check_reads("  o../.oo/.o*", "1:1 unclear-indentation");
    check_reads("o.. / .o*", "1:6 unclear-indentation");
    check_reads("\to . .\n        . o *", "2:1 uneven-tabs");
}

TEST_CASE("UTF-16 is read only with its byte order mark") {
    for (const bool big_endian : {false, true}) {
        check_reads(utf16(u"\uFEFFo . .\r\n. o o\r\n. o *\r\n", big_endian));
        check_reads(utf16(u"\uFEFF●○○/○●●/○●◇", big_endian));
        CHECK_EQ(title_in(utf16(u"\uFEFFtitle: ખૂંટી 🙂\noo*", big_endian)),
                 "ખૂંટી 🙂");
        check_reads(utf16(u"oo*", big_endian), "1:1 bad-encoding");
        check_reads(utf16(u"\uFEFFoo*\xD83D", big_endian), "1:4 bad-encoding");
        check_reads(utf16(u"\uFEFFoo*\no\xD83Do", big_endian), "2:2 bad-encoding");
        check_reads(utf16(u"\uFEFFoo*", big_endian) + 'o', "1:4 bad-encoding");
    }
    check_reads("title: Caf\xE9\noo*", "1:11 bad-encoding");
    check_reads("oo*\n# \xEF\xBF", "2:3 bad-encoding");
}

TEST_CASE("words above and below a board are passed over, and the first line is its title") {
    for (const std::string title :
         {"Worked example", "Box", "Level 1: warm up", "ઉકેલેલું ઉદાહરણ", "1 easy puzzle", "3x3: easy",
          "Diamond", "Easy, with 4 pegs", "Target practice", "From a1", "o11 goes first",
          "Either/or", "*** Cross ***"}) {
        const std::string line = title + '\n';
        check_reads(line + example + "Good luck!");
        CHECK_EQ(title_in(line + example), title);
    }
    check_reads("Example\n-------\n" + example);
    check_reads("## Example\n\nTry this:\n\n```peg\n" + example + "```\n");
    check_reads("#########\n# ***** #\n# Cross #\n" + example);
    check_reads("# comments/with/slashes\n#\no . .\n# . . .\n. o o\n. o *");
    CHECK_EQ(title_in("Some words\ntitle: a/b\n" + example), "a/b");
    CHECK_EQ(title_in(example + "Good luck"), "");
}

TEST_CASE("a row with a slip in it is never taken for a title or a comment") {
    check_reads("o q .\n. o o\n. o *", "1:3 unknown-symbol");
    check_reads("  o  the top\no o *", "1:6 unknown-symbol");
    check_reads("opo\n.oo\n.o*", "1:2 unknown-symbol");
    check_reads("o . . first row\n. o o\n. o *", "1:7 unknown-symbol");
    check_reads("o . .\n. o o\n. o * last row", "3:7 unknown-symbol");
    check_reads("o . .\nsome words\n. o *", "2:1 words-in-board");
    check_reads("# o #\no o *", "-o-/oo*");
    check_reads("o , .\n. o o\n. o *", "1:3 unknown-symbol");
    check_reads("● ○ ○\n○ ● 🙂", "2:5 unknown-symbol");
}

TEST_CASE("rows and columns may be labelled") {
    check_reads("    a b c\n 1  o . .\n 2  . o o\n 3  . o *");
    check_reads("A B C\n1 o . .\n2 . o o\n3 . o *");
    check_reads("  a b c\n1 o..\n2 .oo\n3 .o*");
    check_reads("  abc\n1 o..\n2 .oo\n3 .o*\n  abc");
    check_reads("  1 2 3\n1 o . .\n2 . o o\n3 . o *");
    check_reads("  0 1 2\n0 o . .\n1 . o o\n2 . o *");
    check_reads("a b c\n" + example);
    check_reads("a   b   c\no   .   .\n.   o   o\n.   o   *");
    check_reads("a b c\no   .\no   *", "o-./o-*");
    check_reads("1. o . .\n2. . o o\n3. . o *");
    check_reads("    a b c\n  +------\n1 | o . .\n2 | . o o\n3 | . o *");
    check_reads("Row 1: o . .\nRow 2: . o o\nRow 3: . o *");
    check_reads("1\to . .\n2\t. o o\n3\t. o *");
    check_reads("1 o o *", "oo*");
    check_reads("  a b c\n1 1 1 0", "oo.");
    check_reads("1 1 0 0\n2 0 1 1\n3 0 1 *");
    check_reads("1 o .\n2 o .\n3 o .\n4 o .\n5 o .\n6 o .\n7 o .\n8 o .\n9   .\n10 o *",
                repeated("o./", 8) + "-./o*");

    check_reads("1 o . .\n2 . o o\n4 . o *", "3:1 row-number");
    check_reads("3 o . .\n2 . o o\n1 . o *", "1:1 row-number");
    check_reads("  a b c\n1 o . .\n2 . oo\n3 . o *", "2:7 past-headings");
    check_reads("  a b c\n1 o . .\n2 . oo\n3 . o *\nGood luck", "2:7 past-headings");
    check_reads("  a b\n1 o o\nsome words\n2 . *", "3:1 row-number");
    check_reads("  a b\n1 o .\nand\n  a b\n1 o *", "4:3 second-board");
}

TEST_CASE("other symbols are read where they can mean only one thing") {
    check_reads("● ○ ○\n○ ● ●\n○ ● ◇");
    check_reads("◆●○", "@o.");
    check_reads("x . .\n. X x\n. x *");
    check_reads("1 0 0\n0 1 1\n0 1 *");
    check_reads("110", "oo.");
    check_reads("1 1 0", "oo.");
    check_reads("11\n10", "oo/o.");
    check_reads("0 1 1\n1 0 1", ".oo/o.o");

    check_reads("x o o\no x x", "1:1 two-readings");
    check_reads(". 1 .\n1 0 1", "2:3 unclear-symbols");
    check_reads("o 0 .", "1:5 unclear-symbols");
    check_reads("OOo", "oo.");
    check_reads("1 . .\n. o o", "2:3 unclear-symbols");
    check_reads("• ● ○", "1:1 unknown-symbol");
}

TEST_CASE("a legend settles what the symbols mean") {
    for (const std::string legend : {"x=peg o=empty", "x = peg, o = empty hole", "peg=X; empty=O",
                                     "x ખૂંટી, o ખાલી", "x is peg, o is hole"}) {
        check_reads("legend: " + legend + "\nx o o\no x x\no x *");
    }
    check_reads("PHH\nHPP\nHPD\nlegend: P=peg H=empty D=diamond");
    check_reads("legend: O=peg o=empty\nOOo", "oo.");
    check_reads("legend: #=no hole, T=peg on diamond\n# o #\no . T", "-o-/o.@");
    check_reads("legend: 2=none\n2 1 2\n1 0 1", "-o-/o.o");
    check_reads("legend: x=peg\nx x o", "oo.");
    check_reads("legend: x=pig\nx x .", "1:11 bad-legend");
    check_reads("legend: x=peg x=empty\nx x .", "1:15 twice");
}

TEST_CASE("tables hold symbols or words, with or without headings") {
    check_reads("o,.,.\n.,o,o\n.,o,*");
    check_reads("sep=;\no;.;.;\n.;o;o;\n.;o;*;\n;;;\n");
    check_reads("1,0,0\n0,1,1\n0,1,*");
    check_reads("1,o,.,.\n\n2,.,o,o\n3,.,o,*");
    check_reads("−1;1E+00;1,0\n1.0;1;0", "-oo/oo.");
    check_reads(",o,\no,o,*\n-,.", "-o-/oo*/-.-");
    check_reads("peg\npeg\nempty", "o/o/.");
    check_reads("peg,peg,diamond", "oo*");
    check_reads(",a,b,c\n1,1,1,0", "oo.");
    check_reads("| ક | ખ | ગ |\n|--|--|--|\n| o | o | * |", "oo*");
    check_reads("Peg, Empty, Empty\nEMPTY, peg., peg\nempty, peg, \"empty, diamond\"");
    check_reads("peg,empty,empty\nempty,peg,peg\nempty,peg,empty, diamond");
    check_reads("peg;empty;empty\nempty;peg;peg\nempty;peg;empty, diamond");
    check_reads("peg\tempty\tempty\nempty\tpeg\tpeg\nempty\tpeg\tempty, diamond");
    for (const std::string heading :
         {"", ",a,b,c", "a,b,c", "row,A,B,C", ",,a,b,c", "1,2,3", ",B,C,D",
          "Row,Column 1,Column 2,Column 3", "My puzzle,,,\n,,,\n,a,b,c"}) {
        check_reads(heading + "\n1,o,.,.\n2,.,o,o\n,,,\n\"3\",\".\",\"o\",\"*\"");
        check_reads(heading + "\no,.,.\n.,o,o\n.,o,*");
    }
    check_reads("| o | . | . |\n|---|---|---|\n| . | o | o |\n| . | o | \\* |");
    check_reads("| | | |\n|-|-|-|\n| `o` | . | . |\n| . | **o** | o |\n| . | o | * |");
    check_reads("left | middle | right\n:-: | :-: | :-:\no | . | .\n. | o | o\n. | o | *");
    check_reads("Diamond\n\n| | a | b |\n|--|--|--|\n| **1** | | o |\n| **2** | o | * |", "-o/o*");
    check_reads(
        "| કૉલમ ૧ | કૉલમ ૨ | કૉલમ ૩ | |\n|---|---|---|---|\n"
        "| પંક્તિ ૧ | ખૂંટી | ખાલી | ખાલી |\n| પંક્તિ ૨ | ખાલી | ખૂંટી | ખૂંટી |\n"
        "| પંક્તિ ૩ | ખાલી | ખૂંટી | ખાલી, હીરાનો આકાર |");
    CHECK_EQ(title_in("My puzzle,,\no,o,*"), "My puzzle");
}

TEST_CASE("a table that could mean two boards is refused") {
    check_reads("peg,empty\npig,peg", "2:1 unknown-cell");
    check_reads("pig,emty\npeg,empty", "1:1 unknown-cell");
    check_reads("1,1,0\n#N/A,1,1\n0,1,1", "2:1 unknown-cell");
    check_reads("c,b,a\n.,.,o\n*,o,o", "1:1 bad-headings");
    check_reads("o,o,.\n,,\no,o,*", "2:1 empty-row");
    check_reads("peg,peg,empty, diamond", "1:9 unclear-comma");
    check_reads("| o | o | . |\no | o | *", "2:1 uneven-bars");
    check_reads("1,o,.\n3,o,*", "2:1 row-number");
}

TEST_CASE("Game IDs of Simon Tatham's Pegs") {
    check_reads("3x1:PPH", "oo.");
    check_reads("From Pegs\n  5x5random:OPPHPOOPPOHPPPOOOPPPOPHPP\n",
                "-oo.o/--oo-/.ooo-/--ooo/-o.oo");
    check_reads("20x1:OOOOOOOOOOOOOOOOOpph\ntarget: c1", "oo*");
    for (const std::string sign : {":", "%3A"})
        check_reads("https://example.org/puzzles/js/pegs.html#3x1" + sign + "PPH", "oo.");
    check_reads("<https://example.org/pegs.html#7x7cross%2312>", "1:43 game-id-seed");
    check_reads("3x1:PP", "1:5 game-id-length");
    check_reads("99999x99999:PP", "1:13 game-id-length");
    check_reads("3x1:PXH", "1:6 game-id-letter");
    check_reads("7x7random#123456", "1:11 game-id-seed");
    check_reads("3x1:PPH\n3x1:HPP", "2:1 second-board");
}

TEST_CASE("what Pegs made winnable is winnable as we read it") {
    // From `sgt-pegs --generate`.
    for (const char* id :
         {"4x4:PPPOPHPOPPPPOPOO", "5x4:OOPPOOPPPOOPPHPHPPPP", "5x5:OOPPPPPPPPOPPHPOOPPPOOPOO"}) {
        CHECK(BruteForce().solve(read_game(id).position()).verdict == Verdict::winnable);
    }
}

TEST_CASE("headers name the diamond, the jumps played and the notes") {
    const Game game = read_game(
        "Title : Mine\nTARGET: C3\no../.oo/.o.\njumps: c2-a2,\njumps: A1-a3-c3\nnote: b3 [!] keep");
    CHECK_EQ(game.puzzle().title, "Mine");
    CHECK_EQ(rows_of(game.puzzle().start), worked_example);
    CHECK_EQ(names(game.history()), "c2-a2 a1-a3 a3-c3");
    CHECK(game.notes() == Notes{{hole("b3"), {"!", "keep"}}});

    check_reads(example + "target: c3");
    check_reads(example + "target: a1", "4:9 other-diamonds");
    check_reads(example + "target: d1", "4:9 illegal.no-such-hole");
    check_reads(example + "target: centre", "4:9 not-a-hole");
    check_reads(example + "jumps: c2-a2 c2-a2", "4:14 illegal.no-peg");
    check_reads(example + "jumps: c2, a2", "4:8 not-a-jump");
    check_reads(example + "note: b3 one\nnote: b3 two", "5:7 second-note");
    check_reads(example + "note: b3 [🙂] wide", "4:11 note.bad-mark");
    check_reads(example + "note: b3 $'a\\qb'", "4:13 bad-escape");
    check_reads("title: a\ntitle: b\n" + example, "2:1 many-puzzles");
    for (const std::string slip :
         {"taget: c3", "target c3", "goal: c3", "jumsp: c2-a2", "titel: A"}) {
        check_reads(example + slip, "4:1 unknown-header");
    }
}

TEST_CASE("a note is read as it was typed") {
    for (const std::string text :
         {"C:\\new\\table", "\"quoted\"", "[todo] later", "a/b # c", "it's $'"}) {
        CHECK(note_in("note: b3 " + text) == Note{"", text});
    }
    CHECK(note_in("note: b3 []]") == Note{"]", ""});
    CHECK(note_in("note: b3 [!] [x] done") == Note{"!", "[x] done"});
    CHECK(note_in("note: b3 $' two\\nlines\\u0021'") == Note{"", " two\nlines!"});
}

TEST_CASE("what is no puzzle, or past a limit, is refused at its place") {
    check_reads("", "no-board");
    check_reads("title: Only words\nand more", "no-board");
    check_reads("\n ..*", "2:2 no-peg");
    check_reads("o*.\r\n.@.", "o*./.@.");

    const std::string row = repeated("o", 16);
    check_reads(repeated(row + '\n', 8), repeated(row + '/', 7) + row);
    check_reads(repeated(row + '\n', 8) + 'o', "9:1 too-many-holes 128");
    check_reads(row + 'o', "1:17 too-wide 16");
    check_reads(repeated("o\n", 17), "17:1 too-tall 16");
    check_reads(example + "title: " + repeated("ક", 200));
    check_reads(example + "title: " + repeated("ક", 201), "4:8 title-too-long 200");
    check_reads(example + "note: a1 " + repeated("🙂", 2000));
    check_reads(example + "note: a1 " + repeated("🙂", 2001), "4:10 note.too-long 2000");
}

TEST_CASE("a mebibyte of junk is refused") {
    for (const std::string_view piece :
         {"o", "-\n", "o/", "o,", "| -", "a b c\n1 q\n", "words \n"}) {
        CHECK_THROWS_AS(read_game(repeated(piece, (1 << 20) / piece.size())), Refusal);
    }
}

TEST_CASE("the standard form is spaced, with a dash for every gap") {
    Game game = read_game("Mine\n oo.\noo*\njumps: b1-d1\nnote: b2 [!] keep");
    game.set_note(hole("a2"), {"", "two\nlines"});
    CHECK_EQ(write_game(game),
             "title: Mine\n- o o .\no o * -\njumps: b1-d1\n"
             "note: a2 $'two\\nlines'\nnote: b2 [!] keep\n");
}

TEST_CASE("the examples in the manual are puzzles") {
    std::ifstream manual("../docs/puzzle-text.md");
    std::vector<std::string> readings;
    for (std::string line; std::getline(manual, line);) {
        std::string text;
        if (line == "```peg" && std::getline(manual, text, '`'))
            readings.push_back(reading_of(text));
    }
    const std::string worked(worked_example);
    const std::string triangle = "grid: triangular\n*--/oo-/ooo";
    const std::string numbered = "grid: triangular\no---/oo--/.oo-/oooo";
    CHECK(readings == std::vector<std::string>{worked, "oo*", triangle, triangle, numbered,
                                               "-o-/oo.", "-oo-/oooo/o.oo/-oo-", worked, worked,
                                               "-o-/oo.", "ooo-/o.o-/oooo/-o--"});
}

TEST_CASE("every game is read back as it was written") {
    RandomGames random;
    for (int i = 0; i < 3000; ++i) {
        const Game game = random.game();
        const std::string text = write_game(game);
        INFO(text);
        REQUIRE(read_game(text) == game);
    }
}

TEST_CASE("damaged text gives a game that can be written, or a refusal") {
    RandomGames random;
    int games = 0;
    for (int i = 0; i < 3000; ++i) {
        std::string text = write_game(random.game());
        const int at = random.below(text.size());
        const int removed = random.below(4);
        text.replace(at, removed, random.words());
        INFO(text);
        if (reading_of(text).find_first_not_of("o.*@-/") != std::string::npos) continue;
        const Game game = read_game(text);
        REQUIRE(is_utf8(write_game(game)));
        REQUIRE(read_game(write_game(game)) == game);
        ++games;
    }
    CHECK(games > 300);
}

}  // namespace
}  // namespace pegd::test
