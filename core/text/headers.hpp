#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/game/game.hpp"
#include "core/text/quoting.hpp"

namespace pegd::text {

inline constexpr int max_title_code_points = 200;

/// A line such as "title: Worked example".
struct Header {
    enum class Kind : std::uint8_t { title, legend, target, jumps, note, variation, grid };

    /// Nothing if `line` is not a header.
    static std::optional<Header> read(std::string_view line);

    Kind kind;
    /// With its colon.
    std::string_view key;
    std::string_view value;
};

/// Throws `TextFault` if a line of prose looks like a header gone wrong, such as "taget: c3".
/// To pass over it would change the puzzle.
void reject_misspelt_header(std::string_view line);

/// These read a header's value, and throw `TextFault`.
std::string read_title(std::string_view value);
Lattice read_grid(std::string_view value);
void read_target(std::string_view value, Position& position);
void read_jumps(std::string_view value, Game& game);
void read_variation(std::string_view value, Game& game);
/// Returns the hole that the note is on.
Hole read_note(std::string_view value, Game& game);

/// From where to where each jump goes, legal or not, in a text such as "c2-a2 a1-a3-c3".
std::vector<std::pair<Hole, Hole>> jumps_written_in(std::string_view text, const Position& board);

/// These give the whole line, without an ending.
std::string write_grid(Lattice lattice);
std::string write_note(Hole hole, const Note& note, Escapes escapes = Escapes::readable);
std::string write_variation(const Variation& variation);

}  // namespace pegd::text
