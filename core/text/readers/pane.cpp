#include <algorithm>
#include <map>
#include <span>
#include <string>

#include "core/text/fault.hpp"
#include "core/text/readers/margins.hpp"
#include "core/text/readers/readers.hpp"
#include "core/words/strings.hpp"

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

std::optional<Content> landing_spot(std::string_view glyph) {
    if (glyph == "•" || glyph == "+") return Content::empty;
    if (glyph == "◈") return Content::diamond;
    return std::nullopt;
}

bool is_arrow_or_shading(std::string_view character) {
    constexpr std::string_view signs = "━┃╲╱◄►▲▼◤◥◣◢░:#=|/\\<>";
    return signs.find(character) != signs.npos;
}

/// ASCII draws a landing spot on the diamond as <+>. In a narrow pane, the bracket of the peg
/// before it takes the place of the '<'.
bool is_angled(std::string_view glyph, std::string_view line) {
    const std::size_t at = offset_in(line, glyph);
    const std::string_view around = line.substr(at == 0 ? 0 : at - 1, 3);
    return around == "<+>" || around == ")+>";
}

/// The column letters of a line, without the slashes that they have under a triangular board.
CharactersByCell letters_in(std::string_view line) {
    CharactersByCell letters = lay_out(line, 1);
    std::erase_if(letters, [](const auto& seen) { return seen.second == "/"; });
    return letters;
}

/// The rows, as they read if the round glyphs have one width or the other, and if each row stands
/// `slant` cells to the right of the line below it.
class Reading {
public:
    Reading(std::string_view letters, const Legend& legend, int ambiguous_width, int slant)
        : letters_(letters_in(letters)),
          legend_(legend),
          ambiguous_width_(ambiguous_width),
          slant_(slant) {}

    /// False unless all that follows a row's number is a glyph under a letter, or decorates one.
    bool read(std::span<const std::string_view> rows) {
        for (int row = 0; row < std::ssize(rows); ++row) {
            const int shift = slant_ * (static_cast<int>(rows.size()) - row);
            if (!read_row(row, rows[row], shift)) return false;
        }
        const auto reaches = [&](int column) {
            return std::ranges::count(raw.cells, column, &Cell::column) > 0;
        };
        return reaches(0) && reaches(static_cast<int>(letters_.size()) - 1);
    }

    RawBoard raw;
    /// Landing spots, and marks that look like pegs or holes. In anything but a pane, these would
    /// more likely be slips.
    int doubtful_symbols = 0;
    bool has_pick = false;

private:
    bool read_row(int row, std::string_view line, int shift) {
        CharactersByCell cells = lay_out(line, ambiguous_width_);
        take_word(line);
        std::erase_if(cells, [&](const auto& seen) { return seen.second.data() < line.data(); });

        CharactersByCell glyphs;
        for (const auto& letter : letters_) {
            const auto under = cells.find(letter.first + shift);
            if (under == cells.end() || !is_glyph(under->second, line)) continue;
            glyphs.insert(cells.extract(under));
        }
        for (const auto& [cell, glyph] : glyphs) drop_left_of(cell, cells);
        for (const auto& [cell, glyph] : glyphs) {
            drop_right_of(cell + width_of(glyph), cells);
            const auto landing = is_angled(glyph, line) ? Content::diamond : landing_spot(glyph);
            const bool is_landing = !legend_.meaning(glyph);
            const Content content = is_landing ? *landing : *legend_.meaning(glyph);
            doubtful_symbols += is_landing;
            const auto column = std::distance(letters_.begin(), letters_.find(cell - shift));
            raw.add({row, static_cast<int>(column), content, glyph, is_landing});
        }
        doubtful_symbols +=
            std::erase_if(cells, [](const auto& seen) { return is_arrow_or_shading(seen.second); });
        return cells.empty();
    }

    /// Under the letter of a gap there may be a neighbour's decoration, such as the 1 of "1(o)".
    bool is_glyph(std::string_view character, std::string_view line) const {
        std::string_view onward = line.substr(offset_in(line, character));
        if (character == "1" && take_word(onward) != "1") return false;
        return legend_.meaning(character) || landing_spot(character);
    }

    int width_of(std::string_view text) const { return cell_width(text, ambiguous_width_); }

    static bool drop(int cell, std::string_view any_of, CharactersByCell& cells) {
        const auto seen = cells.find(cell);
        if (seen == cells.end() || any_of.find(seen->second) == any_of.npos) return false;
        cells.erase(seen);
        return true;
    }

    /// A bracket, then a colour's letter, or the number that a hint had in earlier releases.
    void drop_left_of(int cell, CharactersByCell& cells) {
        const bool picked = drop(cell - 1, "[", cells);
        has_pick = has_pick || picked;
        if (picked || drop(cell - 1, "(<>▸", cells)) --cell;
        doubtful_symbols += drop(cell - 1, "1", cells);
        drop(cell - 1, "23RYGB", cells);
    }

