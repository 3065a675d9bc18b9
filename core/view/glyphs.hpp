#pragma once

#include <array>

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
    /// Between the board and the words beside it.
    const char* rule;
    /// Around the peg that a gentle hint points at.
    const char* point_right;
    const char* point_left;
    /// Beside a hole, so that its shading can be told without colour.
    const char* block;
    const char* catalyst;
    /// A progress bar's cells: won without help, won with help, and not won.
    std::array<const char*, 3> bar;
    /// A tree's guides: to a branch, to the last branch, and on past a branch.
    std::array<const char*, 3> tree;
    /// By `Direction`.
    std::array<const char*, 6> shafts;
    std::array<const char*, 6> heads;
};

/// The pane's reader in core/text knows the signs that can stand among the holes.
inline const Glyphs& glyphs_for(Charset charset) {
    // clang-format off
    static constexpr Glyphs unicode{
        "●", "○", "◇", "◆", "•", "◈", "✓", "✗", " · ", "…", "│", "▸", "◂", "░", ":",
        {"█", "▒", "·"}, {"├ ", "└ ", "│ "},
        {"╲", "┃", "━", "━", "┃", "╲"}, {"◤", "▲", "◄", "►", "▼", "◢"}};
    // The first four are those of puzzle text. No arrowhead is a letter.
    static constexpr Glyphs ascii{
        "o", ".", "*", "@", "+", "+", "y", "n", " | ", "...", "|", ">", "<", "#", ":",
        {"#", "+", "."}, {"+ ", "` ", "| "},
        {"\\", "|", "=", "=", "|", "\\"}, {"\\", "/|\\", "<", ">", "\\|/", "\\"}};
    // clang-format on
    return charset == Charset::ascii ? ascii : unicode;
}

/// A triangular board's columns slant, so an arrow along one has signs of its own.
inline const char* slanted_arrow(Charset charset, Direction direction, bool is_head) {
    if (charset == Charset::ascii) return "/";
    return !is_head ? "╱" : direction == Direction::up ? "◥" : "◣";
}

}  // namespace pegd
