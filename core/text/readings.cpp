#include "core/text/readings.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "core/words/strings.hpp"

namespace pegd::text {
namespace {

/// People draw the peg with the bolder symbol. Two symbols one step apart can go either way.
int boldness(std::string_view symbol) {
    static constexpr std::array<std::string_view, 7> by_boldness{
        " . - – _ H h E e false null -1 ", " · 0 ", " o O ○ ◯ ",       " x X × + ",
        " • * @ # 1 2 3 4 5 6 7 8 9 ",     "",      " ● ⬤ ■ P p true "};
    const auto found =
        std::ranges::find_if(by_boldness, [&](auto l) { return is_among(symbol, l); });
    return found == by_boldness.end() ? 2 : static_cast<int>(found - by_boldness.begin());
}

/// These can stand for a gap, which is a cell without a hole, anywhere on a board.
constexpr std::string_view gap_symbols = " - – _ # -1 null ";
/// These have no usual meaning, but nobody needs to be told how they were read.
constexpr std::string_view evident_symbols = " # _ + • P p H h E e true false ";

/// The usual reading gives every symbol its usual meaning.
struct SymbolReading {
    Legend legend;
    DrawnBoard board;
    std::string_view peg;
    std::string_view empty;
    /// It grows with each diamond that is read as a peg, and each gap that only its place shows.
    int stretches = 0;
    bool is_usual = true;
    bool is_surprising = false;
    /// Whether the peg has the fainter symbol.
    bool is_backwards = false;
    /// A cell that is read as a hole, though it looks like the filling of a corner.
    std::string_view filler;

    const Position& start() const { return board.position; }
    bool is_valid() const { return start().jumps_left() >= 0; }
    bool is_odd() const { return is_backwards || !filler.empty(); }
    bool plays() const { return start().status() == Status::playing; }
    /// Smaller is better. A board that is won, or has no empty hole, is hardly a puzzle.
    auto rank() const {
        const bool is_dull = start().is_won() || start().pegs == start().holes;
        return std::tuple(is_odd(), is_dull || (stretches > 1 && !plays()), stretches);
    }
};

class Judge {
public:
    Judge(const RawBoard& raw, const Clues& clues) : raw_(raw), clues_(clues) {
        const auto [left, right] = std::ranges::minmax(raw.cells, {}, &Cell::column);
        const int top = raw.cells.front().row;
        last_row_ = raw.cells.back().row - top;
        last_column_ = right.column - left.column;
        for (const Cell& cell : raw.cells) {
            const std::string_view symbol = cell.content ? "" : plain_symbol(cell.source);
            grid_[{cell.row - top, cell.column - left.column}] = symbol;
            if (!symbol.empty() && !clues.legend.definition(symbol) && !is_open(symbol))
                open_.push_back(&cell);
        }
    }

