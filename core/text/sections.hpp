#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "core/board/puzzle.hpp"

namespace pegd::text {

/// The most bytes, and the most puzzles, in a file of several.
inline constexpr std::size_t max_file_bytes = std::size_t{4} << 20;
inline constexpr std::size_t max_sections = 20'000;

/// One puzzle's part of a text.
struct Section {
    /// Its text, with those of the file's credits that it has none of.
    std::string alone(const Credits& shared) const;

    std::string_view text;
    /// As it was typed. Empty if it has no such header.
    std::string_view title;
    /// The number of its first line in the whole.
    int line = 1;
};

struct Sections {
    /// Never empty. A text with fewer than two titles is one section.
    std::vector<Section> all;
    /// The author and the source that stand above the first title, for every puzzle.
    Credits credits;
};

/// Each `title:` header begins a section, along with the comments just above it. Throws `TextFault`
/// at the one that is too many.
Sections split_sections(std::string_view text);

}  // namespace pegd::text
