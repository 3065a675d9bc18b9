#include "core/text/sorted_lines.hpp"

#include <algorithm>

#include "core/text/readers/margins.hpp"
#include "core/text/readers/readers.hpp"
#include "core/words/strings.hpp"

namespace pegd::text {
namespace {

bool has_standard_symbols(std::string_view text) {
    return holds_only(text, "o.*@-/ ");
}

/// Each line of jumps becomes a header without a key, or goes on with the header before it.
void take_jump_lines(SourceLines& lines, std::vector<Header>& headers, bool skips_indented) {
    constexpr std::size_t most_bytes_joined = 2048;
    std::erase_if(lines, [&](std::string_view whole) {
        if (skips_indented && whole.starts_with(' ')) return false;
        const std::string_view line = trim_blanks(whole);
        const auto after = std::ranges::upper_bound(headers, line, comes_before, &Header::key);
        if (after != headers.begin() && after[-1].kind == Header::Kind::jumps) {
            const std::string_view both = span_of(after[-1].value, line);
            if (both.size() <= most_bytes_joined && run_goes_on(after[-1].value, line) &&
                is_jump_list(both)) {
                after[-1].value = both;
                return true;
            }
        }
        const bool is_list = is_jump_list(line);
        if (is_list) headers.insert(after, {Header::Kind::jumps, line.substr(0, 0), line});
        if (!is_list && !skips_indented && has_jump_in_coordinates(line))
            throw TextFault::quoting("text.coordinates", line);
        return is_list;
    });
}

/// Returns the numbers of a line such as "7 7" or "7x7", or none if it has anything else.
std::vector<int> numbers_in(std::string_view line) {
    std::vector<int> numbers;
    for (std::string_view word; !(word = take_word(line, ",x")).empty();) {
        if (word.size() > 2 || !holds_only(word, "0123456789")) return {};
        numbers.push_back(std::stoi(std::string(word)));
    }
    return numbers;
}

/// Reads a table or a drawing. A line such as "7 7" above it must be its size: otherwise the line
/// may be a count of several boards.
RawBoard read_rows(SourceLines lines, const Legend& legend, std::optional<Lattice> lattice) {
    const auto first =
        std::ranges::find_if_not(lines, [&](auto line) { return is_prose(line, legend); });
    const std::string_view size_line = lines.end() - first < 2 ? "" : trim_blanks(*first);
    std::vector<int> size = numbers_in(size_line);
    const bool is_row_or_headings =
        size.empty() || size.size() > 2 || size_line == "1 2" ||
        (size_line == "1" ? holds_any(first[1], "012") : holds_only(size_line, "01 ,x")) ||
        (holds_only(size_line, "012 ,") && numbers_in(first[1]).size() == size.size());
    if (!is_row_or_headings) lines.erase(first);
    std::optional<RawBoard> raw = read_table(lines, legend, lattice);
    if (!raw) raw = read_drawing(lines, legend, lattice);
    if (is_row_or_headings || raw->cells.empty() || size_line == "1") return std::move(*raw);

    const auto [left, right] = std::ranges::minmax(raw->cells, {}, &Cell::column);
    const int rows = raw->cells.back().row + 1;
    const int columns = right.column - left.column + 1;
    if (size.front() != rows) std::ranges::reverse(size);
    if (size.front() != rows || size.back() < columns || (size.size() == 1 && rows != columns))
        throw TextFault::quoting("text.unclear-numbers", size_line);
    return std::move(*raw);
}

/// Whether the board is drawn as pegd draws one: in the standard symbols, with a hole on each edge,
/// and either on one line, or with every cell shown and one space between cells.
bool is_in_standard_form(const std::vector<Cell>& cells) {
    std::vector<Cell> holes;
    holes.reserve(cells.size());
    bool is_spaced = true;
    for (const Cell& cell : cells) {
        if (cell.source.size() != 1 || !has_standard_symbols(cell.source)) return false;
        if (cell.source != "-") holes.push_back(cell);
        if (&cell == cells.data() || (&cell)[-1].row != cell.row) continue;
        is_spaced = is_spaced && offset_in((&cell)[-1].source, cell.source) == 2 &&
                    cell.source.data()[-1] == ' ';
    }
    const auto area = [](const std::vector<Cell>& some) {
        const auto [left, right] = std::ranges::minmax(some, {}, &Cell::column);
        return (some.back().row - some.front().row + 1) * (right.column - left.column + 1);
    };
    return !holes.empty() && area(holes) == area(cells) &&
           ((is_spaced && area(cells) == std::ssize(cells)) ||
            has_standard_symbols(span_of(cells.front().source, cells.back().source)));
}

}  // namespace

bool looks_like_hash_row(std::string_view line) {
    return line.starts_with('#') && !holds_only(line, "#-~ \t") && Legend().draws(line);
}

bool is_comment(std::string_view line, const Legend& legend) {
    if (!line.starts_with('#')) return false;
    // A spreadsheet writes an error such as #N/A into a cell.
    std::string_view cells = line;
    if (is_among(take_word(cells, ",;"), " #N/A #DIV/0! #VALUE! #REF! #NAME? #NUM! "))
        return cells.empty() || !legend.draws(cells);
    const auto hash = legend.definition("#");
    if (!hash && line.find('#', 1) == line.npos) return true;
    bool has_hole = hash == Content::peg;
    for (std::string_view word; !(word = take_word(line, "#,;")).empty();) {
        if (!legend.spells(word)) return true;
        // Runs of stars or dots, as in "# ***** #", are ornaments.
        const bool is_ornament = !hash && word.size() >= 3 && holds_only(word, "*.");
        has_hole = has_hole || !(is_ornament || holds_only(word, "-"));
    }
    return !has_hole;
}

SortedLines::SortedLines(std::string_view whole) : text(whole) {
    SourceLines lines;
    bool has_title = false;
    while (!whole.empty()) {
        const std::string_view line = take_line(whole);
        const auto header =
            trim_left_blanks(line).starts_with('#') ? std::nullopt : Header::read(line);
        lines.push_back(header ? "" : line);
        if (!header) continue;
        headers.push_back(*header);
        if (header->kind == Header::Kind::title && std::exchange(has_title, true))
            throw TextFault(Message{"text.many-puzzles"}, header->key);
        if (header->kind == Header::Kind::legend) legend = Legend(header->value);
    }
    // How wide the rows are tells whether a line such as "##+++##" or "#ooo" is one more of them.
    std::size_t width = 0;
    bool has_hash_gaps = false;
    bool may_be_export = true;
    const auto is_row = [&](std::size_t i) {
        const std::string_view line = i < lines.size() ? trim_blanks(lines[i]) : "";
        return !line.empty() && !is_comment(line, legend) && legend.draws(line);
    };
    const auto is_like_row = [](auto line) { return looks_like_hash_row(trim_blanks(line)); };
    for (std::size_t i = std::ranges::any_of(lines, is_like_row) ? lines.size() : 0; i-- > 0;) {
        if (!is_row(i)) continue;
        width = std::max(width, count_characters(trim_blanks(lines[i])));
        has_hash_gaps = has_hash_gaps || holds_any(lines[i], "#");
        may_be_export &= has_standard_symbols(lines[i]) && holds_any(lines[i], " ");
    }
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const std::string_view bare = trim_blanks(lines[i]);
        if (bare.empty() || bare.starts_with("```") || bare.starts_with("~~~")) continue;
        const auto touches = [&](std::size_t n) {
            return is_row(n) || (n < lines.size() && is_like_row(lines[n]));
        };
        const bool fits = is_like_row(bare) && count_characters(bare) == width &&
                          (touches(i - 1) || touches(i + 1));
        const bool has_two = !may_be_export && holds_any(bare.substr(1), "#");
        if (!is_comment(bare, legend) || (fits && (has_hash_gaps || has_two))) {
            others.push_back(lines[i]);
            continue;
        }
        comments.push_back(bare);
        if (fits) comments_like_rows.push_back(bare);
    }
}