    DrawnBoard choose(std::vector<TextWarning>& warnings) {
        if (open_.size() <= 6) list({.legend = clues_.legend}, 0);
        const auto fits = [&](const auto& each) { return clues_.allows_jumps(each.start()); };
        std::optional<SymbolReading> usual;
        if (const auto at = std::ranges::find_if(all_, &SymbolReading::is_usual); at != all_.end())
            usual = *at;
        std::erase_if(all_, [](const SymbolReading& each) { return !each.is_valid(); });
        if (clues_.allows_jumps && std::ranges::any_of(all_, fits)) {
            std::erase_if(all_, std::not_fn(fits));
            for (SymbolReading& each : all_) each.is_backwards = false;
        }
        std::ranges::stable_sort(all_, {}, [](const SymbolReading& r) {
            return std::tuple(r.rank(), !r.plays(), !r.is_usual, -r.start().pegs.size());
        });
        // The rival is the best reading that has a jump. A few stuck pegs are just a lost game, so
        // a backwards reading is a rival only if it fills most of the board with pegs.
        const auto rival = std::ranges::find_if(all_, [&](const SymbolReading& each) {
            const int pegs = each.start().pegs.size();
            const bool is_crowded =
                pegs >= (raw_.is_ours ? 4 : 3) * (each.start().holes.size() - pegs);
            return each.plays() && (!each.is_backwards || is_crowded);
        });
        const bool has_rival = rival != all_.end();

        // pegd does not give the standard symbols another meaning unless it is told to.
        const bool is_standard = std::ranges::all_of(
            open_, [](const Cell* cell) { return is_among(cell->source, " o . - * @ "); });
        if (usual && (is_standard || raw_.is_ours) && usual->is_valid()) {
            const bool has_goal = clues_.has_target || !usual->start().goal.is_anywhere();
            std::optional<TextFault> doubt;
            if (has_rival && !has_goal && !usual->plays()) doubt = no_jump(*usual, *rival);
            if (!usual->filler.empty() && !(has_goal && usual->filler == "."))
                doubt = unclear_corners(*usual);
            if (doubt && !raw_.is_ours) throw TextFault(*doubt);
            if (doubt) warnings.push_back({doubt->message(), doubt->where.value_or("")});
            return std::move(usual->board);
        }
        if (usual && (all_.empty() || (raw_.is_ours && !usual->start().pegs.empty()) ||
                      (!usual->is_valid() && !has_rival)))
            throw too_few_pegs(*usual, has_rival ? legend_of(*rival) : "*=peg");
        if (all_.empty()) throw stray_symbol();

        SymbolReading& best = all_.front();
        const bool is_alone =
            all_.size() == 1 || all_[1].rank() != best.rank() || (best.is_usual && !has_rival);
        // In a book that draws its pegs as dots, a star marks a peg and is no diamond.
        const bool is_bold_guess =
            best.is_surprising && best.stretches == 0 && !best.start().goal.is_anywhere();
        if (is_alone && !best.is_odd() && !is_bold_guess &&
            (best.plays() || (!has_rival && !best.is_surprising))) {
            if (best.is_surprising)
                warnings.push_back({saying("text.read-as", best), where(), "reading"});
            return std::move(best.board);
        }
        if (!has_rival) throw stray_symbol();
        if (!rival->filler.empty()) throw unclear_corners(*rival);
        if (!best.plays() && is_alone && &best != &*rival) throw no_jump(best, *rival);
        throw TextFault(saying("text.two-readings", *rival), where());
    }

private:
    static std::string_view symbol_of(const Cell* cell) { return plain_symbol(cell->source); }
    std::string_view where() const { return raw_.cells.front().source; }

    bool is_open(std::string_view symbol) const {
        return std::ranges::count(open_, symbol, symbol_of) > 0;
    }

    std::string_view at(int row, int column) const {
        const auto found = grid_.find({row, column});
        return found == grid_.end() ? "" : found->second;
    }

    /// In how many corners of the drawing the symbol stands, so many rows and columns in.
    int corners(std::string_view symbol, int row = 0, int column = 0) const {
        if (std::min(last_row_, last_column_) < 2) return 0;
        return (at(row, column) == symbol) + (at(row, last_column_ - column) == symbol) +
               (at(last_row_ - row, column) == symbol) +
               (at(last_row_ - row, last_column_ - column) == symbol);
    }

    /// Whether the symbol fills a square drawing above its diagonal, and so leaves a triangle.
    bool pads_triangle(std::string_view symbol) const {
        return last_row_ >= 3 && last_row_ == last_column_ && at(0, last_column_) == symbol &&
               std::ranges::all_of(grid_, [&](const auto& cell) {
                   return cell.first.second <= cell.first.first || cell.second == symbol;
               });
    }

    /// Whether the symbol stands where a board has gaps: in corners, and only in from an edge.
    bool surrounds_board(std::string_view symbol) const {
        if (corners(symbol) < (is_among(symbol, " . * ") ? 4 : 2) && !pads_triangle(symbol))
            return false;
        return std::ranges::all_of(grid_, [&](const auto& cell) {
            const auto reaches_edge = [&](Step step) {
                auto [row, column] = cell.first;
                while (at(row, column) == symbol) row += step.rows, column += step.columns;
                return at(row, column).empty();
            };
            return cell.second != symbol || std::ranges::any_of(step_by_direction, reaches_edge);
        });
    }

