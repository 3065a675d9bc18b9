#include "core/solver/recent_verdicts.hpp"

#include <optional>

namespace pegd::solver {
namespace {

/// Enough for every jump of a long game to have been judged.
constexpr std::size_t most_verdicts = 512;

std::optional<int> jump_between(const Problem& problem, Wide before, Wide after) {
    if (count_bits(before ^ after) != 3) return std::nullopt;
    const auto found = std::ranges::find_if(problem.jumps, [&](IndexedJump jump) {
        return jump.touched() == (before ^ after) && jump.is_legal_in(before);
    });
    if (found == problem.jumps.end()) return std::nullopt;
    return found - problem.jumps.begin();
}

void infer(const Problem& problem, const Root& known, Root& root) {
    if (known.verdict == Verdict::lost) {
        if (known.pegs == root.pegs || jump_between(problem, known.pegs, root.pegs)) {
            root.verdict = Verdict::lost;
        }
    } else if (const auto jump = jump_between(problem, root.pegs, known.pegs)) {
        root = {root.pegs, Verdict::winnable, known.path};
        root.path.insert(root.path.begin(), *jump);
    } else if (const int played = count_bits(known.pegs) - count_bits(root.pegs); played >= 0) {
        Wide pegs = known.pegs;
        for (const int next : std::span(known.path).first(played)) {
            pegs ^= problem.jumps[next].touched();
        }
        if (pegs != root.pegs) return;
        root = {pegs, Verdict::winnable, {known.path.begin() + played, known.path.end()}};
    }
}

}  // namespace

void RecentVerdicts::remember(const Position& position, std::span<const Root> roots) {
    const std::lock_guard lock(mutex_);
    for (const Root& root : roots) {
        if (root.verdict != Verdict::unknown) entries_.push_front({position.with_pegs({}), root});
    }
    while (entries_.size() > most_verdicts) entries_.pop_back();
}

void RecentVerdicts::recall(const Position& position, const Problem& problem,
                            std::span<Root> roots) {
    const Position board = position.with_pegs({});
    const std::lock_guard lock(mutex_);
    for (const Entry& entry : entries_) {
        if (entry.board != board) continue;
        for (Root& root : roots) {
            if (root.verdict == Verdict::unknown) infer(problem, entry.root, root);
        }
    }
}

}  // namespace pegd::solver
