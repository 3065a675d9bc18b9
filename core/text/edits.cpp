#include "core/text/edits.hpp"

#include <algorithm>
#include <array>

#include "core/text/fault.hpp"
#include "core/text/legend.hpp"
#include "core/text/standard_form.hpp"

namespace pegd::text {
namespace {

using Kind = Header::Kind;

/// Throws `IllegalJump` unless the line can be played from `start`.
std::vector<Jump> replayed(Position start, std::span<const Jump> line) {
    for (const Jump jump : line) start = start.after(start.checked_jump(jump.from, jump.to));
    return {line.begin(), line.end()};
}

/// Returns the document's game with another start, at which its first `skipped` jumps have been
/// made. Throws `IllegalJump`.
Game altered(const Document& document, const Position& start, std::size_t skipped = 0) {
    const Game& old = document.game;
    Game game(Puzzle{start, old.puzzle().title});
    if (old.has_branched()) {
        for (const Variation& each : old.variations().all)
            game.add_variation(replayed(start, each.jumps), each.name);
        game.go_to(old.variations().current);
    }
    game.follow(replayed(start, std::span(old.line()).subspan(skipped)),
                old.history().size() - skipped);
    for (const auto& [line, text] : old.jump_notes()) replayed(start, line);
    game.copy_notes_from(old);
    return game;
}

/// Returns the document's symbol for `content`, or else one that goes with its other symbols.
std::string spelling_of(Content content, const Document& document, const Position& drawn) {
    for (const auto& [hole, source] : document.cells) {
        if (content_at(drawn, hole) == content) return std::string(source);
    }
    // Each family is in the order of `Content`.
    static constexpr auto families = std::to_array<std::array<std::string_view, 5>>(
        {{"", "○", "●", "◇", "◆"},
         {"", "0", "1", "*", "@"},
         {"", "H", "P", "*", "@"},
         {"", "empty", "peg", "diamond", "peg on diamond"},
         {"", "ખાલી", "ખૂંટી", "હીરો", "હીરા પર ખૂંટી"}});
    for (const auto& family : families) {
        for (const auto& [hole, source] : document.cells) {
            if (std::ranges::count(family, source) > 0 && source != "*" && source != "@")
                return std::string(family.at(static_cast<std::size_t>(content)));
        }
    }
    return {standard_symbol(content)};
}

/// Makes the cells and the `target:` header show `start`.
Edits redraw(const Document& document, Position start) {
    Edits edits;
    Position drawn = document.game.puzzle().start;
    if (const Header* header = document.header(Kind::target)) {
        std::string names;
        for (const Hole hole : start.goal.diamonds())
            names += (names.empty() ? "" : " ") + hole.name();
        if (start.goal != drawn.goal) edits.push_back({header->value, names});
        if (!document.draws_diamond) start.goal = drawn.goal = Goal();
    }
    for (const auto& [hole, source] : document.cells) {
        const Content content = content_at(start, hole);
        if (content != content_at(drawn, hole))
            edits.push_back({source, spelling_of(content, document, drawn)});
    }
    return edits;
}

/// Replaces the text from the first line that changes, so that cursors above it stay put. A text
/// with a warning is left alone, since the standard form would keep only one reading of it.
Edits rewrite(const Document& document, const Game& game) {
    if (!document.warnings.empty()) return {};
    const std::string whole = standard_form(game, document);
    std::string_view before = document.text;
    std::string_view after = whole;
    if (before == after) return {};
    const std::size_t same = std::ranges::mismatch(before, after).in1 - before.begin();
    const std::size_t same_lines = before.substr(0, same).rfind('\n') + 1;
    return {{before.substr(same_lines), std::string(after.substr(same_lines))}};
}

/// Returns `edits` if the edited text reads as `wanted`, and otherwise rewrites the text.
Edits checked(const Document& document, Edits edits, const Game& wanted) {
    std::ranges::sort(edits, {}, [](const Edit& edit) { return edit.old_text.data(); });
    try {
        const std::string text = edited(document.text, edits);
        if (Document::parse(text).game == wanted) return edits;
    } catch (const TextFault&) {
        // For instance, a Game ID has no letter for the diamond.
    }
    return rewrite(document, wanted);
}

Edits change_start(const Document& document, const Position& start) {
    return checked(document, redraw(document, start), altered(document, start));
}

std::optional<Edits> change_start_if_playable(const Document& document, const Position& start) {
    if (start.jumps_left() < 0) return std::nullopt;
    try {
        return change_start(document, start);
    } catch (const IllegalJump&) {
        return std::nullopt;
    }
}

/// Returns the line that `part` starts on, with its ending.
std::string_view whole_line(std::string_view part, std::string_view text) {
    const std::size_t at = offset_in(text, part);
    const std::string_view start = text.substr(text.find_last_of("\r\n", at) + 1);
    std::string_view rest = start;
    take_line(rest);
    return start.substr(0, offset_in(start, rest));
}

}  // namespace

std::string edited(std::string_view text, const Edits& edits) {
    std::string result;
    for (const Edit& edit : edits) {
        const std::size_t kept = offset_in(text, edit.old_text);
        result.append(text.substr(0, kept)).append(edit.new_text);
        text.remove_prefix(kept + edit.old_text.size());
    }
    return result.append(text);
}

Edits play_jump(const Document& document, Jump jump) {
    const auto& headers = document.headers;
    const auto last =
        std::ranges::find(headers.rbegin(), headers.rend(), Kind::jumps, &Header::kind);
    Game wanted = document.game;
    wanted.jump(jump.from, jump.to);
    if (last == headers.rend()) {
        // Variations, notes on jumps and a saved game's jumps all start from the board as drawn, so
        // that must stay.
        if (!document.game.variations().all.empty() || !document.game.jump_notes().empty())
            return rewrite(document, wanted);
        return change_start(document, wanted.position());
    }
    const std::string_view before = last->value.empty() ? last->key : last->value;
    return checked(document, {{before.substr(before.size()), ' ' + jump.name()}}, wanted);
}

Edits draw_jumps(const Document& document) {
    const Position& now = document.game.position();
    Edits edits = redraw(document, now);
    for (const Header& header : document.headers) {
        if (header.kind == Kind::jumps)
            edits.push_back({whole_line(header.key, document.text), ""});
    }
    return checked(document, std::move(edits),
                   altered(document, now, document.game.history().size()));
}

std::optional<Edits> toggle_peg(const Document& document, Hole hole) {
    const Position& start = document.game.puzzle().start;
    return change_start_if_playable(document, start.with_pegs(start.pegs ^ HoleSet{hole}));
}

std::optional<Edits> toggle_diamond(const Document& document, Hole hole) {
    const Position& start = document.game.puzzle().start;
    const Goal goal(start.goal.diamonds() ^ HoleSet{hole});
    return change_start_if_playable(document, start.with_goal(goal));
}

Edits move_diamond(const Document& document, Hole hole) {
    return change_start(document, document.game.puzzle().start.with_goal(Goal(hole)));
}

Edits add_grid(const Document& document, Lattice lattice) {
    Position start = document.game.puzzle().start;
    start.lattice = lattice;
    const std::string_view first_row = whole_line(document.cells.begin()->second, document.text);
    const std::string line = write_grid(lattice).append(line_ending_of(document.text));
    return checked(document, {{first_row.substr(0, 0), line}}, altered(document, start));
}

Edits add_note(const Document& document, Hole hole, const Note& note) {
    Game wanted = document.game;
    wanted.set_note(hole, {note.mark, note.text, wanted.note_at(hole).color});
    const std::string_view text = document.text;
    const std::string ending(line_ending_of(text));
    const bool ends_line = text.ends_with('\n') || text.ends_with('\r');
    const std::string line = write_note(hole, note);
    return checked(document,
                   {{text.substr(text.size()), ends_line ? line + ending : ending + line}}, wanted);
}

Edits format(const Document& document) {
    return rewrite(document, document.game);
}

}  // namespace pegd::text