    /// Whether a symbol that is read as a hole may only be there to square off the drawing.
    bool is_filler(std::string_view symbol, const Position& start) const {
        if (is_among(symbol, " ○ ◯ ◇ H h E e ") || !is_open(symbol)) return false;
        if (corners(symbol) == 4 && is_among(symbol, gap_symbols)) return true;
        const bool is_crowded = 3 * start.pegs.size() >= start.holes.size();
        if (pads_triangle(symbol)) return is_crowded && symbol != "*";
        const int size = std::min(last_row_, last_column_) + 1;
        if (corners(symbol) < 4 || size < 4 || (symbol == "." && !is_crowded)) return false;
        const auto is_on_edge = [&](const auto& cell) {
            const auto [row, column] = cell.first;
            return cell.second == symbol && (row % last_row_ == 0 || column % last_column_ == 0);
        };
        return (size >= 5 && corners(symbol, 0, 1) + corners(symbol, 1, 0) == 8) ||
               (boldness(symbol) < 2 && std::ranges::count_if(grid_, is_on_edge) == 4);
    }

    /// Adds to `all_` every way to go on from `reading`, which has the first `done` open symbols.
    void list(SymbolReading reading, std::size_t done) {
        if (done == open_.size()) return keep(std::move(reading));
        const std::string_view symbol = symbol_of(open_[done]);
        const auto usual = clues_.legend.meaning(symbol);
        const auto go_on = [&](Content content, int stretch = 0) {
            SymbolReading next = reading;
            if (content == Content::peg || content == Content::empty) {
                // Two symbols mean the same only if they are one letter in its two cases.
                const auto has_it = [&](const auto& cell) {
                    return reading.legend.definition(cell.second) == content &&
                           ascii_lower(cell.second) != ascii_lower(symbol);
                };
                if (std::ranges::any_of(grid_, has_it)) return;
                (content == Content::peg ? next.peg : next.empty) = symbol;
            }
            next.legend.define(symbol, content);
            next.stretches += stretch;
            next.is_usual &= content == usual;
            next.is_surprising |= content != usual && !is_among(symbol, evident_symbols);
            list(std::move(next), done + 1);
        };
        const bool is_diamond = usual == Content::diamond || usual == Content::peg_on_diamond;
        if (is_diamond) go_on(*usual);
        if (is_among(symbol, " ◇ ◆ ")) return;
        if (boldness(symbol) > 0 || symbol == ".") go_on(Content::peg, is_diamond);
        if (boldness(symbol) < 6 && !is_diamond && symbol != "#") go_on(Content::empty);
        // Simon Tatham's Pegs writes P, H and O, where O is an obstacle.
        const bool is_gap = is_among(symbol, gap_symbols) || (symbol == "O" && is_open("H"));
        if (is_gap || surrounds_board(symbol))
            go_on(Content::no_hole,
                  is_gap ? 0 : 1 + (corners(symbol) < 4 && !pads_triangle(symbol)));
    }

    void keep(SymbolReading reading) {
        try {
            reading.board = board_of(raw_, reading.legend);
        } catch (const TextFault& fault) {
            if (fault.limit || reading.is_usual) failure_ = fault;
            return;
        }
        // A row of nothing but # is a comment, so a board with # for pegs needs its legend.
        reading.is_backwards = reading.peg == "." || reading.peg == "#" ||
                               (!reading.peg.empty() && !reading.empty.empty() &&
                                boldness(reading.peg) + 1 < boldness(reading.empty));
        const std::string_view corner = at(0, last_column_);
        const auto content = reading.legend.meaning(corner);
        if ((content == Content::empty || content == Content::diamond) &&
            is_filler(corner, reading.start()))
            reading.filler = (*std::ranges::find(open_, corner, symbol_of))->source;
        all_.push_back(std::move(reading));
    }

