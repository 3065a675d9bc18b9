#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace pegd {

/// The `most` words that a mistyped one is likeliest to mean, the likeliest first. Letter case does
/// not count, and a word that holds all of what was typed comes before any other.
std::vector<std::string_view> nearest_words(std::string_view typed,
                                            std::span<const std::string_view> words,
                                            std::size_t most = 1);

}  // namespace pegd
