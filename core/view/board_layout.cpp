#include "core/view/board_layout.hpp"

#include "core/view/glyphs.hpp"
#include "core/words/unicode.hpp"

namespace pegd {

BoardLayout::BoardLayout(const Position& position, const Window& window, bool airy)
    : rows_(position.rows()),
      slant_(position.lattice.half_column({0, 0}) - position.lattice.half_column({1, 0})),
      half_columns_(position.lattice.extent_of(position.holes).right + slant_ * rows_),
      glyph_width_(cell_width(glyphs_for(window.charset).peg, window.ambiguous_width)),
      is_airy_(airy) {
    constexpr int widest_step = 4;
    constexpr int after_last_hole = 2;
    // Only an even step lets a row stand halfway between the columns of the next.
    const int less = 1 + slant_;
    gap_ = widest_step - glyph_width_;
    while (gap_ > less && width() + after_last_hole > window.width) gap_ -= less;
}

}  // namespace pegd
