#include "core/text/legend.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "core/text/fault.hpp"
#include "core/text/scanning.hpp"
#include "core/words/strings.hpp"

namespace pegd::text {
namespace {

struct Spelling {
    Content content;
    std::string_view symbols;
};

/// No hole, in a table of numbers.
constexpr std::string_view minus_one = "-1";

/// The standard symbol comes first.
constexpr std::array usual_symbols{
    Spelling{Content::no_hole, "-–"},        Spelling{Content::empty, ".○◯·0"},
    Spelling{Content::peg, "oO●⬤xX×1"},      Spelling{Content::diamond, "*◇"},
    Spelling{Content::peg_on_diamond, "@◆"},
};

/// The same by byte, for ASCII. A text can hold a million of those.
constexpr auto usual_ascii = [] {
    std::array<std::optional<Content>, 128> contents{};
    for (const auto& [content, symbols] : usual_symbols) {
        for (const unsigned char byte : symbols) {
            if (byte < contents.size()) contents[byte] = content;
        }
    }
    return contents;
}();

/// What a word adds to the description of a cell.
enum Sense : unsigned { filler = 0, peg = 1, empty = 2, hole = 4, diamond = 8, absent = 16 };

std::optional<Sense> sense_of(std::string_view word) {
    struct Synonyms {
        Sense sense;
        std::string_view words;
    };
    static constexpr std::array vocabulary{
        Synonyms{peg, " peg pegs marble ખૂંટી ખુંટી "},
        Synonyms{empty, " empty vacant ખાલી "},
        Synonyms{hole, " hole holes કાણું છિદ્ર "},
        Synonyms{diamond, " diamond target હીરો હીરાનો હીરા "},
        Synonyms{absent, " no none null gap off નથી "},
        Synonyms{filler, " on the with is shape board આકાર પર "},
    };
    const std::string sought = ' ' + ascii_lower(word) + ' ';
    for (const auto& [sense, words] : vocabulary) {
        if (words.find(sought) != std::string_view::npos) return sense;
    }
    return std::nullopt;
}

/// The few letters and digits that boards use, the signs of ASCII that part no cells, and shapes.
bool may_be_symbol(std::string_view symbol) {
    if (symbol.size() == 1) return holds_only(symbol, "oOxXpPhH012.*@-+#_~^%&$?");
    const bool is_shape = (symbol >= "\u2010" && symbol < "\u2C00") || symbol >= "\U0001F300";
    return is_shape || symbol == "·" || symbol == "×" || symbol == "¤" || symbol == minus_one;
}

}  // namespace

Content content_at(const Position& position, Hole hole) {
    if (!position.holes.contains(hole)) return Content::no_hole;
    const bool has_peg = position.pegs.contains(hole);
    if (position.goal.has_diamond(hole))
        return has_peg ? Content::peg_on_diamond : Content::diamond;
    return has_peg ? Content::peg : Content::empty;
}

char standard_symbol(Content content) {
    return std::ranges::find(usual_symbols, content, &Spelling::content)->symbols.front();
}

std::optional<Content> read_words(std::string_view words) {
    unsigned senses = filler;
    for (std::string_view word; !(word = take_word(words, ",.()+")).empty();) {
        const auto sense = sense_of(word);
        if (!sense || (senses & *sense) != 0) return std::nullopt;
        senses |= *sense;
    }
    if (senses == hole) return Content::empty;
    switch (senses & ~hole) {
        case absent:
            return Content::no_hole;
        case empty:
            return Content::empty;
        case peg:
            return Content::peg;
        case diamond:
        case diamond | empty:
            return Content::diamond;
        case diamond | peg:
            return Content::peg_on_diamond;
        default:
            return std::nullopt;
    }
}

Legend::Legend(std::string_view header_value) {
    // Symbols and their meanings alternate, whichever of the two comes first.
    std::string_view symbol;
    std::string_view words;
    std::string_view rest = header_value;
    for (std::string_view word; !(word = take_word(rest, "=,;:")).empty();) {
        const bool is_symbol = first_character(word) == word || word == minus_one;
        const bool words_came_first =
            !words.empty() && !symbol.empty() && words.data() < symbol.data();
        if (is_symbol ? !symbol.empty() : words_came_first) {
            define(std::exchange(symbol, {}), std::exchange(words, {}));
        }
        if (is_symbol) {
            symbol = word;
        } else {
            words = {words.empty() ? word.data() : words.data(), word.data() + word.size()};
        }
    }
    if (!symbol.empty() || !words.empty()) define(symbol, words);
}

void Legend::define(std::string_view symbol, std::string_view words) {
    const auto content = read_words(words);
    if (symbol.empty() || !content) {
        throw TextFault::quoting("text.bad-legend", words.empty() ? symbol : words);
    }
    define(symbol, *content);
}

void Legend::define(std::string_view symbol, Content content) {
    if (!defined_.emplace(symbol, content).second) throw TextFault::quoting("text.twice", symbol);
}

const Legend& Legend::of_any_symbol() {
    static const Legend any = [] {
        Legend legend;
        legend.takes_any_symbol_ = true;
        return legend;
    }();
    return any;
}

std::optional<Content> Legend::definition(std::string_view symbol) const {
    if (takes_any_symbol_ && may_be_symbol(symbol)) return Content::empty;
    if (defined_.empty()) return std::nullopt;
    auto found = defined_.find(symbol);
    if (found == defined_.end() && is_ascii_letter(symbol.front())) {
        const char other_case = static_cast<char>(symbol.front() ^ ('a' ^ 'A'));
        found = defined_.find({&other_case, 1});
    }
    return found == defined_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Content> Legend::meaning(std::string_view symbol) const {
    if (symbol == minus_one) return definition(symbol).value_or(Content::no_hole);
    if (symbol.empty() || first_character(symbol) != symbol) return std::nullopt;
    if (const auto content = definition(symbol)) return content;
    const auto byte = static_cast<unsigned char>(symbol.front());
    if (symbol.size() == 1 && byte < usual_ascii.size()) return usual_ascii[byte];
    for (const auto& [content, symbols] : usual_symbols) {
        if (symbols.find(symbol) != std::string_view::npos) return content;
    }
    return std::nullopt;
}

bool Legend::spells(std::string_view text) const {
    while (!text.empty()) {
        if (!meaning(take_character(text))) return false;
    }
    return true;
}

}  // namespace pegd::text
