#include "core/text/document.hpp"

#include <algorithm>

#include "core/text/fault.hpp"
#include "core/text/readers/readers.hpp"
#include "core/words/strings.hpp"

namespace pegd::text {
namespace {

using Kind = Header::Kind;

bool comes_before(std::string_view a, std::string_view b) {
    return a.data() < b.data();
}

bool is_fence(std::string_view line) {
    return line.starts_with("```") || line.starts_with("~~~");
}

/// Some people draw the corners of a board with '#'. Such a row must not vanish as a comment.
bool is_comment(std::string_view line, const Legend& legend) {
    if (!line.starts_with('#')) return false;
    if (line.find('#', 1) == std::string_view::npos && !legend.defines("#")) return true;
    bool has_hole = false;
    for (std::string_view word; !(word = take_word(line, "#,;")).empty();) {
        if (!legend.spells(word)) return true;
        // As in "# ***** #".
        const bool is_ornament = word.size() >= 3 && holds_only(word, "*.");
        if (is_ornament && !legend.defines("#")) continue;
        has_hole = has_hole || !holds_only(word, "-");
    }
    return !has_hole;
}

/// The lines of a text by what they are for, without the blank ones.
struct Parts {
    explicit Parts(std::string_view text) {
        for (std::string_view rest = text; !rest.empty();) {
            const auto header = Header::read(take_line(rest));
            if (header && header->kind == Kind::legend) legend = Legend(header->value);
            if (header && header->kind == Kind::grid) lattice = read_grid(header->value);
        }
        for (std::string_view rest = text; !rest.empty();) {
            const std::string_view line = take_line(rest);
            const std::string_view bare = strip(line);
            if (bare.empty() || is_fence(bare)) continue;
            if (is_comment(bare, legend)) {
                comments.push_back(bare);
            } else if (const auto header = Header::read(line)) {
                headers.push_back(*header);
            } else {
                others.push_back(line);
            }
        }
    }

    Legend legend;
    std::optional<Lattice> lattice;
    std::vector<Header> headers;
    SourceLines comments;
    SourceLines others;
};

RawBoard raw_board_of(const Parts& parts) {
    // The pane goes first, because its title and its notes can look like any other form.
    if (auto raw = read_pane(parts.others, parts.legend)) return std::move(*raw);
    if (auto raw = read_game_id(parts.others)) return std::move(*raw);
    if (auto raw = read_table(parts.others, parts.legend)) {
        if (parts.lattice == Lattice::triangular) raw->push_left();
        return std::move(*raw);
    }
    return read_drawing(parts.others, parts.legend, parts.lattice);
}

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
                                header.kind == Kind::variation;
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
void read_lines_of_play(Document& document) {
    for (const Kind wanted : {Kind::variation, Kind::jumps}) {
        for (const auto& [kind, key, value] : document.headers) {
            if (kind != wanted) continue;
            (kind == Kind::jumps ? read_jumps : read_variation)(value, document.game);
            if (document.game.variations().last_id > max_variations) {
                throw TextFault::past_limit("variation.too-many", max_variations, key);
            }
        }
    }
}

}  // namespace

Document Document::parse(std::string_view text) {
    Parts parts(text);
    RawBoard raw = raw_board_of(parts);
    drop_headers_among(raw.captions, parts.headers);
    reject_repeats(parts.headers);
    std::ranges::for_each(raw.prose, reject_misspelt_header);
    DrawnBoard board = board_of(raw, parts.legend);

    const std::string_view title = take_title(parts.headers, raw);
    const bool draws_diamond = !board.position.goal.is_anywhere();
    settle_rules(parts.headers, raw, board);

    Document document{.text = text,
                      .game = Game(Puzzle{board.position, read_title(title)}),
                      .cells = std::move(board.cells),
                      .draws_diamond = draws_diamond,
                      .headers = std::move(parts.headers),
                      .title = title,
                      .remarks = std::move(parts.comments)};
    read_lines_of_play(document);
    for (const auto& [kind, key, value] : document.headers) {
        if (kind == Kind::note) document.notes[read_note(value, document.game)] = value;
    }
    for (const SourceLines* more : {&raw.prose, &raw.captions}) {
        document.remarks.insert(document.remarks.end(), more->begin(), more->end());
    }
    std::ranges::sort(document.remarks, comes_before);
    return document;
}

bool Document::may_lack_grid() const {
    constexpr int fewest_rows = 4;
    const Position& start = game.puzzle().start;
    const int rows = start.rows();
    return start.lattice == Lattice::square && header(Kind::grid) == nullptr &&
           rows >= fewest_rows && start.holes.size() == rows * (rows + 1) / 2 &&
           std::ranges::all_of(start.holes, [](Hole hole) { return hole.column() <= hole.row(); });
}

const Header* Document::header(Header::Kind kind) const {
    const auto found = std::ranges::find(headers, kind, &Header::kind);
    return found == headers.end() ? nullptr : &*found;
}

}  // namespace pegd::text
