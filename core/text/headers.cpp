#include "core/text/headers.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/text/fault.hpp"
#include "core/text/jump_list.hpp"
#include "core/text/quoting.hpp"
#include "core/text/scanning.hpp"
#include "core/words/strings.hpp"
#include "core/words/unicode.hpp"

namespace pegd::text {
namespace {

/// In the order of `Header::Kind`.
constexpr std::array<std::string_view, 5> keys{"title", "legend", "target", "jumps", "note"};

/// The same but for one slip: a letter added, dropped or changed, or two swapped.
bool is_near(std::string_view a, std::string_view b) {
    while (!a.empty() && !b.empty() && a.front() == b.front()) a = a.substr(1), b = b.substr(1);
    while (!a.empty() && !b.empty() && a.back() == b.back()) a.remove_suffix(1), b.remove_suffix(1);
    const bool swapped = a.size() == 2 && b.size() == 2 && a[0] == b[1] && a[1] == b[0];
    return swapped || (a.size() <= 1 && b.size() <= 1);
}

/// "Grid: 7x7" and "Grid: the English one" are prose, and may be titles.
bool names_a_grid(const Header& header) {
    std::string_view rest = header.value;
    const std::string_view word = take_word(rest, ",;");
    const bool is_size = holds_only(word, "0123456789xX×");
    return !word.empty() && !is_size &&
           (take_word(rest, ",;").empty() || header.key.starts_with('g'));
}

/// The "!" of "[!] text". Longer words in brackets, and "[ ]", belong to the note's text.
std::optional<std::string_view> mark_at_start_of(std::string_view text) {
    if (text.size() < 3 || !text.starts_with('[')) return std::nullopt;
    const std::string_view mark = first_character(text.substr(1));
    if (is_blank(mark) || !text.substr(1 + mark.size()).starts_with(']')) return std::nullopt;
    return mark;
}

/// Played from the start of the game.
std::vector<Jump> line_written_in(std::string_view jumps, const Game& game) {
    Game line(Puzzle{game.puzzle().start});
    read_jumps(jumps, line);
    return line.line();
}

}  // namespace

std::optional<Header> Header::read(std::string_view line) {
    line = trim_blanks(line);
    const auto colon = line.find(':');
    if (colon == std::string_view::npos) return std::nullopt;
    const std::string name = ascii_lower(trim_blanks(line.substr(0, colon)));
    Header header{Kind::variation, line.substr(0, colon + 1), trim_blanks(line.substr(colon + 1))};
    // "Variation: easy" is prose, and may be a title.
    std::string_view value = header.value;
    const std::string_view first_word = take_word(value, "-,;");
    if (name == "variation" && Hole::parse(first_word)) return header;
    header.kind = Kind::undone;
    if (name == "undone" && Hole::parse(first_word)) return header;
    header.kind = Kind::jump_note;
    if (name == "jump note" && Hole::parse(first_word)) return header;
    // "Colour: red" is prose, since it names no hole.
    header.kind = Kind::color;
    if ((name == "color" || name == "colour") && Hole::is_name(take_word(value, ",;:")))
        return header;
    header.kind = Kind::description;
    if (name == "description") return header;
    header.kind = Kind::current_variation;
    if (name == "current variation" && holds_any(first_word, "0123456789")) return header;
    header.kind = Kind::grid;
    if (name == "grid" && names_a_grid(header)) return header;
    header.kind = name == "author" ? Kind::author : Kind::source;
    if (name == "author" || name == "source") return header;
    // "Solution: see page 4" is prose.
    header.kind = Kind::jumps;
    const bool labels_jumps = name.starts_with("solution") || name == "moves" || name == "answer";
    if (labels_jumps && is_jump_list(header.value)) return header;
    const auto key = std::ranges::find(keys, name);
    if (key == keys.end()) return std::nullopt;
    header.kind = static_cast<Kind>(key - keys.begin());
    return header;
}

std::span<const std::string_view> header_names() {
    // In the order of `Header::Kind`.
    static constexpr auto names = std::to_array<std::string_view>(
        {"title", "legend", "target", "jumps", "note", "variation", "current variation", "undone",
         "grid", "author", "source", "description", "color", "jump note"});
    return names;
}

void reject_misspelt_header(std::string_view line) {
    const std::string_view key = take_word(line, ":=");
    const std::string name = ascii_lower(key);
    const bool has_sign = trim_blanks(line).starts_with(':') || trim_blanks(line).starts_with('=');
    const bool near_key =
        std::ranges::any_of(keys, [&](auto known) { return is_near(name, known); });
    const std::string_view value = take_word(line, ":=-,;");
    const bool names_hole = Hole::parse(value).has_value();
    const bool means_grid = is_near(name, "grid") && ascii_lower(value) == Lattice::triangular.id();
    // One sign alone is common in a title: "Level: easy", "Target practice", "From d4".
    if (means_grid || has_sign + near_key + names_hole >= 2) {
        throw TextFault::quoting("text.unknown-header", key);
    }
}

std::string read_title(std::string_view value) {
    std::string title = unquoted(value);
    if (count_characters(title) > max_title_code_points) {
        throw TextFault::past_limit("text.title-too-long", max_title_code_points, value);
    }
    return title;
}

Lattice read_grid(std::string_view value) {
    // A spreadsheet fills the header's row up with separators.
    std::string_view rest = value;
    const auto lattice = Lattice::named(ascii_lower(take_word(rest, ",;")));
    if (lattice && take_word(rest, ",;").empty()) return *lattice;
    throw TextFault::quoting("text.unknown-grid", value);
}

std::string write_grid(Lattice lattice) {
    return "grid: " + std::string(lattice.id());
}

void read_target(std::string_view value, Position& position) {
    std::string_view rest = value;
    HoleSet named{hole_on(position, take_word(rest, ",;"))};
    for (std::string_view name; !(name = take_word(rest, ",;")).empty();) {
        named.insert(hole_on(position, name));
    }
    if (const HoleSet& drawn = position.goal.diamonds(); !drawn.empty() && drawn != named) {
        throw TextFault(Message{"text.other-diamonds"}.with("holes", drawn), value);
    }
    position.goal = Goal(named);
}

void play_jumps(std::span<const WrittenJump> jumps, Game& game) {
    for (const auto& [from, to, source] : jumps) {
        try {
            game.jump(from, to);
        } catch (const Refusal& refusal) {
            throw TextFault(refusal.message(), source);
        }
        if (!game.variations().dropped.empty())
            throw TextFault::past_limit("variation.too-many", max_variations, source);
    }
}

void read_jumps(std::string_view value, Game& game) {
    play_jumps(jumps_written_in(value, game.puzzle().start), game);
}

ReadCredits read_credits(std::span<const Header> headers, const SourceLines& remarks) {
    ReadCredits read;
    std::size_t room = max_credits_bytes;
    const auto add = [&](std::string& kept, std::string_view separator, std::string_view line) {
        const std::string text(trim_blanks(sanitize_for_display(line)));
        if (text.empty()) return;
        if (text.size() + 2 > room) return void(read.left_out = read.left_out.value_or(line));
        room -= text.size() + 2;
        kept.append(kept.empty() ? "" : separator).append(text);
    };
    Credits& credits = read.credits;
    for (const Header& header : headers) {
        if (header.kind == Header::Kind::author) add(credits.author, "; ", header.value);
        if (header.kind == Header::Kind::source) add(credits.source, "; ", header.value);
        if (header.kind == Header::Kind::description) add(credits.description, " ", header.value);
    }
    for (const std::string_view remark : remarks) {
        if (remark.starts_with('#')) add(credits.comments, "\n", remark);
    }
    return read;
}

LabelledJumps::LabelledJumps(std::string_view value) : jumps(value), label(value.substr(0, 0)) {
    const std::size_t bracket = value.ends_with(')') ? value.find('(') : value.npos;
    if (bracket == value.npos) return;
    jumps = value.substr(0, bracket);
    label = trim_blanks(value.substr(bracket + 1, value.size() - bracket - 2));
}

void read_variation(std::string_view value, Game& game) {
    if (std::ssize(game.variations().all) == max_variations)
        throw TextFault::past_limit("variation.too-many", max_variations, value);
    const auto [jumps, name] = LabelledJumps(value);
    try {
        game.add_variation(line_written_in(jumps, game), unquoted(name));
    } catch (const PastLimit& refusal) {
        throw TextFault(refusal.message(), name, refusal.limit);
    }
}

void read_jump_note(std::string_view value, Game& game) {
    const auto [jumps, text] = LabelledJumps(value);
    if (jumps.size() == value.size()) throw TextFault(Message{"text.bare-jump-note"}, value);
    const std::vector<Jump> line = line_written_in(jumps, game);
    if (game.jump_notes().contains(line))
        throw TextFault(Message{"text.second-note"}.with("hole", line.back()), jumps);
    try {
        game.set_jump_note(line, unquoted(text));
    } catch (const PastLimit& refusal) {
        throw TextFault(refusal.message(), text, refusal.limit);
    }
}

std::string write_jump_note(std::span<const Jump> line, std::string_view text, Escapes escapes) {
    return "jump note: " + names_of(line) + " (" + quoted_if_needed(text, escapes) + ')';
}

void read_color(std::string_view value, Game& game) {
    const std::string_view name = take_word(value, ",;:");
    const auto color = color_named(ascii_lower(name));
    if (!color) throw TextFault::quoting("note.bad-color", name);
    for (std::string_view hole; !(hole = take_word(value, ",;:")).empty();)
        game.set_color({hole_on(game.position(), hole)}, *color);
}

std::string write_color(Color color, const HoleSet& holes) {
    std::string line = "color: " + std::string(name_of(color));
    for (const Hole hole : holes) line += ' ' + hole.name();
    return line;
}

void read_current_variation(std::string_view value, Game& game) {
    const std::string_view number = take_word(value, ",;");
    for (const Variation& each : game.variations().all) {
        if (std::to_string(each.id) != number) continue;
        game.go_to(each.id);
        return game.follow({}, 0);
    }
    throw TextFault(Message{"variation.unknown"}.with("number", excerpt(number)), number);
}

void read_undone(std::string_view value, Game& game) {
    const std::size_t played = game.history().size();
    read_jumps(value, game);
    game.follow(game.line(), played);
}

std::string write_variation(const Variation& variation) {
    const std::string line = "variation: " + names_of(variation.jumps);
    return variation.name.empty() ? line : line + " (" + quoted_if_needed(variation.name) + ')';
}

Hole read_note(std::string_view value, Game& game) {
    const std::string_view name = take_word(value);
    const Hole hole = hole_on(game.position(), name);
    if (game.notes().contains(hole)) {
        throw TextFault(Message{"text.second-note"}.with("hole", hole), name);
    }
    value = trim_blanks(value);
    const std::string_view mark = mark_at_start_of(value).value_or("");
    if (!mark.empty()) value = trim_blanks(value.substr(mark.size() + 2));
    std::string text = unquoted(value);
    try {
        game.set_note(hole, {std::string(mark), std::move(text)});
    } catch (const PastLimit& too_long) {
        throw TextFault(too_long.message(), value, too_long.limit);
    } catch (const Refusal& bad_mark) {
        throw TextFault(bad_mark.message(), mark);
    }
    return hole;
}

std::string write_note(Hole hole, const Note& note, Escapes escapes) {
    std::string line = "note: " + hole.name();
    if (!note.mark.empty()) line += " [" + note.mark + ']';
    if (note.text.empty()) return line;
    const bool looks_marked = note.mark.empty() && mark_at_start_of(note.text);
    return line + ' ' +
           (looks_marked ? quoted(note.text, escapes) : quoted_if_needed(note.text, escapes));
}

}  // namespace pegd::text
