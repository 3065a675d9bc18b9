// Boards and solutions as other programs and books write them.

#include "core/text/sections.hpp"
#include "tests/core/text/checks.hpp"

namespace pegd::test {
namespace {

constexpr std::string_view cross = "--ooo--/--ooo--/ooooooo/ooo.ooo/ooooooo/--ooo--/--ooo--";

/// How some program prints a board.
struct Form {
    const char* gap;
    const char* empty;
    const char* peg;
    const char* between = "";
    const char* before_row = "";
    const char* after_row = "\n";
    const char* before = "";
    const char* after = "";

    std::string print(const Position& position) const {
        std::string text = before;
        for (int row = 0; row < position.rows(); ++row) {
            text += before_row;
            for (int column = 0; column < position.columns(); ++column) {
                const Hole hole{row, column};
                text += column > 0 ? between : "";
                text += position.pegs.contains(hole)    ? peg
                        : position.holes.contains(hole) ? empty
                                                        : gap;
            }
            text += after_row;
        }
        return text + after;
    }
};

const std::vector<Form> forms{
    {"#", ".", "o"},
    {"#", ".", "+"},
    {"#", ".", "x", " "},
    {" ", ".", "P", " "},
    {"O", "H", "P"},
    {" ", "-", "*"},
    {".", "○", "●"},
    {"2", "0", "1", " "},
    {" ", "○", "•", " "},
    {"-1", "0", "1", " "},
    {"-1", " 0", " 1", " ", "", "\r\n", "A table of numbers\n"},
    {"-1", "0", "1", "\t"},
    {"-1", "0", "1", ", ", "[", "], ", "[", "]"},
    {"-1", "0", "1", ",\n    ", "  [\n    ", "\n  ],\n", "{\"board\": [\n", "]}"},
    {"-1", " 0", " 1", " ", " [", "]\n", "[", "]"},
    {"2", "0", "1", ", ", "    {", "}, // a row\n", "int board[7][7] = {\n", "};\n"},
    {"null", "0", "1", ",", "[", "],\n", "{\n  \"rows\": [\n", "]}"},
    {"-1", "0", "1", ", ", "  vec![", "],\n", "let board = vec![\n", "];"},
    {"-1", "0", "1", ",", "{", "},\n", "int[][] board = new int[][] {\n", "};"},
    {" ", ".", "o", "", "", "\n", "board = \"\"\"\n", R"(""")"},
    {"None", "0", "1", ", ", "  (", "),\n", "BOARD = np.array([\n", "])\n"},
    {"' '", "'.'", "'o'", ", ", "[", "],\n", "[", "]"},
    {" ", ".", "o", "", "  \"", "\",\n"},
    {"#", ".", "o", "", "'", "', ", "rows = [", "]"},
    {" ", ".", "X", " ", "\"", "\\n\" +\n"},
    {" ", ".", "o", " ", "| ", " |\n", "+---------------+\n", "+---------------+\n"},
    {" ", ".", "o", "   ", "    ", "\n\n", "Evening game\n============\n\n"},
    {"-", ".", "o", " ", "", "\n", "7 7\n"},
    {"#", ".", "+", "", "", "\n", "7\n"},
    {"-1", "0", "1", " ", "", "\n", "7 7\n"},
    {"-1.0", "0.0", "1.0", ","},
    {"-1.", " 0.", " 1.", " ", " [", "]\n", "[", "]"},
    {"-1.00e+00", "0.00e+00", "1.00e+00", " "},
    {"-1.", "0.", "1.", ", ", "       [", "],\n", "array([\n", "], dtype=float32)"},
    {"None", "False", "True", ", ", "[", "],\n", "board = [\n", "]"},
    {"9", "0", "1"},
    {"0", "1", "2", " ", "", "\n", "# 0: outside, 1: empty hole, 2: peg\n"},
    {"0", "1", "2", ",", "[", "],\n", "EMPTY = 1\nPEG = 2\nboard = [\n", "]"},
    {" ", "X", "O", " ", "", "\n", "", "Here O is a peg, X is empty"},
    {"0", "1", "2", ",", "{", "},\n",
     "/*\n * 0 - off the board\n * 1 means empty, 2 for a peg\n */\nb := [7][7]int{\n", "}"},
    {" ", "_", "x"},
    {" ", "-", "+", " "},
    {"X", ".", "o"},
};

std::string warnings_of(const std::string& text) {
    Paragraph warnings;
    read_game(text, &warnings);
    std::string ids;
    for (const Message& warning : warnings) {
        for (const Catalogue& words : Catalogue::all()) words.say(warning);
        ids += (ids.empty() ? "" : " ") + warning.id.substr(5);
    }
    return ids;
}

std::string jumps_in(const std::string& lines) {
    return names(read_game("o o . .\n. . o .\n* o . .\n" + lines).history());
}

TEST_CASE("the English board is read in every form, at any stage of a game, without a doubt") {
    RandomGames random;
    for (const Form& form : forms) {
        Position position = read_game(cross).position();
        for (; !position.legal_jumps().empty();
             position = position.after(random.one_of(position.legal_jumps()))) {
            if (position.pegs.size() < 32 && random.below(3) > 0) continue;
            const std::string text = form.print(position);
            check_reads(text, rows_of(position));
            const std::string warnings = warnings_of(text);
            CHECK_MESSAGE((warnings.empty() || warnings == "read-as"), text);
        }
    }
}

TEST_CASE("symbols that can go either way are read right or refused, and a legend settles them") {
    RandomGames random;
    for (const Form& form : std::vector<Form>{{"-", "O", "X", " "},
                                              {" ", "X", "O"},
                                              {" ", "o", "·", " "},
                                              {"0", "2", "1", " "},
                                              {"0", "1", "2", ","},
                                              {"0", "-1", "1", ","},
                                              {"⬛", "⚪", "🔴"}}) {
        const std::string legend =
            std::string("legend: ") + form.peg + "=peg " + form.empty + "=empty";
        Position position = read_game(cross).position();
        check_reads(form.print(position), cross);
        while (!position.legal_jumps().empty()) {
            position = position.after(random.one_of(position.legal_jumps()));
            if (random.below(3) > 0) continue;
            const std::string text = form.print(position);
            const std::string reading = reading_of(text);
            CHECK_MESSAGE((reading == rows_of(position) || reading.ends_with("two-readings") ||
                           reading.ends_with("no-jump")),
                          text, reading);
            if (!position.legal_jumps().empty()) check_reads(text + legend, rows_of(position));
        }
    }
    check_reads("X X O O X\njumps: a1-c1", "oo..o");
    check_reads("X X O O X\njumps: d1-b1", "..oo.");
}

TEST_CASE("the legend that a refusal suggests reads the board") {
    const Position position = read_game(cross).position();
    for (const Form& form : std::vector<Form>{{" ", "o", ".", " "},
                                              {" ", "-", "o"},
                                              {".", "o", "*", " "},
                                              {" ", ".", "#"},
                                              {"-", "1", "0"}}) {
        const std::string text = form.print(position);
        INFO(text);
        std::string sentence;
        try {
            read_game(text);
        } catch (const BadPuzzle& refusal) {
            sentence = Catalogue::english().say(refusal.message());
        }
        const std::size_t legend = sentence.find("legend:");
        REQUIRE(legend != sentence.npos);
        check_reads(text + sentence.substr(legend, sentence.find('"', legend) - legend), cross);
    }
}

TEST_CASE("a text that could mean two puzzles is refused, and no row or jump is dropped") {
    const Position position = read_game(cross).position();
    check_reads(Form{"*", ".", "o"}.print(position), "1:1 unclear-corners");
    check_reads(Form{".", ".", "o"}.print(position), "1:1 unclear-corners");
    check_reads(Form{"0", "0", "1", ","}.print(position), "1:1 unclear-corners");
    check_reads(Form{"-", "-", "x"}.print(position), "1:1 unclear-corners");
    check_reads("· · * o\n· · · ·", "1:1 two-readings");
    check_reads("--oo-o---", "1:1 no-empty-hole");
    check_reads("oo.\n.o.\n\noo.\no..", "4:1 two-boards");
    check_reads("oo.\ntitle: Two\n.oo", "3:1 two-boards");
    check_reads("a = [[1, 1, 0]]\nb = [[0, 0, 1]]", "2:7 second-board");
    check_reads("oo.\n#oo\n.oo", "2:1 may-be-row");
    check_reads("#oo\noo.\n.o#", "-oo/oo./.o-");
    check_reads("oo.o\n++++", "2:1 unclear-ornament");
    check_reads("PPHP\noo.o", "1:1 unclear-ornament");
    check_reads("oo.\nNow take a1 across to c1", "2:1 may-be-jumps");
    check_reads("oo.\nJump (0,0) over (0,1)", "2:1 may-be-jumps");
    check_reads("oo.\na1 right", "2:1 may-be-jumps");
    check_reads("oo.\n0 0 right", "2:1 coordinates");
    CHECK_EQ(names(read_game("  a b c\n1 o o .\n\na1-c1").history()), "a1-c1");
}

TEST_CASE("what pegd may have written keeps its meaning, with a warning where it looks mistaken") {
    const auto check_warns = [](const std::string& text, const char* id, const char* header = "") {
        INFO(text);
        CHECK_EQ(warnings_of(text), std::string(id));
        if (*header != '\0') CHECK_EQ(warnings_of(text + '\n' + header), "");
    };
    const Position position = read_game(cross).position();
    check_warns(Form{"-", "o", ".", " "}.print(position), "already-won", "legend: o=peg");
    check_warns(Form{"*", ".", "o", " "}.print(position), "unclear-corners", "legend: *=diamond");
    check_warns("oo-o", "no-empty-hole", "legend: -=none");
    check_warns("# o o .\no o o o", "may-be-row", "legend: #=none");
    check_warns("{\n\"wrap\": true,\n\"rows\": [[1, 1, 0]]\n}", "idle-header");
    check_warns("##+++##\no o . o", "may-be-row");
    check_warns("diagonal: yes\noo*", "idle-header");
    check_warns("title: A\noo*\nmax moves = 7\nwrap: no", "idle-header idle-header");
    check_warns("oo*\n# " + repeated("long ", 4000), "long-comments");
    for (const char* clear : {"oo.\n\n.o.\n\no..", "Puzzle 3: the cross\noo*\nhttps://example.org",
                              "# A comment\n#####\noo.o*", "o......o", "# o o .\n\no o o *",
                              "oo.\nScore: 2", "#+#+#\ntitle: A\no o *"})
        check_warns(clear, "");
    check_reads("# x = peg, o = empty\no o .", "oo.");
}

TEST_CASE("a legend's symbols are never taken for a rule") {
    check_reads("legend: -=empty\n---\noo-\n---", ".../oo./...");
    check_reads("legend: -=empty\nCross\n-----\noo-", "oo.");
}

TEST_CASE("numbers that are not the board's size are refused") {
    check_reads("2\n.oo.o\no.oo.", "1:1 unclear-numbers");
    check_reads("3 3\noo.\n.o.", "1:1 unclear-numbers");
    check_reads("3 2\noo.\n.o.", "oo./.o.");
    check_reads("1\n.oo.o", ".oo.o");
    check_reads("-1 1 1\n1 0", "2:1 uneven-rows");
    check_reads("oo.\nCase two\n.oo", "2:1 words-in-board");
    check_reads("[[1, 1, 0],\n [1, 1", "1:1 unknown-cell");
}

TEST_CASE("solutions are read as books print them") {
    for (const char* lines :
         {"jumps: a1–c1, c1—c3; c3 − a3.", "jumps: a1 → c1 → c3 → a3", "jumps: A1->C1 c1=>c3 c3>a3",
          "1. a1-c1\n2. c1-c3\n3. c3-a3", "(1) a1-c1 (2) c1-c3\n(3) c3-a3.", "- a1-c1\n- c1-c3-a3",
          "jumps: a1-c1-\nc3-a3", "jumps: a1-c1-c3-\na3", "a1-c1\n-c3-a3", "Solution:\na1-c1-c3-a3",
          "Solution (1 move): 1. a1 to c1, c1 to c3 and c3 to a3", "moves: a1 c1\nc1 c3\nc3 a3"}) {
        INFO(lines);
        CHECK_EQ(jumps_in(lines), "a1-c1 c1-c3 c3-a3");
    }
    CHECK_EQ(jumps_in("Solution: see page 4"), "");
    check_reads("oo.\n1. a1-c1\n2. c1-a1", "3:4 illegal.nothing-to-jump");
    check_reads("oo.\njumps: a1-c1-", "2:14 not-a-hole");
}

TEST_CASE("a game that Pegs saved has its jumps, up to the state on show") {
    const std::string start =
        "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\nGAME    :4:Pegs\n"
        "PARAMS  :9:5x2random\nCPARAMS :9:5x2random\nDESC    :10:OPPHPOHPPH\nNSTATES :1:5\n";
    const std::string steps =
        "MOVE    :7:2,1-4,1\nRESTART :10:OPPHPOHPPH\nMOVE    :7:1,0-3,0\nMOVE    :7:4,0-2,0\n";
    const auto jumps_at = [&](const std::string& state) {
        return names(read_game(start + "STATEPOS:1:" + state + '\n' + steps).history());
    };
    check_reads(start + "STATEPOS:1:1", "oo.o/.oo.");
    CHECK_EQ(jumps_at("2"), "b2-d2");
    CHECK_EQ(jumps_at("3"), "");
    CHECK_EQ(jumps_at("5"), "a1-c1 d1-b1");
    check_reads(start, "7:1 cut-save");
    check_reads(start + "STATEPOS:1:2", "8:12 bad-save");
    check_reads(start + "STATEPOS:1:2\nMOVE    :7:0,0-2,0", "9:12 bad-save");
    check_reads("SAVEFILE:1:S\nGAME    :5:Mines", "2:12 other-save");
}

TEST_CASE("author, source and comments are written back") {
    const Game game =
        read_game("# first\nTitle: A\nAuthor: Ann\noo*\nauthor: Bo\n#last\nSource: a \x1b book");
    CHECK_EQ(write_game(game),
             "# first\n#last\ntitle: A\nauthor: Ann; Bo\nsource: a ? book\no o *\n");
    CHECK(read_game(write_game(game)) == game);
}

TEST_CASE("each title begins a section, with the comments just above it") {
    const auto sections_of = [](std::string_view text) {
        std::string seen;
        for (const auto& section : text::split_sections(text).all)
            seen += std::to_string(section.line) + '<' + std::string(section.text) + '>';
        return seen;
    };
    CHECK_EQ(sections_of("oo*\ntitle: A\n\n"), "1<oo*\ntitle: A\n\n>");
    CHECK_EQ(
        sections_of("# all\nauthor: Me\n\n# a\ntitle: A\noo*\n# still a\n\n# b\ntitle: B\n*oo"),
        "4<# a\ntitle: A\noo*\n# still a\n>9<# b\ntitle: B\n*oo>");
    CHECK_EQ(sections_of("oo.\ntitle: A\n#o+#\ntitle: B"),
             "1<oo.\n>2<title: A\n#o+#\n>4<title: B>");
    CHECK_EQ(text::split_sections("author: Me\ntitle: A\ntitle: B").credits.author, "Me");
    CHECK_THROWS_AS(text::split_sections(repeated("title: A\n", text::max_sections + 1)), Refusal);
}

}  // namespace
}  // namespace pegd::test
