#include <algorithm>

#include "core/text/fault.hpp"
#include "core/text/readers/margins.hpp"
#include "core/text/readers/readers.hpp"

namespace pegd::text {

std::optional<RawBoard> read_numbered_triangle(const SourceLines& lines, const Legend& legend) {
    RawBoard raw{.lattice = Lattice::triangular};
    int row = 0;
    int highest_peg = 0;
    for (std::string_view line : lines) {
        if (is_prose(line, legend)) {
            raw.prose.push_back(trim_blanks(line));
            continue;
        }
        int column = 0;
        for (std::string_view word; !(word = take_word(line, ",;")).empty(); ++column) {
            const int number = static_cast<int>(raw.cells.size()) + 1;
            const bool is_peg = row_number(word) == number;
            if (!is_peg && !is_among(word, " . · _ __ - -- 0 ○ ")) return std::nullopt;
            if (is_peg) highest_peg = number;
            raw.add({row, column, word, is_peg ? Content::peg : Content::empty});
        }
        if (column != ++row) return std::nullopt;
    }
    return row >= 3 && highest_peg >= 3 ? std::optional(raw) : std::nullopt;
}

void fold_into_triangle(RawBoard& raw, std::optional<Lattice> lattice) {
    std::vector<Cell>& cells = raw.cells;
    const bool has_digits = std::ranges::count(cells, "1", &Cell::source) > 0;
    const std::size_t size = cells.size();
    if (!(size == 15 || (has_digits && (size == 10 || size == 21 || size == 28))) ||
        lattice == Lattice::square || cells.back().row != cells.front().row ||
        cells.front().content)
        return;
    if (!lattice)
        throw TextFault(Message{"text.may-be-triangle"}.with("number", size), cells.front().source);
    auto cell = cells.begin();
    for (int row = 0; cell != cells.end(); ++row) {
        for (int column = 0; column <= row; ++column, ++cell)
            *cell = {row, column, cell->source, cell->content};
    }
}

}  // namespace pegd::text
