#include "core/text/raw_board.hpp"

#include <algorithm>

#include "core/text/fault.hpp"
#include "core/words/strings.hpp"

namespace pegd::text {
namespace {

/// With both x and o, or both 0 and a dot, one of the two means something that it usually does
/// not. So does the o among capitals, on a board that would otherwise have no empty hole.
void require_one_symbol_each(const std::vector<Cell>& cells, const Legend& legend) {
    const bool has_room = std::ranges::any_of(cells, [](const Cell& cell) {
        return cell.content == Content::empty || cell.content == Content::diamond;
    });
    std::map<Content, std::string_view> symbols;
    for (const Cell& cell : cells) {
        if (cell.certain || (cell.content != Content::peg && cell.content != Content::empty)) {
            continue;
        }
        const std::string_view first = symbols.emplace(cell.content, cell.source).first->second;
        const bool same =
            has_room ? ascii_lower(first) == ascii_lower(cell.source) : first == cell.source;
        if (same || (legend.defines(first) && legend.defines(cell.source))) continue;
        throw TextFault(Message{"text.unclear-symbols"}
                            .with("first", excerpt(first))
                            .with("second", excerpt(cell.source)),
                        cell.source);
    }
}

void require_few_holes(const std::vector<Cell>& cells) {
    if (cells.size() > max_holes)
        throw TextFault::past_limit("text.too-many-holes", max_holes, cells[max_holes].source);
}

}  // namespace

void RawBoard::add(const Cell& cell) {
    stagger.see(cell.row, cell.column);
    rows_drawn = cell.row + 1;
    if (cell.content == Content::no_hole) return;
    // While a legend is being guessed, gaps count as holes.
    if (cells.size() == 8 * std::size_t{max_holes}) require_few_holes(cells);
    cells.push_back(cell);
}

bool RawBoard::push_left() {
    const auto half = stagger.half_step();
    if (!half || cells.empty()) return false;
    const Cell first = cells.front();
    for (Cell& cell : cells) {
        cell.column = ((cell.column - first.column) / *half + cell.row - first.row) / 2;
    }
    lattice = Lattice::triangular;
    return true;
}

DrawnBoard board_of(const RawBoard& raw, const Legend& legend) {
    if (raw.cells.empty()) throw TextFault(Message{"text.no-board"}, std::nullopt);
    require_few_holes(raw.cells);
    require_one_symbol_each(raw.cells, legend);
    const int top = std::ranges::min(raw.cells, {}, &Cell::row).row;
    const int left = std::ranges::min(raw.cells, {}, &Cell::column).column;

    DrawnBoard board;
    Position& position = board.position;
    HoleSet diamonds;
    for (const Cell& cell : raw.cells) {
        const auto hole = Hole::at(cell.row - top, cell.column - left);
        if (!hole) {
            const bool too_tall = cell.row - top >= grid_size;
            throw TextFault::past_limit(too_tall ? "text.too-tall" : "text.too-wide", grid_size,
                                        cell.source);
        }
        board.cells.emplace(*hole, cell.source);
        position.holes.insert(*hole);
        const bool both = cell.content == Content::peg_on_diamond;
        if (both || cell.content == Content::peg) position.pegs.insert(*hole);
        if (both || cell.content == Content::diamond) diamonds.insert(*hole);
    }
    position.goal = Goal(diamonds);
    return board;
}

}  // namespace pegd::text
