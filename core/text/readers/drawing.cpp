#include <algorithm>
#include <limits>
#include <map>
#include <numeric>

#include "core/text/fault.hpp"
#include "core/text/readers/margins.hpp"
#include "core/text/readers/readers.hpp"
#include "core/text/readers/rows.hpp"
#include "core/words/strings.hpp"

namespace pegd::text {
namespace {

/// Watches where the symbols stand, to tell how far apart the columns are.
class Spacing {
public:
    void start_row() { in_row_ = 0; }

    void see(std::string_view symbol, int offset) {
        if (!first_offset_) first_offset_ = offset;
        if (in_row_++ > 0) narrowest_ = std::min(narrowest_, offset - last_offset_);
        if (in_row_ == 3 && third_in_row_.empty()) third_in_row_ = symbol;
        if ((offset - *first_offset_) % 2 != 0 && odd_one_.empty()) odd_one_ = symbol;
        common_step_ = std::gcd(common_step_, offset - *first_offset_);
        leftmost_ = std::min(leftmost_, offset);
        rightmost_ = std::max(rightmost_, offset);
        last_offset_ = offset;
    }

    /// Spaces are also gaps in a board. But where no two symbols would be neighbours, they were
    /// typed for looks: a row of three shows that, and so do headings.
    int step(const Rows& found) const {
        if (narrowest_ == 2 && !odd_one_.empty()) {
            throw TextFault(Message{"text.uneven-spacing"}, odd_one_);
        }
        if (narrowest_ > 2) {
            const bool vouched_for =
                found.headings > 0 ? rightmost_ - leftmost_ == common_step_ * (found.headings - 1)
                                   : !third_in_row_.empty();
            if (vouched_for && common_step_ > 2) return common_step_;
            if (!third_in_row_.empty())
                throw TextFault(Message{"text.wide-spacing"}, third_in_row_);
        }
        return odd_one_.empty() ? 2 : 1;
    }

    int leftmost() const { return leftmost_; }

private:
    std::optional<int> first_offset_;
    int last_offset_ = 0;
    int in_row_ = 0;
    int leftmost_ = std::numeric_limits<int>::max();
    int rightmost_ = 0;
    int narrowest_ = std::numeric_limits<int>::max();
    int common_step_ = 0;
    std::string_view odd_one_;
    std::string_view third_in_row_;
};

/// Adds a row's holes, with their offsets in place of columns.
void scan(const Row& row, int number, const Legend& legend, Spacing& spacing, RawBoard& raw) {
    spacing.start_row();
    int offset = row.offset;
    for (std::string_view rest = row.symbols; !rest.empty();) {
        const std::string_view symbol = take_character(rest);
        if (is_blank(symbol)) {
            offset += symbol.size() == 1 ? 1 : cell_width(symbol);
            continue;
        }
        const auto content = legend.meaning(symbol);
        if (!content && number > 0 && is_prose(row.symbols, legend))
            throw TextFault(Message{"text.words-in-board"}, trim_blanks(row.symbols));
        if (!content) throw TextFault::quoting("text.unknown-symbol", symbol);
        spacing.see(symbol, offset);
        raw.add({number, offset++, *content, symbol});
    }
}

/// Whether every row has its middle in the same place, as those of a triangle or a hexagon do.
bool is_centred(const std::vector<Cell>& cells) {
    std::map<int, std::pair<int, int>> ends;
    for (const Cell& cell : cells) {
        ends.try_emplace(cell.row, cell.column, cell.column).first->second.second = cell.column;
    }
    const auto middle = [](const auto& row) { return row.second.first + row.second.second; };
    return std::ranges::adjacent_find(ends, std::not_equal_to{}, middle) == ends.end();
}

/// A line of stars that is not drawn like the other rows may be there for looks.
void reject_ornaments(std::span<const Row> rows, const Legend& legend) {
    if (rows.size() < 2 || legend.defines("*")) return;
    const auto is_stars = [](const Row& row) {
        return trim_blanks(row.symbols).size() >= 3 && holds_only(trim_blanks(row.symbols), "*");
    };
    std::size_t widest = 0;
    bool spaced = false;
    for (const Row& row : rows) {
        if (is_stars(row)) continue;
        widest = std::max(widest, count_characters(row.symbols));
        spaced = spaced || holds_any(trim_blanks(row.symbols), " ");
    }
    for (const Row& edge : {rows.front(), rows.back()}) {
        if (is_stars(edge) && (spaced || trim_blanks(edge.symbols).size() > widest)) {
            throw TextFault(Message{"text.unclear-stars"}, trim_blanks(edge.symbols));
        }
    }
}

}  // namespace

RawBoard read_drawing(const SourceLines& lines, const Legend& legend,
                      std::optional<Lattice> lattice) {
    Rows found = find_rows(lines, legend);
    if (!lattice) reject_ornaments(found.rows, legend);
    RawBoard raw{{}, std::move(found.prose)};
    Spacing spacing;
    int number = 0;
    for (const Row& row : found.rows) scan(row, number++, legend, spacing, raw);
    if (lattice == Lattice::triangular && raw.push_left()) return raw;

    int step = 1;
    try {
        step = spacing.step(found);
    } catch (const TextFault& fault) {
        // Staggered rows are either a slip or a triangular board.
        if (lattice || !raw.stagger.half_step()) throw;
        if (is_centred(raw.cells) && raw.push_left()) return raw;
        throw TextFault(Message{"text.staggered"}, fault.where);
    }
    for (Cell& cell : raw.cells) {
        cell.column = (cell.column - spacing.leftmost()) / step;
        if (found.headings > 0 && cell.column >= found.headings) {
            throw TextFault(Message{"text.past-headings"}, cell.source);
        }
    }
    return raw;
}

}  // namespace pegd::text
