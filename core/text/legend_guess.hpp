#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/text/raw_board.hpp"

namespace pegd::text {

/// What the symbols of a board mean, when their usual meanings make no puzzle of it.
struct LegendGuess {
    /// Set if they can mean nothing else.
    std::optional<Legend> certain;
    /// The likeliest value for a `legend:` header. Empty if there is no telling.
    std::string suggestion;
};

/// `cells` are as a reader finds them under `Legend::of_any_symbol`.
LegendGuess guess_legend(const std::vector<Cell>& cells);

}  // namespace pegd::text
