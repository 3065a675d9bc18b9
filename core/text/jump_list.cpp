#include "core/text/jump_list.hpp"

#include "core/text/fault.hpp"
#include "core/text/scanning.hpp"
#include "core/words/strings.hpp"

namespace pegd::text {
namespace {

struct ListToken {
    /// A link joins two holes. A stop is whatever may stand between two runs.
    enum class Type : std::uint8_t { end, word, link, stop };

    Type type;
    std::string_view text;
};

using Type = ListToken::Type;

/// Of one character, where a blank is the `end` of a token. Dashes and arrows may be combined.
Type type_of(std::string_view character) {
    if (std::string_view("-‐‑–—−=>→⟶⇒➔").find(character) != character.npos) return Type::link;
    if (holds_only(character, ",;.")) return Type::stop;
    return is_blank(character) || holds_only(character, "\r\n") ? Type::end : Type::word;
}

ListToken take_token(std::string_view& text) {
    while (!text.empty() && type_of(first_character(text)) == Type::end) take_character(text);
    if (text.empty()) return {Type::end, text};
    const std::string_view start = text;
    const Type type = type_of(first_character(text));
    while (!text.empty() && type_of(first_character(text)) == type) take_character(text);
    const std::string_view taken = start.substr(0, offset_in(start, text));
    const bool is_number = holds_only(taken, "0123456789():") && holds_any(taken, "0123456789");
    if (is_number || taken == "and" || taken == "then") return {Type::stop, taken};
    return {taken == "to" ? Type::link : type, taken};
}

/// Removes the next run, and gives its holes' names. A space may stand for its first link.
std::vector<std::string_view> take_run(std::string_view& text) {
    std::vector<std::string_view> names;
    for (bool is_linked = false;;) {
        std::string_view ahead = text;
        const ListToken token = take_token(ahead);
        const bool is_word = token.type == Type::word;
        const bool ends_run =
            is_word ? names.size() > 1 && !is_linked : token.type == Type::stop && !names.empty();
        if (token.type == Type::end || ends_run) {
            if (is_linked) names.push_back(token.text);
            return names;
        }
        if (is_word) names.push_back(token.text);
        is_linked = token.type == Type::link && !names.empty();
        text = ahead;
    }
}

}  // namespace

Hole hole_on(const Position& board, std::string_view name) {
    if (!Hole::is_name(name)) throw TextFault::quoting("text.not-a-hole", name);
    const auto hole = Hole::parse(name);
    if (hole && board.holes.contains(*hole)) return *hole;
    throw TextFault(IllegalJump::no_such_hole(ascii_lower(name)).message(), name);
}

std::vector<WrittenJump> jumps_written_in(std::string_view text, const Position& board) {
    std::vector<WrittenJump> jumps;
    for (std::vector<std::string_view> names; !(names = take_run(text)).empty();) {
        const std::string_view run = span_of(names.front(), names.back());
        if (names.size() == 1 || !Hole::is_name(names.front()))
            throw TextFault::quoting("text.not-a-jump", run);
        for (std::size_t i = 1; i < names.size(); ++i)
            jumps.push_back({hole_on(board, names[i - 1]), hole_on(board, names[i]), run});
    }
    return jumps;
}

bool is_jump_list(std::string_view line) {
    int holes = 0;
    for (ListToken token{}; (token = take_token(line)).type != Type::end;) {
        if (token.type != Type::word) continue;
        if (!Hole::is_name(token.text)) return false;
        ++holes;
    }
    return holes >= 2;
}

bool run_goes_on(std::string_view line, std::string_view next) {
    Type last = Type::end;
    for (Type type{}; (type = take_token(line).type) != Type::end;) last = type;
    // A dash with a space after it is a bullet.
    return last == Type::link || (take_token(next).type == Type::link && !next.starts_with(' '));
}

}  // namespace pegd::text
