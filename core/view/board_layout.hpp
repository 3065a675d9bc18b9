#pragma once

#include "core/board/position.hpp"
#include "core/view/pane.hpp"

namespace pegd {

/// Where each hole of a board stands, in lines and screen cells from the board's top left.
class BoardLayout {
public:
    BoardLayout(const Position& position, const Window& window, bool airy);

    /// Whether the columns slant. Their letters are then at their feet, and otherwise above them.
    bool is_slanted() const { return slant_ != 0; }
    bool is_airy() const { return is_airy_; }

    int lines() const { return line_of(rows_ - 1) + (is_slanted() ? 2 : 1); }
    int line_of(int row) const { return row * (is_airy_ ? 2 : 1) + (is_slanted() ? 0 : 1); }
    int letters_line() const { return is_slanted() ? lines() - 1 : 0; }

    /// Where the row numbers end.
    int label_width() const { return rows_ < 10 ? 2 : 3; }
    int glyph_width() const { return glyph_width_; }
    /// From one column to the next.
    int step() const { return glyph_width_ + gap_; }
    int cell_of(Hole hole) const { return cell_of_letter(hole.column()) + indent_of(hole.row()); }
    int cell_of_letter(int column) const { return first_cell() + column * step(); }
    /// Up to the end of the glyph that is farthest right.
    int width() const { return first_cell() + half_columns_ * step() / 2 + glyph_width_; }

private:
    int first_cell() const { return label_width() + 1 + std::max(gap_ - 1, 1); }
    int indent_of(int row) const { return slant_ * (rows_ - row) * step() / 2; }

    int rows_;
    /// How many half columns each row stands to the right of the line below it.
    int slant_;
    /// From the letter a to the hole that is farthest right.
    int half_columns_;
    int glyph_width_;
    int gap_;
    bool is_airy_;
};

}  // namespace pegd
