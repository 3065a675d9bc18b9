#include "core/text/warnings.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "core/text/readers/margins.hpp"
#include "core/words/strings.hpp"
#include "core/words/unicode.hpp"

namespace pegd::text {
namespace {

using Warning = std::optional<TextWarning>;

constexpr std::size_t most_warnings = 10;

/// What every check looks at.
struct Parsed {
    const Document& document;
    const SortedLines& parts;
    const RawBoard& raw;

    const Position& start() const { return document.game.puzzle().start; }
    std::string_view first_cell() const { return raw.cells.front().source; }
    std::string_view board_text() const { return span_of(first_cell(), raw.cells.back().source); }

    /// Empty if the board has none, or if words or a legend leave no doubt about it.
    std::string_view symbol_for(Content content) const {
        const auto cell = std::ranges::find(raw.cells, content, &Cell::content);
        const bool is_open =
            cell != raw.cells.end() && !cell->certain && !parts.legend.defines(cell->source);
        return is_open ? cell->source : "";
    }
};

Warning triangle_without_grid(const Parsed& read) {
    if (!read.document.may_lack_grid()) return std::nullopt;
    return TextWarning{Message{"text.may-lack-grid"}, read.first_cell(), "no-grid"};
}

/// Books draw pegs as dots, and the empty hole as an o.
Warning dots_for_pegs(const Parsed& read) {
    const Position& start = read.start();
    const std::string_view peg = read.symbol_for(Content::peg);
    const std::string_view empty = read.symbol_for(Content::empty);
    if (peg.empty() || empty.empty() || !holds_only(peg, "oO1xX") || !start.goal.is_anywhere() ||
        !read.raw.captions.empty()) {
        return std::nullopt;
    }
    const Position swapped = start.with_pegs(start.holes - start.pegs);
    // A few pegs that are stuck on a small board are just a lost game.
    const int enough_dots = start.is_won() ? 3 : 12 * start.pegs.size();
    const bool only_swapped_plays = swapped.pegs.size() >= enough_dots &&
                                    start.legal_jumps().empty() && !swapped.legal_jumps().empty();
    if (!only_swapped_plays && !(empty == "·" && holds_only(peg, "oO"))) return std::nullopt;
    const char* const id = start.is_won() ? "text.may-swap-won" : "text.may-swap";
    return TextWarning{Message{id}.with("peg", excerpt(peg)).with("empty", excerpt(empty)), peg};
}

Warning dashes_for_empty_holes(const Parsed& read) {
    const bool has_dash = std::ranges::any_of(read.parts.others, [&](std::string_view line) {
        return holds_any(line, "-") && !is_prose(line, read.parts.legend);
    });
    if (read.start().pegs != read.start().holes || !has_dash || read.parts.legend.defines("-"))
        return std::nullopt;
    return TextWarning{Message{"text.may-lack-empty"}, read.first_cell()};
}

/// Diamonds are never drawn as two-by-two blocks in opposite corners, but gaps are.
Warning stars_for_gaps(const Parsed& read) {
    const HoleSet& diamonds = read.start().goal.diamonds();
    const std::string_view star = read.symbol_for(Content::diamond);
    const int bottom = read.start().rows() - 1;
    const int right = read.start().columns() - 1;
    if (star != "*" || bottom < 4 || right < 4) return std::nullopt;
    const HoleSet corners{{0, 0},
                          {0, 1},
                          {1, 0},
                          {0, right},
                          {bottom, 0},
                          {bottom - 1, right},
                          {bottom, right - 1},
                          {bottom, right}};
    if (!(corners - diamonds).empty()) return std::nullopt;
    return TextWarning{Message{"text.may-be-gaps"}, star};
}

/// Whether a blank line or a title stands between two rows.
bool parts_rows(std::string_view between) {
    take_line(between);
    while (holds_any(between, "\r\n")) {
        const std::string_view line = take_line(between);
        const auto header = Header::read(line);
        if (trim_blanks(line).empty() || (header && header->kind == Header::Kind::title))
            return true;
    }
    return false;
}

/// A blank line after every row is only wide spacing.
Warning two_boards(const Parsed& read) {
    const std::vector<Cell>& cells = read.raw.cells;
    SourceLines after_blanks;
    std::size_t row_ends = 0;
    for (std::size_t i = 1; i < cells.size(); ++i) {
        if (cells[i].row == cells[i - 1].row) continue;
        ++row_ends;
        if (parts_rows(span_of(cells[i - 1].source, cells[i].source)))
            after_blanks.push_back(cells[i].source);
    }
    if (after_blanks.empty() || (row_ends > 1 && after_blanks.size() == row_ends))
        return std::nullopt;
    return TextWarning{Message{"text.may-be-two"}, after_blanks.front()};
}

/// A legend for the symbols of `line` that have no meaning yet, if it could be a row with holes.
std::optional<std::string> legend_for_row(std::string_view line, const Parsed& read) {
    const bool is_frame = line.starts_with("+--") && holds_only(line, "-+");
    if (is_frame || holds_only(line, "#-_ \t") || count_headings(line, read.parts.legend) > 0)
        return std::nullopt;
    std::set<std::string_view> unknown;
    int width = 0;
    while (!(line = trim_left_blanks(line)).empty()) {
        const std::string_view symbol = take_character(line);
        if (!Legend::of_any_symbol().defines(symbol) || ++width > read.start().columns() + 2)
            return std::nullopt;
        if (!read.parts.legend.meaning(symbol)) unknown.insert(symbol);
    }
    std::string legend;
    for (const std::string_view symbol : unknown)
        legend += ' ' + std::string(symbol) + (symbol == "#" ? "=none" : "=peg");
    return legend.empty() || width < 2 ? std::nullopt : std::optional(legend.substr(1));
}

/// A comment, a rule or a title that touches the board, and looks like one more row of it.
Warning dropped_row(const Parsed& read) {
    const std::string_view board = read.board_text();
    Warning above;
    auto cell = read.raw.cells.begin();
    for (std::string_view rest = read.parts.text; !rest.empty();) {
        const std::string_view line = trim_blanks(take_line(rest));
        const auto first_cell = cell;
        while (cell != read.raw.cells.end() && comes_before(cell->source, rest)) ++cell;
        if (cell != first_cell) {
            if (above) return above;
            continue;
        }
        const auto legend =
            line.data() == read.parts.size_line.data() ? std::nullopt : legend_for_row(line, read);
        above.reset();
        if (legend) {
            above = {Message{"text.may-be-row"}.with("text", excerpt(line)).with("legend", *legend),
                     line};
        }
        if (above && comes_before(board, line)) return above;
        if (cell == read.raw.cells.end()) break;
    }
    return std::nullopt;
}

/// "diagonal: yes" or "max moves = 7". A title may be "Puzzle 3: the cross".
bool is_shaped_like_header(std::string_view line, bool is_title) {
    const std::size_t sign = line.find_first_of(":=");
    if (sign == line.npos || trim_blanks(line.substr(sign + 1)).empty()) return false;
    std::string_view key = line.substr(0, sign);
    if (line.substr(sign).starts_with("://") || (is_title && holds_any(key, "0123456789")))
        return false;
    take_word(key);
    take_word(key);
    return take_word(key).empty();
}

}  // namespace

std::vector<TextWarning> warnings_about(const Document& document, const SortedLines& parts,
                                        const RawBoard& raw) {
    std::vector<TextWarning> warnings;
    for (const auto check : {triangle_without_grid, dots_for_pegs, dashes_for_empty_holes,
                             stars_for_gaps, two_boards, dropped_row}) {
        if (Warning found = check({document, parts, raw})) warnings.push_back(std::move(*found));
    }
    const auto check_line = [&](std::string_view line, bool is_title) {
        if (warnings.size() < most_warnings && is_shaped_like_header(line, is_title))
            warnings.push_back({Message{"text.idle-header"}.with("text", excerpt(line)), line});
    };
    if (document.header(Header::Kind::title) == nullptr && raw.captions.empty())
        check_line(document.title, true);
    for (const std::string_view line : raw.prose) check_line(line, false);
    for (const std::string_view line : parts.comments) {
        const bool is_json_member = line.starts_with('"');
        if (is_json_member) check_line(line, false);
    }
    return warnings;
}

}  // namespace pegd::text
