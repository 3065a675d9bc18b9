#include "core/text/jump_list.hpp"

#include <algorithm>

#include "core/text/fault.hpp"
#include "core/text/raw_board.hpp"
#include "core/words/strings.hpp"

namespace pegd::text {
namespace {

struct ListToken {
    /// A stop is whatever may stand between two runs.
    enum class Type : std::uint8_t { blank, word, link, stop };

    Type type;
    std::string_view text;
};

using Type = ListToken::Type;

Type type_of(std::string_view character) {
    if (std::string_view("-‐‑–—−=>→⟶⇒➔").find(character) != character.npos) return Type::link;
    if (holds_only(character, ",;.")) return Type::stop;
    return is_blank(character) || holds_only(character, "\r\n") ? Type::blank : Type::word;
}

bool is_small_number(std::string_view word) {
    return !word.empty() && word.size() <= 3 && holds_only(word, "0123456789");
}

std::vector<ListToken> tokens_of(std::string_view text) {
    std::vector<ListToken> tokens;
    while (!text.empty()) {
        const std::string_view start = text;
        Type type = type_of(first_character(text));
        while (!text.empty() && type_of(first_character(text)) == type) take_character(text);
        const std::string_view taken = start.substr(0, offset_in(start, text));
        if (type == Type::word && !Hole::is_name(taken) && !is_small_number(taken)) {
            const std::string word = ascii_lower(taken);
            if (is_among(word, " jump jumps move moves move: step peg hole from the ")) continue;
            if (is_among(word, " to over into onto taking removing ")) type = Type::link;
            if (is_among(word, " and then ") ||
                (holds_only(word, "0123456789():#") && holds_any(word, "0123456789")))
                type = Type::stop;
        }
        if (type != Type::blank) tokens.push_back({type, taken});
    }
    // A number counts the jumps if the holes have names, or if only other numbers have links.
    const bool has_names = std::ranges::any_of(tokens, Hole::is_name, &ListToken::text);
    const bool has_links = std::ranges::count(tokens, Type::link, &ListToken::type) > 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const bool is_linked = (i > 0 && tokens[i - 1].type == Type::link) ||
                               (i + 1 < tokens.size() && tokens[i + 1].type == Type::link);
        if (is_small_number(tokens[i].text) && (has_names || (has_links && !is_linked)))
            tokens[i].type = Type::stop;
    }
    return tokens;
}

/// Returns the names in each run. A space may stand for the first link of a run.
std::vector<SourceLines> runs_in(std::string_view text) {
    std::vector<SourceLines> runs(1);
    bool is_linked = false;
    std::vector<ListToken> tokens = tokens_of(text);
    tokens.push_back({Type::stop, text.substr(text.size())});
    for (const auto& [type, token] : tokens) {
        // A link that leads nowhere is kept as a name, so that the refusal can point at it.
        if (type == Type::stop && is_linked) runs.back().push_back(token);
        if (type == Type::stop || (type == Type::word && runs.back().size() > 1 && !is_linked))
            runs.emplace_back();
        if (type == Type::word) runs.back().push_back(token);
        is_linked = type == Type::link && !runs.back().empty();
    }
    std::erase(runs, SourceLines{});
    return runs;
}

bool has_numbered_holes(const Position& board) {
    return board.lattice == Lattice::triangular && is_shaped_like_triangle(board, 2);
}

std::optional<Hole> find_hole(const Position& board, std::string_view name) {
    if (!is_small_number(name)) return Hole::parse(name);
    const int number = std::stoi(std::string(name));
    if (!has_numbered_holes(board) || number < 1 || number > board.holes.size())
        return std::nullopt;
    return *std::next(board.holes.begin(), number - 1);
}

bool lies_between(Hole from, Hole over, Hole to) {
    return std::ranges::any_of(step_by_direction, [&](Step step) {
        return over == Hole::at(from.row() + step.rows, from.column() + step.columns) &&
               to == Hole::at(over.row() + step.rows, over.column() + step.columns);
    });
}

/// Returns the first words and numbers of a line, without the signs between them.
SourceLines bare_words(std::string_view line) {
    SourceLines words;
    for (const auto& [type, token] : tokens_of(line.substr(0, 400))) {
        std::string_view rest = token;
        for (std::string_view word; !(word = take_word(rest, "()[]{}:,;.'\"/-=>")).empty();)
            words.push_back(word);
    }
    return words;
}

bool is_direction(std::string_view word) {
    return is_among(ascii_lower(word), " up down left right north south east west ");
}

}  // namespace