    std::string legend_of(const SymbolReading& reading) const {
        constexpr std::array names{"none", "empty", "peg", "diamond", "peg on diamond"};
        std::string value;
        for (const Cell* cell : open_) {
            const auto content = reading.legend.meaning(symbol_of(cell)).value_or(Content::empty);
            value += (value.empty() ? "" : " ") + excerpt(symbol_of(cell)) + '=' +
                     names.at(static_cast<std::size_t>(content));
        }
        return value;
    }

    Message saying(const char* id, const SymbolReading& reading) const {
        return Message{id}.with("legend", legend_of(reading));
    }

    TextFault unclear_corners(const SymbolReading& reading) const {
        return {saying("text.unclear-corners", reading).with("text", excerpt(reading.filler)),
                reading.filler};
    }

    TextFault no_jump(const SymbolReading& stuck, const SymbolReading& rival) const {
        const char* const id = stuck.start().pegs == stuck.start().holes ? "text.no-empty-hole"
                               : stuck.start().is_won()                  ? "text.already-won"
                                                                         : "text.no-jump";
        return {saying(id, rival)
                    .with("peg", excerpt(rival.peg))
                    .with("empty", excerpt(rival.empty))
                    .with("usual", legend_of(stuck)),
                where()};
    }

    TextFault too_few_pegs(const SymbolReading& usual, const std::string& legend) const {
        const Position& start = usual.start();
        if (start.pegs.empty()) return {Message{"text.no-peg"}.with("legend", legend), where()};
        const Hole extra = *std::next(start.goal.diamonds().begin(), start.pegs.size());
        return TextFault::too_many_diamonds(start, usual.board.cells.at(extra), legend);
    }

    /// Blames the first symbol that has no meaning, or else the first that has another's meaning.
    TextFault stray_symbol() const {
        if (failure_) return *failure_;
        for (const Cell* cell : open_) {
            if (clues_.legend.meaning(symbol_of(cell)) || cell->source == "#") continue;
            // An outer row that has no usual symbol at all may be decoration.
            const bool is_outer =
                cell->row == raw_.cells.front().row || cell->row == raw_.cells.back().row;
            const auto is_usual = [&](const Cell& each) {
                return each.row == cell->row && clues_.legend.meaning(each.source);
            };
            const bool is_row =
                !is_outer || last_row_ == 0 || std::ranges::any_of(raw_.cells, is_usual);
            return TextFault::quoting(is_row ? "text.unknown-symbol" : "text.unclear-ornament",
                                      cell->source);
        }
        return TextFault::quoting("text.unclear-symbols", open_.back()->source);
    }

    const RawBoard& raw_;
    const Clues& clues_;
    /// The symbols by row and column, both from 0.
    std::map<std::pair<int, int>, std::string_view> grid_;
    int last_row_ = 0;
    int last_column_ = 0;
    /// The first cell of each symbol that the legend leaves open.
    std::vector<const Cell*> open_;
    std::vector<SymbolReading> all_;
    /// Why a reading made no board.
    std::optional<TextFault> failure_;
};

}  // namespace

DrawnBoard choose_reading(const RawBoard& raw, const Clues& clues,
                          std::vector<TextWarning>& warnings) {
    if (raw.cells.empty()) throw TextFault(Message{"text.no-board"}, std::nullopt);
    // A pack has thousands of boards. Most are standard, and raise no doubt that needs the judge.
    const auto is_standard = [](const Cell& c) {
        return c.source.size() == 1 && holds_only(c.source, "o.-*@");
    };
    if (clues.legend.defines_nothing() && std::ranges::all_of(raw.cells, is_standard)) {
        DrawnBoard board = board_of(raw, clues.legend);
        const Position& start = board.position;
        const auto jumps_right = [&](Hole peg) {
            const auto jump = Jump::toward(peg, Direction::right);
            return jump && start.allows(*jump);
        };
        const bool plays =
            std::ranges::any_of(start.pegs, jumps_right) || start.status() == Status::playing;
        const bool may_have_filler =
            start.rows() >= 4 && start.is_empty_hole({0, start.columns() - 1});
        if (start.jumps_left() >= 0 && (start.goal.only_diamond() || (plays && !may_have_filler)))
            return board;
    }
    return Judge(raw, clues).choose(warnings);
}

}  // namespace pegd::text