    /// A bracket, a verdict, a hint's last number, the sign of a tried jump, then a note's mark.
    void drop_right_of(int cell, CharactersByCell& cells) {
        if (drop(cell, "])><◂", cells)) ++cell;
        if (drop(cell, "✓✗yn", cells)) ++cell;
        if (drop(cell, "3", cells)) ++cell;
        if (drop(cell, "~", cells)) ++cell;
        if (const auto mark = cells.extract(cell))
            doubtful_symbols += legend_.spells(mark.mapped());
    }

    CharactersByCell letters_;
    const Legend& legend_;
    int ambiguous_width_;
    int slant_;
};

bool is_row(std::string_view line, int number, const Legend& legend) {
    if (line.size() > longest_line || row_number(take_word(line)) != number) return false;
    std::string_view cell = take_word(line);
    bool has_glyph = cell.empty();
    while (!cell.empty()) {
        const std::string_view character = take_character(cell);
        has_glyph = has_glyph || legend.meaning(character) || landing_spot(character);
    }
    return has_glyph;
}

/// In a narrow pane, the jump to play may be all that fits on the first line of the words.
bool starts_with_jump(std::string_view line) {
    return Hole::is_name(take_word(line, "-")) && line.starts_with('-');
}

/// "a/ b/ c/", which stands under a triangular board.
bool is_slanted_letters(std::string_view line) {
    int columns = 0;
    for (line = trim_blanks(line); line.size() >= 2; line = trim_left_blanks(line.substr(2))) {
        if (columns == grid_size || line[0] != column_letter(columns++) || line[1] != '/')
            return false;
    }
    return line.empty() && columns > 0;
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
    const auto heads_rows = [&](std::string_view line) {
        return line.size() <= longest_line &&
               count_headings(line, legend) == std::ssize(lay_out(line, 1));
    };
    for (auto first = from; first != to; ++first) {
        auto end = first;
        while (end != to && is_row(*end, static_cast<int>(end - first) + 1, legend)) ++end;
        if (end == first) continue;
        if (end != to && end->size() <= longest_line && is_slanted_letters(*end)) {
            return Frame{first, end + 1, *end, {first, end}, Lattice::triangular};
        }
        if (first != from && heads_rows(first[-1])) {
            return Frame{first - 1, end, first[-1], {first, end}, Lattice::square};
        }
    }
    return std::nullopt;
}

std::string count_of_pegs(const RawBoard& raw) {
    return std::to_string(std::ranges::count_if(raw.cells, [](const Cell& cell) {
        return cell.content == Content::peg || cell.content == Content::peg_on_diamond;
    }));
}

/// "Worked example", without the " · 4 pegs · 3 jumps left" after it. The moves may follow those.
std::string_view without_counts(std::string_view line, const RawBoard& raw) {
    struct Field {
        std::string_view before;
        std::string_view first_word;
    };
    std::vector<Field> fields;
    for (std::string_view rest = line, word; !(word = take_word(rest)).empty();) {
        if (word != "·" && word != "|") continue;
        fields.push_back({trim_blanks(line.substr(0, offset_in(line, word))), take_word(rest)});
    }
    const auto starts_counts = [&](std::size_t from_end) {
        return fields.size() >= from_end &&
               holds_only(fields[fields.size() - from_end].first_word, "0123456789");
    };
    if (starts_counts(3) && fields.end()[-2].first_word != count_of_pegs(raw))
        return fields.end()[-3].before;
    return starts_counts(2) ? fields.end()[-2].before : line;
}

/// Whether a line is surely our own pane's, in whichever language: it counts the pegs, or shows
/// that the count was left out for want of room.
bool is_ours(std::string_view line, const RawBoard& raw) {
    if (line.ends_with("...") || line.ends_with("…")) return true;
    const std::string pegs = count_of_pegs(raw);
    for (std::string_view word; !(word = take_word(line)).empty();) {
        if (word == pegs || word == "·" || word == "|") return true;
    }
    return false;
}

/// Half the distance between the letters. One letter alone leaves that open.
std::vector<int> slants_of(const Frame& frame) {
    if (frame.lattice == Lattice::square) return {0};
    const CharactersByCell letters = letters_in(frame.letters);
    if (letters.size() == 1) return {1, 2};
    return {(std::next(letters.begin())->first - letters.begin()->first) / 2};
}

