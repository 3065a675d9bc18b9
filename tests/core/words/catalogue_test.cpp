#include "core/words/catalogue.hpp"

#include <doctest/doctest.h>

#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

#include "core/board/hole_set.hpp"
#include "core/words/strings.hpp"
#include "core/words/unicode.hpp"

using namespace pegd;

namespace {

using Names = std::set<std::string>;

/// Each piece of `text` that stands between `open` and `close`.
Names between(std::string_view text, std::string_view open, char close) {
    Names found;
    for (auto at = text.find(open); at != std::string_view::npos; at = text.find(open)) {
        text.remove_prefix(at + open.size());
        found.emplace(text.substr(0, text.find(close)));
    }
    return found;
}

/// For each id, the arguments that its forms use. A form may spell its count out.
std::map<std::string, Names> arguments_by_id(const Catalogue& words) {
    std::map<std::string, Names> arguments;
    for (const auto& [key, pattern] : words.entries()) {
        Names& names = arguments[std::string(key.substr(0, key.find('[')))];
        names.merge(between(pattern, "{", '}'));
        names.erase("count");
    }
    return arguments;
}

Names ids_in_the_source() {
    Names ids;
    for (const char* folder : {"../core", "../daemon"}) {
        for (const auto& file : std::filesystem::recursive_directory_iterator(folder)) {
            if (file.path().extension() != ".cpp") continue;
            std::ostringstream text;
            text << std::ifstream(file.path()).rdbuf();
            ids.merge(between(text.str(), "Message{\"", '"'));
        }
    }
    return ids;
}

}  // namespace

TEST_CASE("every language has every sentence, with the same arguments") {
    REQUIRE(Catalogue::all().size() >= 2);
    const auto english = arguments_by_id(Catalogue::english());
    for (const Catalogue& words : Catalogue::all()) {
        const auto translated = arguments_by_id(words);
        CHECK(translated.size() == english.size());
        for (const auto& entry : english) {
            INFO(words.language(), " ", entry.first);
            CHECK((translated.contains(entry.first) && translated.at(entry.first) == entry.second));
        }
    }
}

TEST_CASE("every plural has each of its language's forms") {
    for (const Catalogue& words : Catalogue::all()) {
        for (const auto& entry : words.entries()) {
            const auto bracket = entry.first.find('[');
            if (bracket == std::string_view::npos) continue;
            const std::string id(entry.first.substr(0, bracket));
            INFO(words.language(), " ", id);
            CHECK(words.has(id + "[other]"));
            for (const auto rule : split(words.entries().at("plural-rules"), ' ')) {
                CHECK(words.has(id + '[' + std::string(split(rule, ':').at(1)) + ']'));
            }
        }
    }
}

TEST_CASE("every id that the source names is in the catalogue") {
    const auto english = arguments_by_id(Catalogue::english());
    const Names ids = ids_in_the_source();
    REQUIRE(ids.size() > 100);
    for (const std::string& id : ids) {
        // One that is completed at run time must at least begin some id.
        const auto next = english.lower_bound(id);
        INFO(id);
        CHECK((next != english.end() &&
               (next->first == id || (next->first.starts_with(id) && !std::isalpha(id.back())))));
    }
}

TEST_CASE("English is ASCII, and Gujarati is not English") {
    const auto is_ascii = [](std::string_view text) {
        return to_code_points(text).size() == text.size();
    };
    for (const auto& entry : Catalogue::english().entries()) {
        INFO(entry.first);
        CHECK(is_ascii(entry.second));
        const std::string_view gujarati = Catalogue::for_locale("gu").entries().at(entry.first);
        const bool has_words =
            between(entry.second, " ", ' ').size() > 4 + between(entry.second, "{", '}').size();
        if (has_words) CHECK_FALSE(is_ascii(gujarati));
    }
}

TEST_CASE("plurals follow each language's rules") {
    const auto pegs = [](const Catalogue& words, int count) {
        return words.say(Message{"pane.pegs"}.with("count", count));
    };
    CHECK(pegs(Catalogue::english(), 0) == "0 pegs");
    CHECK(pegs(Catalogue::english(), 1) == "1 peg");
    CHECK(pegs(Catalogue::for_locale("gu_IN.UTF-8"), 0) == "0 ખૂંટી");
    CHECK(pegs(Catalogue::for_locale("GU"), 2) == "2 ખૂંટીઓ");

    Catalogue third("xx");
    third.add(
        "plural-rules = *11:other *1:one *2:few\n"
        "pane.pegs[one] = one\npane.pegs[few] = few\npane.pegs[other] = many");
    CHECK(pegs(third, 21) == "one");
    CHECK(pegs(third, 11) == "many");
    CHECK(pegs(third, 2) == "few");
}

TEST_CASE("an argument stays text, and a list is joined") {
    const Catalogue& words = Catalogue::english();
    CHECK(words.say(Message::verbatim("{text}")) == "{text}");
    CHECK(words.say(Message{"verbatim"}.with("text", HoleSet{{0, 0}, {0, 1}, {1, 0}})) ==
          "a1, b1 and a2");
    CHECK_THROWS_AS(words.say(Message{"verbatim"}), std::logic_error);
}

TEST_CASE("widths and lengths are counted as editors count them") {
    CHECK(length_in(Encoding::utf16, "ખૂંટી 🙂") == 8);
    CHECK(cell_width("ખૂંટી 🙂") == 6);
    CHECK(cell_width("●○◆◇·•é", 2) == 14);
    CHECK(sanitize_for_display("a\tb\x1b\x7f\u009b\xff") ==
          "a b??"
          "?\uFFFD");
}
