#include "core/game/variation_tree.hpp"

#include <algorithm>

namespace pegd {
namespace {

/// `lines` all have the same jumps before `first`.
Branch branch_of(std::vector<const Variation*> lines, std::size_t first) {
    Branch branch{first, lines.front()->jumps.size()};
    for (const Variation* const line : lines)
        branch.end = std::min(branch.end, line->fork_from(lines.front()->jumps));
    if (lines.size() == 1) {
        branch.lines = std::move(lines);
        return branch;
    }
    while (!lines.empty()) {
        const Variation* const leader = lines.front();
        const auto others = std::stable_partition(lines.begin(), lines.end(), [&](auto* line) {
            return line == leader || line->fork_from(leader->jumps) > branch.end;
        });
        branch.forks.push_back(branch_of({lines.begin(), others}, branch.end));
        lines.erase(lines.begin(), others);
    }
    const auto largest =
        std::max_element(branch.forks.rbegin(), branch.forks.rend(),
                         [](auto& a, auto& b) { return a.lines.size() < b.lines.size(); });
    std::rotate(largest.base() - 1, largest.base(), branch.forks.end());
    for (const Branch& fork : branch.forks)
        branch.lines.insert(branch.lines.end(), fork.lines.begin(), fork.lines.end());
    return branch;
}

}  // namespace

Branch tree_of(const Variations& variations) {
    std::vector<const Variation*> lines;
    lines.reserve(variations.all.size());
    for (const Variation& each : variations.all) lines.push_back(&each);
    return branch_of(std::move(lines), 0);
}

}  // namespace pegd
