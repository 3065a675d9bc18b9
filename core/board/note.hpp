#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/board/hole.hpp"

namespace pegd {

inline constexpr int max_note_code_points = 2000;
/// For all of a game's notes on jumps, with the jumps that lead to them.
inline constexpr std::size_t max_jump_notes_bytes = 256 << 10;

/// In the order in which a key cycles through them.
enum class Color : std::uint8_t { none, red, yellow, green, blue };

/// By `Color`.
inline constexpr std::array<std::string_view, 5> color_names{"", "red", "yellow", "green", "blue"};

constexpr std::string_view name_of(Color color) {
    return color_names.at(static_cast<std::size_t>(color));
}

constexpr std::optional<Color> color_named(std::string_view name) {
    for (std::size_t i = 0; i < color_names.size(); ++i) {
        if (color_names.at(i) == name) return static_cast<Color>(i);
    }
    return std::nullopt;
}

/// What is noted on a hole. At least one part is set, and each is kept as the player gave it.
struct Note {
    std::string mark;
    std::string text;
    Color color = Color::none;

    friend bool operator==(const Note&, const Note&) = default;
};

using Notes = std::map<Hole, Note>;

/// Each text is about the last jump of its line, which begins at the start of the game.
using JumpNotes = std::map<std::vector<Jump>, std::string>;

/// The note under `key`, or an empty one.
template <class AnyNotes>
typename AnyNotes::mapped_type note_in(const AnyNotes& notes,
                                       const typename AnyNotes::key_type& key) {
    const auto found = notes.find(key);
    return found == notes.end() ? typename AnyNotes::mapped_type{} : found->second;
}

}  // namespace pegd