std::optional<Reading> best_reading(const Frame& frame, const Legend& legend) {
    std::optional<Reading> best;
    for (const int slant : slants_of(frame)) {
        for (const int ambiguous_width : {1, 2}) {
            Reading reading(frame.letters, legend, ambiguous_width, slant);
            if (!reading.read(frame.rows)) continue;
            // A mark is more often ASCII than a glyph among round ones is, so width 2 wins a tie.
            if (!best || reading.doubtful_symbols <= best->doubtful_symbols)
                best.emplace(std::move(reading));
        }
    }
    return best;
}

/// Where the rule between a board and its words stands in a line, if that is at `cell`.
std::optional<std::size_t> rule_at(int cell, std::string_view line) {
    for (const int ambiguous_width : {2, 1}) {
        const CharactersByCell cells = lay_out(line.substr(0, longest_line), ambiguous_width);
        const auto found = cells.find(cell);
        if (found == cells.end() || (found->second != "│" && found->second != "|")) continue;
        const std::size_t at = offset_in(line, found->second);
        if (!cells.contains(cell - 1) && at > 0 && line[at - 1] == ' ') return at;
    }
    return std::nullopt;
}

/// The line of column letters has nothing else before the rule, so it tells where that stands.
std::optional<int> find_rule(const SourceLines& lines, const Legend& legend) {
    for (std::string_view line : lines) {
        line = line.substr(0, longest_line);
        const std::size_t at = std::min(line.find("  │"), line.find("  |"));
        if (at == line.npos) continue;
        const std::string_view letters = line.substr(0, at);
        const int count = count_headings(letters, legend);
        if (is_slanted_letters(letters) || (count > 0 && count == std::ssize(lay_out(letters, 1))))
            return static_cast<int>(at) + 2;
    }
    return std::nullopt;
}

/// A pane's lines without the words beside its board, and without those that only carry an arrow.
struct BareLines {
    BareLines(const SourceLines& all, const Legend& legend) {
        const auto rule = find_rule(all, legend);
        for (std::string_view line : all) {
            if (const auto at = rule ? rule_at(*rule, line) : std::nullopt) {
                std::string_view words = line.substr(*at);
                take_character(words);
                if (!trim_blanks(words).empty()) beside.push_back(trim_blanks(words));
                line = line.substr(0, *at);
            }
            std::string_view rest = trim_blanks(line);
            while (!rest.empty() && rest.front() != '#' &&
                   is_arrow_or_shading(first_character(rest)))
                take_character(rest);
            if (!rest.empty()) lines.push_back(line);
        }
    }

    SourceLines lines;
    SourceLines beside;
};

}  // namespace

std::optional<RawBoard> read_pane(const SourceLines& all_lines, const Legend& legend) {
    const BareLines bare(all_lines, legend);
    const SourceLines& lines = bare.lines;
    const auto frame = find_frame(lines.begin(), lines.end(), legend);
    if (!frame) return std::nullopt;
    const auto top = frame->top;
    const auto below = frame->below;
    // Rows that go on after some words are for the drawing's reader to refuse.
    const auto goes_on = [&](std::string_view line) {
        return is_row(line, static_cast<int>(below - top), legend) && !is_prose(line, legend);
    };
    const bool has_prompt =
        below != lines.end() && (is_prose(*below, legend) || starts_with_jump(*below));
    if (below != lines.end() && !has_prompt) return std::nullopt;

    std::optional<Reading> reading = best_reading(*frame, legend);
    if (!reading) return std::nullopt;
    if (const auto more = find_frame(below, lines.end(), legend)) {
        throw TextFault(Message{"text.second-board"}, trim_blanks(*more->top));
    }
    RawBoard raw = std::move(reading->raw);
    // Letters above a board say nothing of its grid: a triangle may be pushed left under them.
    if (frame->lattice != Lattice::square) raw.lattice = frame->lattice;
    const auto ours = [&](std::string_view line) { return !goes_on(line) && is_ours(line, raw); };
    const bool is_copy =
        std::any_of(lines.begin(), top, ours) || std::any_of(below, lines.end(), ours) ||
        std::ranges::any_of(bare.beside, [&](auto words) { return is_prose(words, legend); });
    if (!is_copy) {
        if (!bare.beside.empty()) return std::nullopt;
        const bool like_a_pane =
            raw.lattice || reading->has_pick || (has_prompt && below->starts_with(' '));
        if (reading->doubtful_symbols > 0 && !like_a_pane) return std::nullopt;
        if (std::any_of(below, lines.end(), goes_on)) return std::nullopt;
    }

    for (auto line = lines.begin(); line != top; ++line) {
        raw.prose.push_back(without_counts(trim_blanks(*line), raw));
    }
    raw.captions = bare.beside;
    for (auto line = below; line != lines.end(); ++line) {
        (is_copy ? raw.captions : raw.prose).push_back(trim_blanks(*line));
    }
    return raw;
}

}  // namespace pegd::text
