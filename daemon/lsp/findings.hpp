#pragma once

#include <cstdint>
#include <optional>

#include "core/coach/hint.hpp"
#include "core/solver/solver.hpp"

namespace pegd::lsp {

/// As LSP numbers them.
enum class Severity : std::uint8_t { error = 1, warning, information, hint };

/// Something to say about a position. It knows nothing of the text, so it stays true while the
/// author types comments around the board.
struct Finding {
    Severity severity;
    /// The diagnostic's code.
    const char* code;
    Paragraph words;
    /// Where to say it, unless it is about the whole puzzle.
    std::optional<Hole> hole;
};

/// Whether the position can be won, and if not, why.
Finding find_verdict(const Position& position, Solver& solver, const Budget& budget);

/// The solutions, the difficulty and the par of a winnable position, as far as they can be had.
Finding find_figures(const Position& position, Solver& solver, const Budget& budget);

Finding finding_of(const Hint& hint);

bool is_winnable(const Finding& verdict);

}  // namespace pegd::lsp
