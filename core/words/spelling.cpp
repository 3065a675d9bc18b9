#include "core/words/spelling.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/words/strings.hpp"

namespace pegd {
namespace {

/// Levenshtein's.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == b[i - 1] ? 0 : 1);
            diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
        }
    }
    return row.back();
}

}  // namespace

std::vector<std::string_view> nearest_words(std::string_view typed,
                                            std::span<const std::string_view> words,
                                            std::size_t most) {
    constexpr std::size_t longest_compared = 32;
    const std::string wanted = ascii_lower(trim_ascii_space(typed).substr(0, longest_compared));
    std::vector<std::pair<std::size_t, std::string_view>> ranked;
    for (const std::string_view word : words) {
        const std::string lower = ascii_lower(word);
        const bool is_shuffled = std::ranges::is_permutation(wanted, lower);
        ranked.emplace_back(lower.find(wanted) != lower.npos ? 0
                            : is_shuffled                    ? 1
                                                             : edit_distance(wanted, lower),
                            word);
    }
    std::ranges::sort(ranked);
    std::vector<std::string_view> nearest;
    for (std::size_t i = 0; i < std::min(most, ranked.size()); ++i)
        nearest.push_back(ranked[i].second);
    return nearest;
}

}  // namespace pegd