Hole hole_on(const Position& board, std::string_view name) {
    const bool is_number = is_small_number(name) && has_numbered_holes(board);
    if (!Hole::is_name(name) && !is_number) throw TextFault::quoting("text.not-a-hole", name);
    const auto hole = find_hole(board, name);
    if (hole && board.holes.contains(*hole)) return *hole;
    throw TextFault(IllegalJump::no_such_hole(ascii_lower(name)).message(), name);
}

std::vector<WrittenJump> jumps_written_in(std::string_view text, const Position& board) {
    std::vector<WrittenJump> jumps;
    for (const SourceLines& names : runs_in(text)) {
        const std::string_view run = span_of(names.front(), names.back());
        const bool is_number = is_small_number(names.front());
        if (is_number && !has_numbered_holes(board))
            throw TextFault::quoting("text.coordinates", run);
        if (names.size() == 1 || !(is_number || Hole::is_name(names.front())))
            throw TextFault::quoting("text.not-a-jump", run);
        std::vector<Hole> holes;
        for (const std::string_view name : names) {
            // The hole that is jumped over may be named too, before the landing or after it.
            const Hole hole = hole_on(board, name);
            if (holes.size() >= 2 && lies_between(holes.end()[-2], hole, holes.back())) continue;
            if (holes.size() >= 2 && lies_between(holes.end()[-2], holes.back(), hole))
                holes.pop_back();
            holes.push_back(hole);
        }
        for (std::size_t i = 1; i < holes.size(); ++i)
            jumps.push_back({holes[i - 1], holes[i], run});
    }
    return jumps;
}

bool is_jump_list(std::string_view line) {
    if (!holds_any(line, "0123456789")) return false;
    const std::vector<ListToken> tokens = tokens_of(line);
    int names = 0;
    bool links_numbers = false;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (tokens[i].type != Type::word) continue;
        if (!Hole::is_name(tokens[i].text) && !is_small_number(tokens[i].text)) return false;
        names += Hole::is_name(tokens[i].text);
        links_numbers |=
            i >= 2 && tokens[i - 1].type == Type::link && tokens[i - 2].type == Type::word;
    }
    // "1 -1 0" is a row of a board, and so is "3 - 1 1", which starts with its number.
    std::string_view cells = line;
    take_word(cells, ",;");
    const bool is_row = holds_only(holds_any(cells, "012") ? cells : line, "012-.,; \t");
    return names >= 2 || (links_numbers && !is_row);
}

bool run_goes_on(std::string_view line, std::string_view next) {
    const std::vector<ListToken> above = tokens_of(line);
    next = trim_blanks(next);
    // A dash with a space after it is a bullet.
    return (!above.empty() && above.back().type == Type::link) ||
           (type_of(take_character(next)) == Type::link && !next.starts_with(' '));
}

bool has_jump_in_coordinates(std::string_view line) {
    line = line.substr(0, line.find("//"));
    const SourceLines words = bare_words(line);
    const auto has = [&](std::string_view part) { return line.find(part) != line.npos; };
    for (std::size_t i = 2; i < words.size(); ++i) {
        if (is_small_number(words[i - 2]) && is_small_number(words[i - 1]) &&
            is_direction(words[i]))
            return true;
    }
    const auto numbers = std::ranges::count_if(words, is_small_number);
    return numbers >= 4 && (has("->") || has("=>") || has("→") || has(" to ") || has(")-("));
}

bool mentions_jump(std::string_view line, const Position& start) {
    const SourceLines words = bare_words(line);
    if (std::ranges::count_if(words, is_small_number) >= 4 && holds_any(line, "([")) return true;
    std::vector<Hole> holes;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const auto hole = find_hole(start, words[i]);
        if (!hole || !start.holes.contains(*hole)) continue;
        if (Hole::is_name(words[i]) && i + 1 < words.size() && is_direction(words[i + 1]))
            return true;
        holes.push_back(*hole);
    }
    // "a1" and "c1" are surely holes, whereas numbers must make a jump that is legal at once.
    const bool has_names = std::ranges::any_of(words, Hole::is_name);
    return holes.size() >= 2 &&
           std::ranges::any_of(
               has_names ? start.possible_jumps() : start.legal_jumps(), [&](Jump jump) {
                   return std::find(std::ranges::find(holes, jump.from), holes.end(), jump.to) !=
                          holes.end();
               });
}

}  // namespace pegd::text
