#include <algorithm>
#include <map>
#include <span>

#include "core/text/fault.hpp"
#include "core/text/readers/margins.hpp"
#include "core/text/readers/readers.hpp"
#include "core/words/strings.hpp"

// pegd's pane draws each hole's glyph under its column letter, and puts signs around the glyphs:
// brackets, arrows, marks and shading. So this reader lays each line out as the screen did, takes
// what stands under the letters, and requires all the rest to be such signs.
namespace pegd::text {
namespace {

/// In bytes. No board makes a line this long.
constexpr std::size_t longest_line = 1000;
constexpr int tab_width = 8;

/// The visible characters of a line, by the cell of the screen in which each starts.
using CharactersByCell = std::map<int, std::string_view>;

CharactersByCell lay_out(std::string_view line, int ambiguous_width) {
    CharactersByCell cells;
    for (int cell = 0; !line.empty();) {
        const std::string_view character = take_character(line);
        const bool blank = is_blank(character);
        if (!blank) cells.emplace(cell, character);
        cell += character == "\t" ? tab_width - cell % tab_width
                                  : cell_width(character, blank ? 1 : ambiguous_width);
    }
    return cells;
}

/// A landing spot is an empty hole that the picked peg can jump to.
bool is_landing_spot(std::string_view glyph) {
    return glyph == "•" || glyph == "+" || glyph == "◈";
}

bool is_arrow_or_shading(std::string_view character) {
    constexpr std::string_view signs = "━┃╲╱◄►▲▼◤◥◣◢░:#=|/\\<>";
    return signs.find(character) != signs.npos;
}

/// The rows as they read if the round glyphs are `ambiguous_width` cells wide, and if each row
/// stands `slant` cells to the right of the line below it.
struct Reading {
    /// Returns false unless all that follows a row's number is a glyph or a sign.
    bool read_row(int row, std::string_view line, int shift) {
        cells = lay_out(line, ambiguous_width);
        take_word(line);
        std::erase_if(cells, [&](const auto& seen) { return comes_before(seen.second, line); });
        CharactersByCell glyphs;
        for (const auto& letter : letters) {
            const auto under = cells.find(letter.first + shift);
            if (under == cells.end()) continue;
            // Under the letter of a gap there may be a neighbour's sign, such as the 1 of "1(o)".
            const std::string_view glyph = under->second;
            std::string_view onward = line.substr(offset_in(line, glyph));
            if ((glyph != "1" || take_word(onward) == "1") &&
                (legend.meaning(glyph) || is_landing_spot(glyph)))
                glyphs.insert(cells.extract(under));
        }
        for (const auto& [cell, glyph] : glyphs) drop_left_of(cell);
        for (const auto& [cell, glyph] : glyphs) {
            drop_right_of(cell + cell_width(glyph, ambiguous_width));
            // In ASCII a landing spot on the diamond is <+>, or )+> next to a bracketed peg.
            const std::string_view around =
                line.substr(std::max<std::size_t>(offset_in(line, glyph), 1) - 1, 3);
            std::optional<Content> landing;
            if (!legend.meaning(glyph))
                landing = glyph == "◈" || around == "<+>" || around == ")+>" ? Content::diamond
                                                                             : Content::empty;
            doubtful_symbols += landing.has_value();
            const auto column = std::distance(letters.begin(), letters.find(cell - shift));
            raw.add({row, static_cast<int>(column), glyph, landing});
        }
        doubtful_symbols +=
            std::erase_if(cells, [](const auto& seen) { return is_arrow_or_shading(seen.second); });
        return cells.empty();
    }

    bool drop(int cell, std::string_view any_of) {
        return cells.contains(cell) && any_of.find(cells[cell]) != any_of.npos &&
               cells.erase(cell) > 0;
    }

    /// Drops a bracket, and then a colour's letter or the number that older panes gave a hint.
    void drop_left_of(int cell) {
        const bool is_picked = drop(cell - 1, "[");
        has_pick = has_pick || is_picked;
        if (is_picked || drop(cell - 1, "(<>▸")) --cell;
        doubtful_symbols += drop(cell - 1, "1");
        drop(cell - 1, "23RYGB");
    }

    /// Drops a bracket, a verdict, a hint's last number, the sign of a tried jump and a note's
    /// mark.
    void drop_right_of(int cell) {
        for (const std::string_view signs : {"])><◂", "✓✗yn", "3", "~"}) cell += drop(cell, signs);
        if (const auto mark = cells.extract(cell)) doubtful_symbols += legend.spells(mark.mapped());
    }

