#pragma once

#include "core/view/pane.hpp"

namespace pegd {

/// The symbols that panes are drawn with.
struct Glyphs {
    const char* peg;
    const char* empty;
    const char* target;
    const char* target_peg;
    const char* landing;
    const char* target_landing;
    const char* yes;
    const char* no;
    const char* separator;
    const char* ellipsis;
};

inline const Glyphs& glyphs_for(Charset charset) {
    static constexpr Glyphs unicode{"●", "○", "◇", "◆", "•", "◈", "✓", "✗", " · ", "…"};
    // The first four are those of puzzle text.
    static constexpr Glyphs ascii{"o", ".", "*", "@", "+", "+", "y", "n", " | ", "..."};
    return charset == Charset::ascii ? ascii : unicode;
}

}  // namespace pegd
