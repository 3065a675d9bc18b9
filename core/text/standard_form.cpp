#include "core/text/standard_form.hpp"

#include <algorithm>

#include "core/text/raw_board.hpp"

namespace pegd::text {
namespace {

struct OutputLine {
    std::string text;
    /// Where the document had the same thing, if it did.
    const char* origin = nullptr;
    std::string comments_above;
};

/// Every cell is drawn, so that no board can be taken for another.
std::string row_of(const Position& position, int row) {
    std::string text;
    for (int column = 0, columns = position.columns(); column < columns; ++column) {
        if (column > 0) text += ' ';
        text += standard_symbol(content_at(position, {row, column}));
    }
    return text;
}

/// Returns the number of the current variation, or "" if a reader would find it without being told:
/// a reader takes the first variation that the game's line lies on.
std::string current_if_unclear(const Game& game) {
    const auto& all = game.variations().all;
    const auto current = std::ranges::find(all, game.variations().current, &Variation::id);
    const auto has_line = [&](const Variation& each) { return each.starts_with(game.line()); };
    return std::any_of(all.begin(), current, has_line) ? std::to_string(current - all.begin() + 1)
                                                       : "";
}

std::vector<OutputLine> lines_of(const Game& game, const Document& document, Escapes escapes) {
    std::vector<OutputLine> lines;
    const Puzzle& puzzle = game.puzzle();
    if (!puzzle.title.empty())
        lines.push_back({"title: " + quoted_if_needed(puzzle.title), document.title.data()});
    for (const Header& header : document.headers) {
        if (!header.is_credit()) continue;
        const std::string key(header_names()[static_cast<std::size_t>(header.kind)]);
        lines.push_back({key + ": " + std::string(header.value), header.key.data()});
    }
    if (!puzzle.credits.author.empty()) lines.push_back({"author: " + puzzle.credits.author});
    if (!puzzle.credits.source.empty()) lines.push_back({"source: " + puzzle.credits.source});
    if (!puzzle.credits.description.empty())
        lines.push_back({"description: " + puzzle.credits.description});
    const Header* const grid = document.header(Header::Kind::grid);
    if (grid != nullptr || puzzle.start.lattice != Lattice::square ||
        is_shaped_like_triangle(puzzle.start)) {
        lines.push_back({write_grid(puzzle.start.lattice), grid ? grid->key.data() : nullptr});
    }
    for (int row = 0, rows = puzzle.start.rows(); row < rows; ++row) {
        const auto cell = document.cells.lower_bound({row, 0});
        const bool was_drawn = cell != document.cells.end();
        lines.push_back({row_of(puzzle.start, row), was_drawn ? cell->second.data() : nullptr});
    }
    const auto add_header = [&](Header::Kind kind, const char* key, const std::string& value) {
        const Header* const typed = document.header(kind);
        if (!value.empty()) lines.push_back({key + value, typed ? typed->key.data() : nullptr});
    };
    add_header(Header::Kind::jumps, "jumps: ", names_of(game.history()));
    add_header(Header::Kind::undone, "undone: ", names_of(game.undone()));
    if (game.has_branched()) {
        auto header = document.headers.begin();
        for (const Variation& variation : game.variations().all) {
            header = std::ranges::find(header, document.headers.end(), Header::Kind::variation,
                                       &Header::kind);
            const bool was_typed = header != document.headers.end();
            lines.push_back(
                {write_variation(variation), was_typed ? (header++)->key.data() : nullptr});
        }
        add_header(Header::Kind::current_variation,
                   "current variation: ", current_if_unclear(game));
    }
    std::map<Color, HoleSet> colored;
    for (const auto& [hole, note] : game.notes()) {
        if (note.color != Color::none) colored[note.color].insert(hole);
        if (note.mark.empty() && note.text.empty()) continue;
        const auto typed = document.notes.find(hole);
        const bool was_typed = typed != document.notes.end();
        lines.push_back(
            {write_note(hole, note, escapes), was_typed ? typed->second.data() : nullptr});
    }
    for (const auto& [color, holes] : colored)
        add_header(Header::Kind::color, "", write_color(color, holes));
    for (const auto& [line, text] : game.jump_notes()) {
        if (!game.variations().is_dropped(line))
            add_header(Header::Kind::jump_note, "", write_jump_note(line, text, escapes));
    }
    return lines;
}

/// Finds the line that came next after `remark` in the document. Comments at the very top stay
/// there.
OutputLine* line_after(std::string_view remark, std::vector<OutputLine>& lines) {
    OutputLine* next = nullptr;
    bool at_top = true;
    for (OutputLine& line : lines) {
        if (!line.origin) continue;
        if (line.origin < remark.data()) {
            at_top = false;
        } else if (!next || line.origin < next->origin) {
            next = &line;
        }
    }
    return at_top ? &lines.front() : next;
}

}  // namespace

std::string standard_form(const Game& game, const Document& document, Escapes escapes) {
    const std::string ending(line_ending_of(document.text));
    std::vector<OutputLine> lines = lines_of(game, document, escapes);
    std::string comments_below;
    for (const std::string_view remark : document.remarks) {
        OutputLine* next = line_after(remark, lines);
        const std::string comment = (remark.starts_with('#') ? "" : "# ") + std::string(remark);
        (next ? next->comments_above : comments_below) += comment + ending;
    }
    std::string text;
    for (const OutputLine& line : lines) text += line.comments_above + line.text + ending;
    return text + comments_below;
}

std::string standard_form(const Game& game, Escapes escapes) {
    const std::string& comments = game.puzzle().credits.comments;
    return comments + (comments.empty() ? "" : "\n") +
           standard_form(game, Document{{}, game}, escapes);
}

std::string_view line_ending_of(std::string_view text) {
    const auto at = text.find_first_of("\r\n");
    if (at == std::string_view::npos || text[at] == '\n') return "\n";
    return text.substr(at).starts_with("\r\n") ? "\r\n" : "\r";
}

}  // namespace pegd::text
