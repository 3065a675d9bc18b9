#pragma once

#include <string_view>
#include <vector>

#include "core/board/puzzle.hpp"

namespace pegd::text {

/// A text or a file holds at most this many bytes, and this many puzzles.
inline constexpr std::size_t max_file_bytes = std::size_t{4} << 20;
inline constexpr std::size_t max_sections = 20'000;

/// One puzzle's part of a text.
struct Section {
    /// Returns its text, with a header added for each of the file's credits that it lacks.
    std::string alone(const Credits& shared) const;

    std::string_view text;
    /// The value of its `title:` header as it was typed, if it has one.
    std::string_view title;
    /// The number of its first line in the whole text.
    int line = 1;
};

struct Sections {
    /// There is always one at least: a text with fewer than two titles is one section.
    std::vector<Section> all;
    /// The author, source and description above the first title, which hold for every puzzle.
    Credits credits;
};

/// Each `title:` header begins a section, along with the comments just above it. Throws `TextFault`
/// if there are more than `max_sections`.
Sections split_sections(std::string_view text);

}  // namespace pegd::text
