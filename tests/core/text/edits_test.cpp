#include "core/text/edits.hpp"

#include "core/text/scanning.hpp"
#include "tests/core/text/checks.hpp"

namespace pegd::test {
namespace {

using text::Document;

template <class Change, class... Arguments>
std::string after(std::string_view source, Change change, Arguments... arguments) {
    return text::edited(source, change(Document::parse(source), arguments...));
}

std::string after_jump(std::string_view source, std::string_view name) {
    return after(source, text::play_jump, jump(name));
}

std::string after_toggle(std::string_view source, std::string_view name) {
    const auto edits = text::toggle_peg(Document::parse(source), hole(name));
    return edits ? text::edited(source, *edits) : "refused";
}

TEST_CASE("a document knows where its parts stand") {
    const std::string_view source = "# ક\r\nMine\r\n●○○/○●●/○●◇\r\nnote: b3 keep";
    const Document document = Document::parse(source);
    CHECK(text::place_in(source, document.cells.at(hole("c2"))) == TextPlace{3, 7});
    CHECK(text::place_in(source, document.notes.at(hole("b3"))) == TextPlace{4, 7});
    CHECK(document.title == "Mine");
    CHECK(document.remarks == text::SourceLines{"# ક"});
}

TEST_CASE("a jump changes three cells, in the document's own spelling") {
    CHECK_EQ(after_jump("# hi\r\no . .\r\n. o o\r\n. o *", "c2-a2"),
             "# hi\r\no . .\r\no . .\r\n. o *");
    CHECK_EQ(after_jump("o../.oo/.o*", "b3-b1"), "oo./..o/..*");
    CHECK_EQ(after_jump("●●◇", "a1-c1"), "○○◆");
    CHECK_EQ(after_jump("1 1 *", "a1-c1"), "0 0 @");
    CHECK_EQ(after_jump("legend: x=peg o=empty\nxxo", "a1-c1"), "legend: x=peg o=empty\noox");
    CHECK_EQ(after_jump("3x1:PPH", "a1-c1"), "3x1:HHP");
    CHECK_EQ(after_jump("target: c1\noo.", "a1-c1"), "target: c1\n..o");
    CHECK_EQ(after_jump("peg,peg,\"empty, diamond\"", "a1-c1"), "empty,empty,\"peg on diamond\"");
    CHECK_EQ(after_jump("| ખૂંટી | ખૂંટી | હીરો |", "a1-c1"), "| ખાલી | ખાલી | હીરા પર ખૂંટી |");
}

TEST_CASE("with a jumps header, the board stays as drawn until it is redrawn") {
    CHECK_EQ(after_jump("jumps:\no../.oo/.o*", "c2-a2"), "jumps: c2-a2\no../.oo/.o*");
    CHECK_EQ(after_jump("o../.oo/.o*\njumps: c2-a2 \n", "a1-a3"),
             "o../.oo/.o*\njumps: c2-a2 a1-a3 \n");
    CHECK_EQ(after("o../.oo/.o*\r\n jumps: c2-a2\r\n# end", text::draw_jumps),
             "o../o../.o*\r\n# end");
}

TEST_CASE("a peg is toggled unless that spoils the puzzle") {
    CHECK_EQ(after_toggle("o o *", "a1"), ". o *");
    CHECK_EQ(after_toggle("o o *", "c1"), "o o @");
    CHECK_EQ(after_toggle("o . *", "a1"), "refused");
    CHECK_EQ(after_toggle("o o *\njumps: a1-c1", "b1"), "refused");
}

TEST_CASE("the diamond moves wherever the document has it") {
    const auto moved = [](std::string_view source) {
        return after(source, text::move_diamond, hole("a1"));
    };
    CHECK_EQ(moved("oo*"), "@o.");
    CHECK_EQ(moved("oo."), "@o.");
    CHECK_EQ(moved("oo.\ntarget: c1"), "oo.\ntarget: a1");
    CHECK_EQ(moved("target: c1\noo*"), "target: a1\n@o.");
    CHECK_EQ(moved("# from Pegs\n3x1:PPH"), "# from Pegs\n@ o .\n");
}

TEST_CASE("a note goes on a line of its own") {
    const Note note{"!", ""};
    CHECK_EQ(after("oo*", text::add_note, hole("b1"), note), "oo*\nnote: b1 [!]");
    CHECK_EQ(after("oo*\r\n", text::add_note, hole("b1"), note), "oo*\r\nnote: b1 [!]\r\n");
}

TEST_CASE("formatting keeps each comment with the line that it stood before") {
    CHECK_EQ(after("# top\n\nnote: b1  keep\n# about the board\nxx.\n  # second row\n.x.\n"
                   "target: c1\n# the name\ntitle:  Mine\nGood luck\n",
                   text::format),
             "# top\n# the name\ntitle: Mine\n# about the board\no o *\n# second row\n. o .\n"
             "note: b1 keep\n# Good luck\n");
    CHECK_EQ(after("Mine\r\no,o,*", text::format), "title: Mine\r\no o *\r\n");
    CHECK(text::format(Document::parse("# done\no o *\n")).empty());
}

TEST_CASE("any game can be formatted and played on in its text") {
    RandomGames random;
    for (int i = 0; i < 500; ++i) {
        const Game game = random.game();
        const std::string source = write_game(game);
        INFO(source);
        const Document document = Document::parse(source);
        REQUIRE(text::format(document).empty());
        if (game.position().status() != Status::playing) continue;
        const Jump next = random.one_of(game.position().legal_jumps());
        const text::Edits edits = text::play_jump(document, next);
        REQUIRE_EQ(edits.size(), game.history().empty() ? 3 : 1);
        REQUIRE(read_game(text::edited(source, edits)).position() == game.position().after(next));
    }
}

}  // namespace
}  // namespace pegd::test
