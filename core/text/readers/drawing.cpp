#include <algorithm>
#include <limits>
#include <numeric>

#include "core/text/fault.hpp"
#include "core/text/readers/readers.hpp"
#include "core/text/readers/rows.hpp"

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
    /// more likely typed for looks, and only labels can vouch for that.
    int step(const Rows& found) const {
        if (narrowest_ == 2 && !odd_one_.empty()) {
            throw TextFault(Message{"text.uneven-spacing"}, odd_one_);
        }
        if (narrowest_ > 2) {
            const bool vouched_for =
                found.headings > 0 ? rightmost_ - leftmost_ == common_step_ * (found.headings - 1)
                                   : found.numbered && !third_in_row_.empty();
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
        // Some programs write -1 for no hole. That must not pass for a gap and a peg.
        if (rest.starts_with("-1 "))
            throw TextFault::quoting("text.unknown-symbol", rest.substr(0, 2));
        const std::string_view symbol = take_character(rest);
        if (is_blank(symbol)) {
            offset += symbol.size() == 1 ? 1 : cell_width(symbol);
            continue;
        }
        const auto content = legend.meaning(symbol);
        if (!content) throw TextFault::quoting("text.unknown-symbol", symbol);
        spacing.see(symbol, offset);
        raw.add({number, offset++, *content, symbol});
    }
}

}  // namespace

RawBoard read_drawing(const SourceLines& lines, const Legend& legend) {
    Rows found = find_rows(lines, legend);
    RawBoard raw{{}, std::move(found.prose)};
    Spacing spacing;
    int number = 0;
    for (const Row& row : found.rows) scan(row, number++, legend, spacing, raw);
    const int step = spacing.step(found);
    for (Cell& cell : raw.cells) {
        cell.column = (cell.column - spacing.leftmost()) / step;
        if (found.headings > 0 && cell.column >= found.headings) {
            throw TextFault(Message{"text.past-headings"}, cell.source);
        }
    }
    return raw;
}

}  // namespace pegd::text
