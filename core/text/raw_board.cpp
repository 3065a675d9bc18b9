#include "core/text/raw_board.hpp"

#include <algorithm>
#include <numeric>

#include "core/text/fault.hpp"

namespace pegd::text {

void RawBoard::add(const Cell& cell) {
    if (cell.content == Content::no_hole) return;
    // Any symbol may still turn out to be a gap, so there is room for more cells than holes.
    if (cells.size() == 8 * std::size_t{max_holes})
        throw TextFault::past_limit("text.too-many-holes", max_holes, cells[max_holes].source);
    cells.push_back(cell);
}

bool RawBoard::is_centred() const {
    std::map<int, std::pair<int, int>> ends;
    for (const Cell& cell : cells)
        ends.try_emplace(cell.row, cell.column, cell.column).first->second.second = cell.column;
    const auto middle = [](const auto& row) { return row.second.first + row.second.second; };
    return std::ranges::adjacent_find(ends, std::not_equal_to{}, middle) == ends.end();
}

bool RawBoard::push_left() {
    if (cells.empty()) return false;
    const Cell first = cells.front();
    int half = 0;
    for (const Cell& cell : cells) half = std::gcd(half, cell.column - first.column);
    if (half == 0) return false;
    const auto halves = [&](const Cell& cell) {
        return (cell.column - first.column) / half + cell.row - first.row;
    };
    if (std::ranges::any_of(
            cells, [](int count) { return count % 2 != 0; }, halves))
        return false;
    for (Cell& cell : cells) cell.column = halves(cell) / 2;
    lattice = Lattice::triangular;
    return true;
}

DrawnBoard board_of(const RawBoard& raw, const Legend& legend) {
    RawBoard holes{.lattice = raw.lattice};
    holes.cells.reserve(raw.cells.size());
    for (Cell cell : raw.cells) {
        if (!cell.content) cell.content = legend.meaning(plain_symbol(cell.source));
        holes.add(cell);
    }
    const std::vector<Cell>& cells = holes.cells;
    if (cells.empty()) throw TextFault(Message{"text.no-board"}, std::nullopt);
    if (cells.size() > max_holes)
        throw TextFault::past_limit("text.too-many-holes", max_holes, cells[max_holes].source);
    // If nothing has told the grid, the shape does.
    const bool is_grid_open = !raw.lattice && !raw.is_ours;
    const int top = cells.front().row;
    if (is_grid_open && cells.back().row - top >= 2 && holes.is_centred()) holes.push_left();
    const int left = std::ranges::min(cells, {}, &Cell::column).column;

    DrawnBoard board;
    Position& position = board.position;
    HoleSet diamonds;
    for (const Cell& cell : cells) {
        const auto hole = Hole::at(cell.row - top, cell.column - left);
        if (!hole) {
            const char* const id = cell.row - top >= grid_size ? "text.too-tall" : "text.too-wide";
            throw TextFault::past_limit(id, grid_size, cell.source);
        }
        board.cells.emplace_hint(board.cells.end(), *hole, cell.source);
        position.holes.insert(*hole);
        const bool both = cell.content == Content::peg_on_diamond;
        if (both || cell.content == Content::peg) position.pegs.insert(*hole);
        if (both || cell.content == Content::diamond) diamonds.insert(*hole);
    }
    position.goal = Goal(diamonds);
    position.lattice = holes.lattice.value_or(Lattice::square);
    if (is_grid_open && is_shaped_like_triangle(position)) position.lattice = Lattice::triangular;
    return board;
}

bool is_shaped_like_triangle(const Position& position, int fewest_rows) {
    const int rows = position.rows();
    const auto is_within = [](Hole hole) { return hole.column() <= hole.row(); };
    return rows >= fewest_rows && position.holes.size() == rows * (rows + 1) / 2 &&
           std::ranges::all_of(position.holes, is_within);
}

}  // namespace pegd::text
