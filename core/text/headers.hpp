#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/game/game.hpp"
#include "core/text/jump_list.hpp"
#include "core/text/quoting.hpp"
#include "core/text/scanning.hpp"

namespace pegd::text {

inline constexpr int max_title_code_points = 200;
inline constexpr std::size_t max_credits_bytes = 16 << 10;

/// A line such as "title: Worked example".
struct Header {
    // clang-format off
    enum class Kind : std::uint8_t {
        title, legend, target, jumps, note, variation, current_variation, undone, grid, author,
        source, description, color, jump_note
    };
    // clang-format on

    /// Returns nothing if `line` is not a header.
    static std::optional<Header> read(std::string_view line);

    bool is_credit() const {
        return kind == Kind::author || kind == Kind::source || kind == Kind::description;
    }

    Kind kind;
    /// It includes the colon. It is empty for a line of jumps that has no header.
    std::string_view key;
    std::string_view value;
};

/// The keys of the headers that pegd writes and documents, without their colons.
std::span<const std::string_view> header_names();

/// Throws `TextFault` if a line of prose looks like a header gone wrong, such as "taget: c3".
/// Ignoring such a line would change the puzzle.
void reject_misspelt_header(std::string_view line);

/// These read a header's value, and throw `TextFault`.
std::string read_title(std::string_view value);
Lattice read_grid(std::string_view value);
void read_target(std::string_view value, Position& position);
void read_jumps(std::string_view value, Game& game);
void read_variation(std::string_view value, Game& game);
/// The value counts the variations from 1, in the order of the text.
void read_current_variation(std::string_view value, Game& game);
/// Leaves the jumps for `redo` to play.
void read_undone(std::string_view value, Game& game);
/// Returns the hole that the note is on.
Hole read_note(std::string_view value, Game& game);
/// Call it after `read_note`, which would take a colour for an earlier note.
void read_color(std::string_view value, Game& game);
void read_jump_note(std::string_view value, Game& game);

/// The two parts of "c2-a2 a1-a3 (some words)", as they were typed.
struct LabelledJumps {
    explicit LabelledJumps(std::string_view value);

    std::string_view jumps;
    std::string_view label;
};

/// Throws `TextFault` at the first jump that is not legal.
void play_jumps(std::span<const WrittenJump> jumps, Game& game);

struct ReadCredits {
    Credits credits;
    /// The first line for which there was no room.
    std::optional<std::string_view> left_out;
};

/// Collects the `author:`, `source:` and `description:` headers, and the comments among `remarks`.
ReadCredits read_credits(std::span<const Header> headers, const SourceLines& remarks);

/// These return the whole line, without an ending.
std::string write_grid(Lattice lattice);
std::string write_note(Hole hole, const Note& note, Escapes escapes = Escapes::readable);
std::string write_variation(const Variation& variation);
std::string write_color(Color color, const HoleSet& holes);
std::string write_jump_note(std::span<const Jump> line, std::string_view text, Escapes escapes);

}  // namespace pegd::text