    CharactersByCell letters;
    const Legend& legend;
    int ambiguous_width = 1;
    /// What is left of the row that is being read.
    CharactersByCell cells;
    RawBoard raw;
    /// Landing spots, and marks that look like symbols. Outside a pane these are more likely slips.
    int doubtful_symbols = 0;
    bool has_pick = false;
};

bool is_row(std::string_view line, int number, const Legend& legend) {
    if (line.size() > longest_line || row_number(take_word(line)) != number) return false;
    std::string_view cell = take_word(line);
    bool has_glyph = cell.empty();
    while (!cell.empty()) {
        const std::string_view character = take_character(cell);
        has_glyph = has_glyph || legend.meaning(character) || is_landing_spot(character);
    }
    return has_glyph;
}

/// Whether a line is "a/ b/ c/", the letters that stand under a triangular board.
bool is_slanted_letters(std::string_view line) {
    int columns = 0;
    for (line = trim_blanks(line); line.size() >= 2; line = trim_left_blanks(line.substr(2))) {
        if (columns == grid_size || line[0] != column_letter(columns++) || line[1] != '/')
            return false;
    }
    return line.empty() && columns > 0;
}

bool is_plain_letters(std::string_view line, const Legend& legend) {
    const int count = line.size() <= longest_line ? count_headings(line, legend) : 0;
    return count > 0 && count == std::ssize(lay_out(line, 1));
}

using LineIterator = SourceLines::const_iterator;

/// Where a board stands among the lines.
struct Frame {
    LineIterator top;
    LineIterator below;
    std::string_view letters;
    std::span<const std::string_view> rows;
    Lattice lattice;
};

std::optional<Frame> find_frame(LineIterator from, LineIterator to, const Legend& legend) {
    for (auto first = from; first != to; ++first) {
        auto end = first;
        while (end != to && is_row(*end, static_cast<int>(end - first) + 1, legend)) ++end;
        if (end == first) continue;
        if (end != to && end->size() <= longest_line && is_slanted_letters(*end))
            return Frame{first, end + 1, *end, {first, end}, Lattice::triangular};
        if (first != from && is_plain_letters(first[-1], legend))
            return Frame{first - 1, end, first[-1], {first, end}, Lattice::square};
    }
    return std::nullopt;
}

std::string count_of_pegs(const RawBoard& raw) {
    return std::to_string(std::ranges::count_if(
        raw.cells, [](const Cell& cell) { return is_among(cell.source, " o @ ● ◆ "); }));
}

/// Cuts " · 4 pegs · 3 jumps left" off a title. A count of moves may follow those two counts.
std::string_view without_counts(std::string_view line, const RawBoard& raw) {
    // For each separator, the text before it and the word after it. The last comes first.
    std::vector<std::pair<std::string_view, std::string_view>> fields;
    for (std::string_view rest = line, word; !(word = take_word(rest)).empty();) {
        if (word == "·" || word == "|")
            fields.emplace(fields.begin(), trim_blanks(line.substr(0, offset_in(line, word))),
                           take_word(rest));
    }
    const auto is_count = [&](std::size_t i) {
        return i < fields.size() && holds_only(fields[i].second, "0123456789");
    };
    if (is_count(2) && fields[1].second != count_of_pegs(raw)) return fields[2].first;
    return is_count(1) ? fields[1].first : line;
}

/// Whether a line comes from a pane, in whichever language. Such a line counts the pegs, or shows
/// that the count was left out for want of room.
bool is_ours(std::string_view line, const RawBoard& raw) {
    if (line.ends_with("...") || line.ends_with("…")) return true;
    const std::string pegs = line.starts_with(' ') ? count_of_pegs(raw) : "";
    for (std::string_view word; !(word = take_word(line)).empty();) {
        if (word == pegs || word == "·" || word == "|") return true;
    }
    return false;
}

std::optional<Reading> best_reading(const Frame& frame, const Legend& legend) {
    CharactersByCell letters = lay_out(frame.letters, 1);
    std::erase_if(letters, [](const auto& seen) { return seen.second == "/"; });
    // The slant is half the distance between two letters. One letter alone leaves it open.
    std::vector<int> slants{0};
    if (frame.lattice != Lattice::square)
        slants =
            letters.size() == 1
                ? std::vector{1, 2}
                : std::vector{(std::next(letters.begin())->first - letters.begin()->first) / 2};
    std::optional<Reading> best;
    const int rows = static_cast<int>(frame.rows.size());
    for (const int slant : slants) {
        for (const int ambiguous_width : {1, 2}) {
            Reading reading{letters, legend, ambiguous_width};
            int row = 0;
            while (row < rows && reading.read_row(row, frame.rows[row], slant * (rows - row)))
                ++row;
            const auto has_column = [&](int column) {
                return std::ranges::count(reading.raw.cells, column, &Cell::column) > 0;
            };
            if (row < rows || !has_column(0) || !has_column(std::ssize(letters) - 1)) continue;
            // A mark is more often ASCII than a glyph among round ones is, so width 2 wins a tie.
            if (!best || reading.doubtful_symbols <= best->doubtful_symbols)
                best.emplace(std::move(reading));
        }
    }
    return best;
}

/// A wide pane has its words beside the board, behind an upright rule. This moves those words to
/// `beside`, and returns the other lines, without the ones that only carry an arrow.
SourceLines without_side_words(SourceLines lines, const Legend& legend, SourceLines& beside) {
    // The line of letters has nothing else before the rule, so it shows where the rule stands.
    int rule = 0;
    for (auto line = lines.begin(); line != lines.end() && rule == 0; ++line) {
        const std::size_t at = std::min(line->find("  │"), line->find("  |"));
        if (at < longest_line && (is_slanted_letters(line->substr(0, at)) ||
                                  is_plain_letters(line->substr(0, at), legend)))
            rule = static_cast<int>(at) + 2;
    }
    for (std::string_view& line : lines) {
        for (int ambiguous_width = 2; ambiguous_width >= 1 && rule > 0; --ambiguous_width) {
            CharactersByCell cells = lay_out(line.substr(0, longest_line), ambiguous_width);
            const std::string_view bar = cells[rule];
            if ((bar != "│" && bar != "|") || bar.data() == line.data() || bar.data()[-1] != ' ')
                continue;
            const std::string_view words =
                trim_blanks(line.substr(offset_in(line, bar) + bar.size()));
            if (!words.empty()) beside.push_back(words);
            line = line.substr(0, offset_in(line, bar));
            break;
        }
    }
    std::erase_if(lines, [](std::string_view line) {
        line = trim_blanks(line);
        while (!line.empty() && line.front() != '#' && is_arrow_or_shading(first_character(line)))
            take_character(line);
        return line.empty();
    });
    return lines;
}

}  // namespace

std::optional<RawBoard> read_pane(const SourceLines& all_lines, const Legend& legend) {
    SourceLines beside;
    const SourceLines lines = without_side_words(all_lines, legend, beside);
    const auto frame = find_frame(lines.begin(), lines.end(), legend);
    if (!frame) return std::nullopt;
    const auto top = frame->top;
    const auto below = frame->below;
    // Rows that go on after some words are for the drawing's reader to refuse.
    const auto goes_on = [&](std::string_view line) {
        return is_row(line, static_cast<int>(below - top), legend) && !is_prose(line, legend);
    };
    // In a narrow pane, a jump may be all that fits on the first line of the words.
    std::string_view prompt = below == lines.end() ? "" : *below;
    const bool has_prompt = is_prose(prompt, legend) ||
                            (Hole::is_name(take_word(prompt, "-")) && prompt.starts_with('-'));
    if (below != lines.end() && !has_prompt) return std::nullopt;

    std::optional<Reading> reading = best_reading(*frame, legend);
    if (!reading) return std::nullopt;
    if (const auto more = find_frame(below, lines.end(), legend))
        throw TextFault(Message{"text.second-board"}, trim_blanks(*more->top));
    RawBoard raw = std::move(reading->raw);
    // Letters above a board say nothing of its grid: a triangle may be pushed left under them.
    if (frame->lattice != Lattice::square) raw.lattice = frame->lattice;
    const auto ours = [&](std::string_view line) { return !goes_on(line) && is_ours(line, raw); };
    const bool is_copy =
        std::any_of(lines.begin(), top, ours) || std::any_of(below, lines.end(), ours) ||
        std::ranges::any_of(beside, [&](auto words) { return is_prose(words, legend); });
    // A pane indents its words by one space.
    const bool is_indented =
        has_prompt && below->find_first_not_of(' ') == 1 && is_prose(*below, legend);
    const bool is_like_pane =
        raw.lattice || reading->has_pick || (has_prompt && below->starts_with(' '));
    if (!is_copy && (!beside.empty() || (reading->doubtful_symbols > 0 && !is_like_pane) ||
                     std::any_of(below, lines.end(), goes_on)))
        return std::nullopt;

    const auto is_glyph = [](auto& cell) {
        return is_among(cell.source, " o . * @ + ● ○ ◇ ◆ • ◈ ");
    };
    raw.is_ours = (is_copy || is_indented || raw.lattice || reading->has_pick) &&
                  std::ranges::all_of(raw.cells, is_glyph);
    for (auto line = lines.begin(); line != top; ++line)
        raw.prose.push_back(without_counts(trim_blanks(*line), raw));
    raw.captions = beside;
    for (auto line = below; line != lines.end(); ++line)
        (raw.is_ours ? raw.captions : raw.prose).push_back(trim_blanks(*line));
    return raw;
}

}  // namespace pegd::text
