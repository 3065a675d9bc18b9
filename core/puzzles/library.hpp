#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/puzzles/pack.hpp"

namespace pegd {

/// The packs, in the order of play. A built-in puzzle has a name, a title and a difficulty, and a
/// par if that is proven. One of the player's is named "pack/title", and may not be graded yet.
struct Library {
    /// Adds a problem, unless there are a hundred already.
    void report(const std::string& place, const Message& cause);

    std::vector<Pack> packs;
    /// What is wrong with the player's files, each with its file and line.
    Paragraph problems;
    /// "mine.peg:12", by the name of each of the player's puzzles.
    std::map<std::string, std::string> places;
    /// For built-in puzzles whose shortest win takes long to find: its jumps, as they are written.
    std::vector<std::pair<Position, std::string_view>> shortest_wins;
};

/// From the tutorial to the classic boards, then the other kinds of puzzle.
const Library& built_in_library();

inline bool is_from_players_pack(const Puzzle& puzzle) {
    return puzzle.name.find('/') != std::string::npos;
}

inline constexpr std::string_view lesson_prefix = "lesson-";

inline bool is_lesson(const Puzzle& puzzle) {
    return puzzle.name.starts_with(lesson_prefix) && !is_from_players_pack(puzzle);
}

/// "lesson-3-purge-turned" is about "3-purge". Its stage, which a topic's first lesson lacks, is
/// "turned", "mirrored", "prompted" or "memory".
struct LessonTopic {
    std::string topic;
    std::string stage;
};
LessonTopic lesson_topic_of(std::string_view name);

/// "Brainvita, Hi-Q, Solo Noble", for a board that is sold under other names.
std::optional<Message> other_names_of(const Puzzle& puzzle);

/// By its name, or by its title or another name in any language, in either case. Null if there is
/// none.
const Puzzle* find_puzzle(std::string_view name_or_title,
                          const Library& library = built_in_library());
/// Of the built-in puzzles with that start, the first that is no lesson.
const Puzzle* find_puzzle(const Position& start);

/// The boards that people have in wood, the commonest first.
const std::vector<const Puzzle*>& classic_boards();

/// If the start is a classic board with all holes but one filled, and one diamond at most: the
/// puzzle by which that board is listed. Otherwise null.
const Puzzle* classic_board_of(const Position& start);

/// Its own par, or else the library's for the same start: a large puzzle has none of its own if
/// it was typed, or saved before its par was proven.
std::optional<int> known_par(const Puzzle& puzzle);

/// A win in par, if the built-in packs hold one for that start. Otherwise it is empty.
std::vector<Jump> known_shortest_win(const Position& start);

/// As `find_puzzle`, but throws `BadPuzzle`, with the nearest names.
const Puzzle& named_puzzle(std::string_view name, const Library& library = built_in_library());

/// By its id, or by its title in any language, in either case. Throws `BadPuzzle`.
const Pack& pack_named(std::string_view name, const Library& library);

/// Null if the puzzle is in none.
const Pack* pack_of(const Puzzle& puzzle, const Library& library);

/// The first that `wanted` accepts among those after `after`, going round from the last to the
/// first. While any such is wanted, it keeps to the pack of `after`, or for a puzzle that is in
/// none to its level; and then to its kind of lattice and goal. If none is wanted, simply the next
/// one.
const Puzzle& next_puzzle(const Puzzle* after, const std::function<bool(const Puzzle&)>& wanted,
                          const Library& library = built_in_library());

/// What to call any puzzle: one of ours in the player's language, a user's in its author's words.
Message title_of(const Puzzle& puzzle);

}  // namespace pegd
