#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/board/puzzle.hpp"
#include "core/words/message.hpp"

namespace pegd {

/// Built-in puzzles that belong together. Each has a name, a title and a difficulty, and a par
/// if that is proven.
struct Pack {
    std::string id;
    Message title;
    std::vector<Puzzle> puzzles;
};

/// In the order of play: from the tutorial to the classic boards, then the other kinds of puzzle.
const std::vector<Pack>& packs();

/// By its name, or by its title in any language, in either case. Null if there is none.
const Puzzle* find_puzzle(std::string_view name_or_title);
/// Of several with that start, the first that is no lesson.
const Puzzle* find_puzzle(const Position& start);

/// Its own par, or else the library's for the same start: a large puzzle has none of its own if
/// it was typed, or saved before its par was proven.
std::optional<int> known_par(const Puzzle& puzzle);

/// As `find_puzzle`, but throws `BadPuzzle`, with the nearest names.
const Puzzle& named_puzzle(std::string_view name);

/// The first that `wanted` accepts among those after `after`, going round from the last to the
/// first. While any such is wanted, it keeps to the pack of `after`, or for a puzzle that is in
/// none to its level; and then to its kind of lattice and goal. If none is wanted, simply the next
/// one.
const Puzzle& next_puzzle(const Puzzle* after, const std::function<bool(const Puzzle&)>& wanted);

/// What to call any puzzle: one of ours in the player's language, a user's in its author's words.
Message title_of(const Puzzle& puzzle);

}  // namespace pegd
