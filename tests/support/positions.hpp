#pragma once

#include <string>
#include <string_view>

#include "core/game/game.hpp"

namespace pegd::test {

inline constexpr std::string_view worked_example = "o../.oo/.o*";
inline constexpr std::string_view classic_triangle = "grid: triangular\n*/oo/ooo/oooo/ooooo";

/// Reads rows of "o.*@-" between slashes, perhaps after the line "grid: triangular". Apart from the
/// product's readers, so it can check them.
Position position_of(std::string_view rows);
std::string rows_of(const Position& position);

Hole hole(std::string_view name);

/// Reads "c2-a2".
Jump jump(std::string_view name);

/// The game after `jumps`, given as "c2-a2 a1-a3".
Game game_of(std::string_view rows, std::string_view jumps = "");

/// The names of holes or jumps, with spaces between.
template <class Things>
std::string names(const Things& things) {
    std::string text;
    for (const auto& thing : things) text += (text.empty() ? "" : " ") + thing.name();
    return text;
}

}  // namespace pegd::test