bool SortedLines::unwrap_source_code() {
    if (others.size() > most_lines) return false;
    take_jump_lines(others, headers, true);
    return unwrap_literal(others, comments);
}

RawBoard SortedLines::take_board() {
    const auto grid = std::ranges::find(headers, Header::Kind::grid, &Header::kind);
    const std::string_view grid_name = grid == headers.end() ? "" : grid->value;
    const auto lattice = grid_name.empty() ? std::nullopt : std::optional(read_grid(grid_name));
    std::optional<RawBoard> raw;
    if (std::ranges::all_of(others, has_standard_symbols)) {
        // No other reader would take these lines, and a pack has thousands of such boards.
        raw = read_drawing(others, legend, lattice);
    } else {
        // The pane goes first, because its title and its notes can look like any other form.
        raw = read_pane(others, legend);
        if (!raw && others.size() > most_lines) raw = read_drawing(others, legend, lattice);
        if (auto saved = raw ? std::nullopt : read_saved_game(others)) {
            raw = std::move(saved);
        } else if (const std::size_t count = others.size(); count <= most_lines) {
            take_jump_lines(others, headers, raw && raw->is_ours);
            if (others.size() < count) raw = read_pane(others, legend);
        }
        if (!raw) raw = read_game_id(others);
        if (!raw) raw = read_numbered_triangle(others, legend);
        if (!raw) raw = read_rows(others, legend, lattice);
    }
    // A pane indents all that it says, and may break a sentence just before the word "jumps:".
    std::erase_if(headers, [&](const Header& header) {
        return !raw->captions.empty() && comes_before(raw->captions.front(), header.key) &&
               header.key.data()[-1] == ' ';
    });
    raw->is_ours = raw->is_ours || is_in_standard_form(raw->cells);
    if (!raw->is_ours) fold_into_triangle(*raw, lattice);
    if (raw->lattice && lattice && raw->lattice != lattice)
        throw TextFault(Message{"text.other-grid"}, grid_name);
    if (lattice) raw->lattice = lattice;
    for (const std::string_view line : comments_like_rows) {
        const TextFault doubt = TextFault::quoting("text.may-be-row", line);
        // An export has its comments just above its board.
        if (!raw->is_ours || !comes_before(line, raw->cells.front().source)) throw TextFault(doubt);
        warnings.push_back({doubt.message(), line});
    }
    return std::move(*raw);
}

}  // namespace pegd::text
