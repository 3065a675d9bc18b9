#include "core/text/legend.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/text/fault.hpp"
#include "core/words/strings.hpp"

namespace pegd::text {
namespace {

/// The symbols that usually have each `Content`, in its order. The standard symbol comes first.
constexpr std::array<std::string_view, 5> usual_symbols{"-–", ".○◯·0", "oO●⬤xX×1", "*◇", "@◆"};

/// What a word adds to the description of a cell.
enum Sense : unsigned { filler = 0, peg = 1, empty = 2, hole = 4, diamond = 8, absent = 16 };

std::optional<Sense> sense_of(std::string_view word) {
    static constexpr auto vocabulary = std::to_array<std::pair<Sense, std::string_view>>(
        {{peg, " peg pegs marble marbles pin occupied filled ખૂંટી ખુંટી "},
         {empty, " empty vacant free ખાલી "},
         {hole, " hole holes કાણું છિદ્ર "},
         {diamond, " diamond target હીરો હીરાનો હીરા "},
         {absent, " no not none null gap off outside invalid unused blocked wall નથી "},
         {filler, " a an and on of the with is shape board cell space position આકાર પર "}});
    for (const auto& [sense, words] : vocabulary) {
        if (is_among(ascii_lower(word), words)) return sense;
    }
    return std::nullopt;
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
    return usual_symbols.at(static_cast<std::size_t>(content)).front();
}

std::string_view plain_symbol(std::string_view typed) {
    if (typed.size() < 2 || first_character(typed) == typed) return typed;
    if (typed == "−1") return "-1";
    const std::string lower = ascii_lower(typed);
    if (lower == "true" || lower == "false") return lower == "true" ? "true" : "false";
    if (typed == "None" || lower == "null" || lower == "nil" || lower == "nan") return "null";
    const std::size_t point = typed.find_first_not_of("-0123456789");
    const std::string_view tail = std::string_view(lower).substr(std::min(point, lower.size()));
    const bool is_whole = point > 0 && !tail.empty() && typed[point - 1] != '-' &&
                          holds_only(tail.substr(1), "0e+") &&
                          (holds_only(tail.substr(0, 1), ".,") || tail == "e+00");
    return is_whole ? typed.substr(0, point) : typed;
}

std::optional<Content> read_words(std::string_view words) {
    unsigned senses = filler;
    for (std::string_view word; !(word = take_word(words, ",.()+-")).empty();) {
        const auto sense = sense_of(word);
        if (!sense || (senses & *sense) != 0) return std::nullopt;
        senses |= *sense;
    }
    const unsigned said = senses & ~hole;
    if (senses == hole || said == empty || said == (absent | peg)) return Content::empty;
    if (said == absent) return Content::no_hole;
    if (said == peg) return Content::peg;
    if ((said & ~empty) == diamond) return Content::diamond;
    return said == (diamond | peg) ? std::optional(Content::peg_on_diamond) : std::nullopt;
}

Legend::Legend(std::string_view header_value) {
    // Symbols and their meanings alternate, whichever of the two comes first.
    std::string_view symbol;
    std::string_view words;
    const auto define_pair = [&] {
        const auto content = read_words(words);
        if (symbol.empty() || !content)
            throw TextFault::quoting("text.bad-legend", words.empty() ? symbol : words);
        if (!defined_.emplace(plain_symbol(symbol), *content).second)
            throw TextFault::quoting("text.twice", symbol);
        symbol = words = {};
    };
    for (std::string_view word; !(word = take_word(header_value, "=,;:")).empty();) {
        // "null" and "None" are symbols in "null=empty", but meanings in "x=null".
        const bool is_named =
            first_character(word) == word ||
            (is_symbol(word) && (!read_words(word) || header_value.starts_with('=')));
        if (!symbol.empty() && (is_named || (!words.empty() && comes_before(words, symbol))))
            define_pair();
        (is_named ? symbol : words) = is_named || words.empty() ? word : span_of(words, word);
    }
    if (!symbol.empty() || !words.empty()) define_pair();
}

void Legend::learn_from(std::string_view remark) {
    std::vector<std::string_view> words;
    for (std::string_view word;
         words.size() < 100 && !(word = take_word(remark, ",;:=()/'\"`")).empty();)
        words.push_back(word);
    for (std::size_t i = 1; i < words.size(); ++i) {
        const std::string_view between(words[i - 1].data() + words[i - 1].size(), words[i].data());
        const bool is_verb = is_among(words[i], " is means for represents - – → -> ");
        if (!holds_any(between, "=:") && !is_verb) continue;
        // The meaning runs up to the next symbol. In a program's "PEG = 1" it comes first.
        const auto first = words.begin() + i + is_verb;
        const auto end = std::find_if(first, words.end(), [&](auto w) { return is_symbol(w); });
        if (end == first && (is_verb || !holds_any(between, "="))) continue;
        const std::string_view symbol = words[end == first ? i : i - 1];
        const auto content = read_words(end == first ? words[i - 1] : span_of(*first, end[-1]));
        if (content && is_symbol(symbol)) defined_.emplace(plain_symbol(symbol), *content);
    }
}

std::optional<Content> Legend::definition(std::string_view symbol) const {
    auto found = defined_.find(symbol);
    if (found == defined_.end() && symbol.size() == 1 && is_ascii_letter(symbol.front())) {
        const char other_case = static_cast<char>(symbol.front() ^ ('a' ^ 'A'));
        found = defined_.find({&other_case, 1});
    }
    return found == defined_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Content> Legend::meaning(std::string_view symbol) const {
    if (const auto content = defined_.empty() ? std::nullopt : definition(symbol)) return content;
    if (symbol.size() != 1 && (symbol == "-1" || symbol == "null")) return Content::no_hole;
    if (symbol.empty() || first_character(symbol) != symbol) return std::nullopt;
    for (std::size_t i = 0; i < usual_symbols.size(); ++i) {
        if (usual_symbols[i].find(symbol) != symbol.npos) return static_cast<Content>(i);
    }
    return std::nullopt;
}

bool Legend::is_symbol(std::string_view typed) const {
    const std::string_view symbol = plain_symbol(typed);
    if (symbol.size() == 1 && holds_only(symbol, "o.-*@pPhHeE23456789+#_~^%&$")) return true;
    if (meaning(symbol) || symbol == "true" || symbol == "false" || symbol == "-2") return true;
    const bool is_shape = (symbol >= "\u2010" && symbol < "\u2C00") || symbol >= "\U0001F300";
    return is_shape && first_character(symbol) == symbol;
}

bool Legend::spells(std::string_view text) const {
    while (!text.empty()) {
        if (!meaning(take_character(text))) return false;
    }
    return true;
}

bool Legend::draws(std::string_view line) const {
    // No row is longer, and a line of junk may have a million characters.
    line = line.substr(0, 1000);
    for (std::string_view word; !(word = take_word(line, ",;|/")).empty();) {
        if (is_symbol(word)) continue;
        while (!word.empty()) {
            if (!is_symbol(take_character(word))) return false;
        }
    }
    return true;
}

}  // namespace pegd::text
