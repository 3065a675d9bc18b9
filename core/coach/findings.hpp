#pragma once

#include <cstdint>
#include <optional>

#include "core/coach/hint.hpp"
#include "core/solver/solver.hpp"

namespace pegd {

// What the coach tells the designer of a puzzle.

/// As the Language Server Protocol numbers them.
enum class Severity : std::uint8_t { error = 1, warning, information, hint };

/// Something to say about a position. It knows nothing of the text, so it stays true while the
/// author types comments around the board.
struct Finding {
    Severity severity;
    /// What kind of finding it is, such as "winnable".
    std::string_view code;
    Paragraph words;
    /// Where to say it, unless it is about the whole puzzle.
    std::optional<Hole> hole;
    /// For a designer, after `words`: how the game can end.
    Paragraph endings;
    /// Where the diamond of a lost puzzle could go to make it winnable.
    HoleSet working_diamonds;
    /// Whether two wins differ in more than the order of their jumps.
    bool has_second_solution = false;
};

/// Whether the position can be won, and if not, why.
Finding find_verdict(const Position& position, Solver& solver, const Budget& budget);

bool is_unknown(const Finding& verdict);
bool has_figures_to_find(const Finding& verdict);

/// Adds a winnable position's solutions, difficulty and par, and for a lost one too its endings, as
/// far as they can be had.
Finding with_figures(Finding verdict, const Position& position, Solver& solver,
                     const Budget& budget);

Finding find_hint(const Game& game, Solver& solver, const Budget& budget);

/// Two wins that differ in more than the order of their jumps, or why there are none to show.
Finding find_second_solution(const Game& game, Solver& solver, const Budget& budget);

}  // namespace pegd
