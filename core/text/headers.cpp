#include "core/text/headers.hpp"

#include <algorithm>
#include <array>

#include "core/text/fault.hpp"
#include "core/words/strings.hpp"

namespace pegd::text {
namespace {

using Kind = Header::Kind;

/// Whether two words are the same but for one slip: a letter added, dropped or changed, or two
/// swapped.
bool is_near(std::string_view a, std::string_view b) {
    while (!a.empty() && !b.empty() && a.front() == b.front()) a = a.substr(1), b = b.substr(1);
    while (!a.empty() && !b.empty() && a.back() == b.back()) a.remove_suffix(1), b.remove_suffix(1);
    const bool swapped = a.size() == 2 && b.size() == 2 && a[0] == b[1] && a[1] == b[0];
    return swapped || (a.size() <= 1 && b.size() <= 1);
}

/// Some keys also start ordinary titles, such as "Variation: easy", "Colour: red" and "Grid: 7x7".
/// A line with such a key is a header only if its value starts as that header's values do.
bool has_fitting_value(const Header& header) {
    std::string_view rest = header.value;
    const std::string_view word = take_word(rest, header.kind == Kind::grid ? ",;" : "-,;:");
    if (header.kind == Kind::variation || header.kind == Kind::undone ||
        header.kind == Kind::jump_note)
        return Hole::parse(word) || is_jump_list(LabelledJumps(header.value).jumps);
    if (header.kind == Kind::color) return Hole::is_name(take_word(rest, ",;:"));
    if (header.kind == Kind::current_variation) return holds_any(word, "0123456789");
    return header.kind != Kind::grid ||
           (!holds_only(word, "0123456789xX×") &&
            (take_word(rest, ",;").empty() || header.key.starts_with('g')) &&
            !holds_any(word, "[{"));
}

/// Finds the "!" of "[!] text". Longer words in brackets, and "[ ]", belong to the note's text.
std::optional<std::string_view> mark_at_start_of(std::string_view text) {
    if (text.size() < 3 || !text.starts_with('[')) return std::nullopt;
    const std::string_view mark = first_character(text.substr(1));
    if (is_blank(mark) || !text.substr(1 + mark.size()).starts_with(']')) return std::nullopt;
    return mark;
}

/// Runs `change`, and places its refusal at `culprit`.
void blaming(std::string_view culprit, auto change) {
    try {
        change();
    } catch (const PastLimit& refusal) {
        throw TextFault(refusal.message(), culprit, refusal.limit);
    } catch (const Refusal& refusal) {
        throw TextFault(refusal.message(), culprit);
    }
}

/// Reads jumps that are played from the start of the game, and checks that they are legal.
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
    std::string name = ascii_lower(trim_blanks(line.substr(0, colon)));
    const std::string_view value = trim_blanks(line.substr(colon + 1));
    if (name == "colour") name = "color";
    // "Solution: see page 4" is prose.
    const bool labels_jumps = name.starts_with("solution") || name == "moves" || name == "answer";
    if (labels_jumps && is_jump_list(value)) name = "jumps";
    const auto names = header_names();
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) return std::nullopt;
    const Header header{static_cast<Kind>(found - names.begin()), line.substr(0, colon + 1), value};
    return has_fitting_value(header) ? std::optional(header) : std::nullopt;
}

std::span<const std::string_view> header_names() {
    // They are in the order of `Header::Kind`.
    static constexpr auto names = std::to_array<std::string_view>(
        {"title", "legend", "target", "jumps", "note", "variation", "current variation", "undone",
         "grid", "author", "source", "description", "color", "jump note"});
    return names;
}

void reject_misspelt_header(std::string_view line) {
    const std::string_view key = take_word(line, ":=");
    const std::string name = ascii_lower(key);
    const bool has_sign = trim_blanks(line).starts_with(':') || trim_blanks(line).starts_with('=');
    // The later names are too much like ordinary words.
    const bool near_key = std::ranges::any_of(header_names().first(5),
                                              [&](auto known) { return is_near(name, known); });
    const std::string_view value = take_word(line, ":=-,;");
    const bool names_hole = Hole::parse(value).has_value();
    const bool means_grid = is_near(name, "grid") && ascii_lower(value) == Lattice::triangular.id();
    // It takes two of the three clues, since one alone is common in a title:
    // "Level: easy", "Target practice", "From d4".
    if (means_grid || has_sign + near_key + names_hole >= 2)
        throw TextFault::quoting("text.unknown-header", key);
}

std::string read_title(std::string_view value) {
    std::string title = unquoted(value);
    if (count_characters(title) > max_title_code_points)
        throw TextFault::past_limit("text.title-too-long", max_title_code_points, value);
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
    for (std::string_view name; !(name = take_word(rest, ",;")).empty();)
        named.insert(hole_on(position, name));
    if (const HoleSet& drawn = position.goal.diamonds(); !drawn.empty() && drawn != named)
        throw TextFault(Message{"text.other-diamonds"}.with("holes", drawn), value);
    position.goal = Goal(named);
    if (position.jumps_left() < 0) throw TextFault::too_many_diamonds(position, value);
}

void play_jumps(std::span<const WrittenJump> jumps, Game& game) {
    for (const WrittenJump& jump : jumps) {
        blaming(jump.source, [&] { game.jump(jump.from, jump.to); });
        if (!game.variations().dropped.empty())
            throw TextFault::past_limit("variation.too-many", max_variations, jump.source);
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
        if (header.kind == Kind::author) add(credits.author, "; ", header.value);
        if (header.kind == Kind::source) add(credits.source, "; ", header.value);
        if (header.kind == Kind::description) add(credits.description, " ", header.value);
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
    const LabelledJumps typed(value);
    const std::vector<Jump> line = line_written_in(typed.jumps, game);
    const std::string name = unquoted(typed.label);
    blaming(typed.label, [&] { game.add_variation(line, name); });
}

void read_jump_note(std::string_view value, Game& game) {
    const auto [jumps, label] = LabelledJumps(value);
    if (jumps.size() == value.size()) throw TextFault(Message{"text.bare-jump-note"}, value);
    const std::vector<Jump> line = line_written_in(jumps, game);
    if (game.jump_notes().contains(line))
        throw TextFault(Message{"text.second-note"}.with("hole", line.back()), jumps);
    const std::string text = unquoted(label);
    blaming(label, [&] { game.set_jump_note(line, text); });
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
    if (game.notes().contains(hole))
        throw TextFault(Message{"text.second-note"}.with("hole", hole), name);
    value = trim_blanks(value);
    const std::string_view mark = mark_at_start_of(value).value_or("");
    if (!mark.empty()) value = trim_blanks(value.substr(mark.size() + 2));
    const std::string text = unquoted(value);
    blaming(mark, [&] { game.set_note(hole, {std::string(mark), ""}); });
    blaming(value, [&] { game.set_note(hole, {std::string(mark), text}); });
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
