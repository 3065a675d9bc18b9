#include "core/text/document.hpp"

#include <algorithm>

#include "core/text/fault.hpp"
#include "core/text/legend_guess.hpp"
#include "core/text/sorted_lines.hpp"
#include "core/text/warnings.hpp"

namespace pegd::text {
namespace {

using Kind = Header::Kind;

/// A pane indents all that it says, and may break a sentence just before the word "jumps:".
void drop_headers_among(const SourceLines& captions, std::vector<Header>& headers) {
    std::erase_if(headers, [&](const Header& header) {
        return !captions.empty() && comes_before(captions.front(), header.key) &&
               header.key.data()[-1] == ' ';
    });
}

void reject_repeats(const std::vector<Header>& headers) {
    std::map<Kind, int> seen;
    for (const Header& header : headers) {
        const bool may_repeat = header.kind == Kind::note || header.kind == Kind::jumps ||
                                header.kind == Kind::variation || header.kind == Kind::color ||
                                header.kind == Kind::jump_note || header.is_credit();
        if (seen[header.kind]++ > 0 && !may_repeat)
            throw TextFault::quoting("text.twice", header.key);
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

/// The grid and the diamonds, which a header can give as well as the board.
void settle_rules(const std::vector<Header>& headers, const RawBoard& raw, DrawnBoard& board) {
    Position& position = board.position;
    position.lattice = raw.lattice.value_or(Lattice::square);
    std::optional<std::string_view> named;
    for (const auto& [kind, key, value] : headers) {
        if (kind == Kind::target) read_target(named.emplace(value), position);
        if (kind != Kind::grid) continue;
        position.lattice = read_grid(value);
        if (raw.lattice && raw.lattice != position.lattice)
            throw TextFault(Message{"text.other-grid"}, value);
    }
    if (position.jumps_left() >= 0) return;
    const Hole first_too_many = *std::next(position.goal.diamonds().begin(), position.pegs.size());
    throw TextFault(Message{"text.too-many-diamonds"}
                        .with("diamonds", position.goal.pegs())
                        .with("pegs", Message{"pane.pegs"}.with("count", position.pegs.size())),
                    named.value_or(board.cells.at(first_too_many)));
}

/// The variations first, so that the game's own line is found among them.
void read_lines_of_play(Document& document, const std::vector<RawJump>& with_board) {
    const auto hole_at = [&](std::string_view cell) {
        return std::ranges::find(document.cells, cell.data(),
                                 [](const auto& each) { return each.second.data(); })
            ->first;
    };
    std::vector<WrittenJump> jumps;
    jumps.reserve(with_board.size());
    for (const auto& [from, to, source] : with_board)
        jumps.push_back({hole_at(from), hole_at(to), source});
    play_jumps(jumps, document.game);
    for (const auto& [wanted, read] : {std::pair{Kind::variation, &read_variation},
                                       {Kind::current_variation, &read_current_variation},
                                       {Kind::jumps, &read_jumps},
                                       {Kind::undone, &read_undone}}) {
        for (const auto& [kind, key, value] : document.headers) {
            if (kind == wanted) read(value, document.game);
        }
    }
}

Document read_document(SortedLines parts) {
    RawBoard raw = parts.board();
    drop_headers_among(raw.captions, parts.headers);
    reject_repeats(parts.headers);
    std::ranges::for_each(raw.prose, reject_misspelt_header);
    DrawnBoard board = board_of(raw, parts.legend);
    check_size(parts.size_line, raw.rows_drawn, board.position.columns());
    if (board.position.pegs.empty())
        throw TextFault(Message{"text.no-peg"}, raw.cells.front().source)
            .as(TextFault::Kind::no_peg);

    const std::string_view title = take_title(parts.headers, raw);
    const bool draws_diamond = !board.position.goal.is_anywhere();
    settle_rules(parts.headers, raw, board);

    Document document{.text = parts.text,
                      .game = Game(Puzzle{board.position, read_title(title)}),
                      .cells = std::move(board.cells),
                      .draws_diamond = draws_diamond,
                      .headers = std::move(parts.headers),
                      .title = title,
                      .remarks = parts.comments};
    read_lines_of_play(document, raw.jumps);
    for (const auto& [kind, key, value] : document.headers) {
        if (kind == Kind::note) document.notes[read_note(value, document.game)] = value;
    }
    for (const auto& [kind, key, value] : document.headers) {
        if (kind == Kind::color) read_color(value, document.game);
        if (kind == Kind::jump_note) read_jump_note(value, document.game);
    }
    for (const SourceLines* more : {&raw.prose, &raw.captions}) {
        document.remarks.insert(document.remarks.end(), more->begin(), more->end());
    }
    std::ranges::sort(document.remarks, comes_before);
    document.warnings = warnings_about(document, parts, raw);
    return document;
}

SortedLines unwrapped(std::string_view text, const Legend& legend) {
    SortedLines parts(text, legend);
    parts.unwrap();
    return parts;
}

LegendGuess legend_for(std::string_view text) {
    try {
        const SortedLines parts = unwrapped(text, Legend::of_any_symbol());
        if (std::ranges::count(parts.headers, Kind::legend, &Header::kind) > 0) return {};
        return guess_legend(parts.board().cells);
    } catch (const TextFault&) {
        return {};
    }
}

/// The fault, with the legend that its sentence may suggest.
TextFault suggesting(const std::string& legend, const TextFault& fault) {
    const std::string shown = legend.empty() ? "x=peg o=empty" : legend;
    return TextFault(Message(fault.message()).with("legend", shown), fault.where, fault.limit)
        .as(fault.kind);
}

/// The rules for other people's files apply only to a text that is no puzzle without them, so they
/// can never change what a text means. First what is around the board goes, then the symbols are
/// looked at anew. The last try that was made gives the fault.
Document read_leniently(std::string_view text, TextFault fault) {
    // No such file is longer, and junk is refused sooner.
    constexpr std::size_t longest = 64 << 10;
    if (text.size() > longest) throw suggesting("", fault);
    try {
        if (SortedLines parts(text); parts.unwrap()) return read_document(std::move(parts));
    } catch (const TextFault& unwrapped_fault) {
        fault = unwrapped_fault;
    }
    const LegendGuess guess = legend_for(text);
    try {
        if (guess.certain) return read_document(unwrapped(text, *guess.certain));
    } catch (const TextFault& guessed_fault) {
        fault = guessed_fault;
    }
    // A 2 among ones and zeros is taken for a label at first.
    if (!guess.suggestion.empty() && fault.kind == TextFault::Kind::bad_label)
        fault = TextFault(Message{"text.unclear-digits"}, fault.where);
    throw suggesting(guess.suggestion, fault);
}

}  // namespace

Document Document::parse(std::string_view text) {
    try {
        return read_document(SortedLines(text));
    } catch (const TextFault& fault) {
        return read_leniently(text, fault);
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
    } catch (const TextFault& fault) {
        if (fault.kind != TextFault::Kind::no_peg) throw;
    }
    const SortedLines parts = unwrapped(text, {});
    const RawBoard raw = parts.board();
    return {.holes = board_of(raw, parts.legend).position.holes,
            .lattice = parts.lattice.value_or(raw.lattice.value_or(Lattice::square))};
}

bool is_shaped_like_triangle(const Position& position) {
    constexpr int fewest_rows = 4;
    const int rows = position.rows();
    const auto is_within = [](Hole hole) { return hole.column() <= hole.row(); };
    return rows >= fewest_rows && position.holes.size() == rows * (rows + 1) / 2 &&
           std::ranges::all_of(position.holes, is_within);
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
