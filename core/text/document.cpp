#include "core/text/document.hpp"

#include <algorithm>

#include "core/text/readings.hpp"
#include "core/text/sorted_lines.hpp"
#include "core/words/strings.hpp"

namespace pegd::text {
namespace {

using Kind = Header::Kind;

void reject_repeats(const std::vector<Header>& headers) {
    std::map<Kind, int> seen;
    for (const auto& [kind, key, value] : headers) {
        const bool is_single = kind == Kind::legend || kind == Kind::target || kind == Kind::grid ||
                               kind == Kind::undone || kind == Kind::current_variation;
        if (is_single && seen[kind]++ > 0) throw TextFault::quoting("text.twice", key);
    }
}

/// Takes the title from `prose` if no header gives one: the first line, if it is above the board.
std::string_view take_title(const std::vector<Header>& headers, RawBoard& raw) {
    const auto header = std::ranges::find(headers, Kind::title, &Header::kind);
    if (header != headers.end()) return header->value;
    SourceLines& prose = raw.prose;
    if (prose.empty() || !comes_before(prose.front(), raw.cells.front().source)) return {};
    const std::string_view title = prose.front();
    prose.erase(prose.begin());
    return title;
}

/// Lets the comments name the symbols. An export keeps the comments of the file that it came from,
/// which may speak of other symbols, so they count only if they name a peg that the board has.
Legend legend_for(const RawBoard& raw, const SortedLines& parts) {
    if (raw.is_ours) return parts.legend;
    Legend legend = parts.legend;
    for (const SourceLines* remarks : {&parts.comments, &raw.prose}) {
        for (const std::string_view remark : *remarks) legend.learn_from(remark);
    }
    const auto is_named_peg = [&](const Cell& cell) {
        return legend.definition(plain_symbol(cell.source)) == Content::peg;
    };
    return std::ranges::any_of(raw.cells, is_named_peg) ? legend : parts.legend;
}

Clues clues_for(const RawBoard& raw, const SortedLines& parts) {
    const auto has = [&](Kind kind) {
        return std::ranges::count(parts.headers, kind, &Header::kind) > 0;
    };
    Clues clues{legend_for(raw, parts), has(Kind::target)};
    if (!has(Kind::jumps)) return clues;
    clues.allows_jumps = [&parts](const Position& start) {
        try {
            Game game(Puzzle{start});
            for (const auto& [kind, key, value] : parts.headers) {
                if (kind == Kind::jumps) read_jumps(value, game);
            }
            return true;
        } catch (const TextFault&) {
            return false;
        }
    };
    return clues;
}

/// The variations are read first, so that the game's own line is found among them.
void read_lines_of_play(Document& document) {
    for (const auto& [wanted, read] : {std::pair{Kind::variation, &read_variation},
                                       {Kind::current_variation, &read_current_variation},
                                       {Kind::jumps, &read_jumps},
                                       {Kind::undone, &read_undone}}) {
        for (const auto& [kind, key, value] : document.headers) {
            if (kind == wanted) read(value, document.game);
        }
    }
}

/// Warns of a line such as "diagonal: yes" or "max moves = 7", which may be meant as a rule.
void warn_of_idle_header(std::string_view line, std::vector<TextWarning>& warnings) {
    constexpr std::size_t most_warnings = 10;
    const std::size_t sign = line.find_first_of(":=");
    if (sign == line.npos || sign + 1 == line.size() || line.substr(sign).starts_with("://"))
        return;
    std::string_view key = line.substr(0, sign);
    // "Score: 14" and "Puzzle 3: the cross" start as sentences do, and no header is written so.
    const bool starts_small = line.front() == '"' || (line.front() >= 'a' && line.front() <= 'z');
    take_word(key);
    take_word(key);
    if (starts_small && take_word(key).empty() && warnings.size() < most_warnings)
        warnings.push_back({Message{"text.idle-header"}.with("text", excerpt(line)), line});
}

Document read_document(SortedLines parts) {
    RawBoard raw = parts.take_board();
    reject_repeats(parts.headers);
    std::ranges::for_each(raw.prose, reject_misspelt_header);
    std::vector<TextWarning> warnings = std::move(parts.warnings);
    DrawnBoard board = choose_reading(raw, clues_for(raw, parts), warnings);
    const std::string_view first_cell = board.cells.begin()->second;
    if (!raw.lattice && board.position.lattice != Lattice::square)
        warnings.push_back({Message{"text.read-as-triangle"}, first_cell, "reading"});
    for (const std::string_view line : raw.prose) {
        if (!raw.captions.empty()) break;
        warn_of_idle_header(line, warnings);
        if (mentions_jump(line, board.position))
            throw TextFault::quoting("text.may-be-jumps", line);
    }
    // The members of a JSON object count as comments.
    for (const std::string_view line : parts.comments) {
        if (line.starts_with('"')) warn_of_idle_header(line, warnings);
    }

    const std::string_view title = take_title(parts.headers, raw);
    const bool draws_diamond = !board.position.goal.is_anywhere();
    for (const auto& [kind, key, value] : parts.headers) {
        if (kind == Kind::target) read_target(value, board.position);
    }

    Document document{.text = parts.text,
                      .game = Game(Puzzle{board.position, read_title(title)}),
                      .cells = std::move(board.cells),
                      .draws_diamond = draws_diamond,
                      .headers = std::move(parts.headers),
                      .title = title,
                      .remarks = parts.comments,
                      .warnings = std::move(warnings)};
    play_jumps(raw.jumps, document.game);
    read_lines_of_play(document);
    for (const auto& [kind, key, value] : document.headers) {
        if (kind == Kind::note) document.notes[read_note(value, document.game)] = value;
    }
    for (const auto& [kind, key, value] : document.headers) {
        if (kind == Kind::color) read_color(value, document.game);
        if (kind == Kind::jump_note) read_jump_note(value, document.game);
    }
    for (const SourceLines* more : {&raw.prose, &raw.captions})
        document.remarks.insert(document.remarks.end(), more->begin(), more->end());
    std::ranges::sort(document.remarks, comes_before);
    if (document.may_lack_grid())
        document.warnings.push_back({Message{"text.may-lack-grid"}, first_cell, "no-grid"});
    return document;
}

}  // namespace

Document Document::parse(std::string_view text) {
    try {
        return read_document(SortedLines(text));
    } catch (const TextFault&) {
        // Titles and tables have brackets and quotes too, so source code is only the second try.
        if (!holds_any(text, "[{(\"'`|")) throw;
        SortedLines parts(text);
        if (!parts.unwrap_source_code()) throw;
        return read_document(std::move(parts));
    }
}

Document Document::parse_with_credits(std::string_view text) {
    Document document = parse(text);
    auto [credits, left_out] = read_credits(document.headers, document.remarks);
    document.game.set_credits(std::move(credits));
    if (left_out) {
        document.warnings.push_back(
            {Message{"text.long-comments"}.with("limit", max_credits_bytes), *left_out});
    }
    return document;
}

Position Document::parse_board(std::string_view text) {
    try {
        return parse(text).game.puzzle().start;
    } catch (const TextFault&) {
        SortedLines parts(text);
        parts.unwrap_source_code();
        const RawBoard raw = parts.take_board();
        const auto is_bare = [&](const Cell& cell) {
            const auto content =
                cell.content ? cell.content : parts.legend.meaning(plain_symbol(cell.source));
            return content && content != Content::peg;
        };
        if (!std::ranges::all_of(raw.cells, is_bare)) throw;
        const Position drawn = board_of(raw, parts.legend).position;
        return {.holes = drawn.holes, .lattice = drawn.lattice};
    }
}

bool Document::may_lack_grid() const {
    const Position& start = game.puzzle().start;
    return start.lattice == Lattice::square && header(Kind::grid) == nullptr &&
           is_shaped_like_triangle(start);
}

const Header* Document::header(Header::Kind kind) const {
    const auto found = std::ranges::find(headers, kind, &Header::kind);
    return found == headers.end() ? nullptr : &*found;
}

}  // namespace pegd::text
