#include "core/solver/search/macro_beam.hpp"

#include <algorithm>
#include <unordered_set>

#include "core/solver/proofs/pagoda_set.hpp"
#include "core/solver/search/bitboard.hpp"
#include "core/solver/search/images.hpp"

namespace pegd::solver {
namespace {

/// Positions kept for each number of pegs: at first, and in a second try if the first leaves more
/// than a quarter of the jumps outside macros. So few need no share of the memory budget.
constexpr std::size_t macro_beam_widths[] = {64, 512};

// How hard each step is to remember. A macro is easier if it is like the one before it.
constexpr int jump_cost = 6;
constexpr int macro_cost = 3;
constexpr int repeated_macro_cost = 2;
/// Compact positions are the likeliest to win, so a pair of pegs side by side outweighs a jump.
constexpr int pair_score = 8;

constexpr std::size_t kept_between_learning = 16;

template <class Board>
class MacroBeam {
public:
    MacroBeam(const Problem& problem, std::span<const Path> macros)
        : problem_(problem), board_(problem), images_(problem), pagodas_(problem) {
        for (int jump = 0; jump < std::ssize(problem.jumps); ++jump) add_step({jump});
        for (const Path& macro : macros) add_step(macro);
    }

    std::optional<Path> run(const Path& win, const Budget& budget) {
        std::optional<Path> easiest;
        int least_cost = 0;
        for (const std::size_t width : macro_beam_widths) {
            const std::optional<Node> end = sweep(win, width, budget);
            if (!end) return std::nullopt;
            if (!easiest || end->cost < least_cost) easiest = trace(*end);
            least_cost = end->cost;
            if (4 * end->loose_jumps <= std::ssize(win)) break;
        }
        return easiest;
    }

private:
    using Word = typename Board::Word;

    struct Step {
        Word touched = 0;
        Word needed = 0;
        typename Board::Pegs flipped;
        Path jumps;
        /// Tells the shapes that macros clear apart. It is 0 for a single jump.
        int kind = 0;
    };

    struct Node {
        typename Board::Pegs pegs;
        int score = 0;
        int cost = 0;
        int loose_jumps = 0;
        int step = 0;
        /// Its place in the layer that the step was taken from.
        int parent = 0;
    };

    /// The easiest end of a win.
    std::optional<Node> sweep(const Path& win, std::size_t width, const Budget& budget) {
        layers_.assign(win.size() + 1, {});
        layers_[0].push_back({board_.pegs_of(problem_.start)});
        auto on_win = static_cast<Word>(problem_.start);
        for (std::size_t played = 0; played < win.size(); ++played) {
            if (budget.poll()) return std::nullopt;
            keep_best(layers_[played], width, on_win);
            expand(played);
            on_win ^= steps_[win[played]].touched;
        }
        std::vector<Node>& ends = layers_.back();
        std::erase_if(ends, [&](const Node& node) { return !problem_.is_goal(node.pegs.bits()); });
        return std::ranges::min(ends, {}, &Node::cost);
    }

    void add_step(const Path& jumps) {
        Step step{.jumps = jumps};
        for (const int index : jumps) {
            const IndexedJump jump = problem_.jumps[index];
            step.needed |= static_cast<Word>(jump.touched() ^ bit(jump.to)) & ~step.touched;
            step.touched |= static_cast<Word>(jump.touched());
            step.flipped = board_.after(step.flipped, index);
        }
        if (jumps.size() > 1) {
            step.kind = board_.count_neighbours(step.flipped);
            macros_by_first_jump_[jumps.front()].push_back(steps_.size());
        }
        steps_.push_back(std::move(step));
    }

    void expand(std::size_t played) {
        for (int parent = 0; parent < std::ssize(layers_[played]); ++parent) {
            const Node& node = layers_[played][parent];
            const auto take = [&](int index) {
                const Step& step = steps_[index];
                const std::size_t after = played + step.jumps.size();
                if ((node.pegs.bits() & step.touched) != step.needed || after >= layers_.size())
                    return;
                const auto pegs = node.pegs ^ step.flipped;
                const bool is_loose = step.jumps.size() == 1;
                const bool repeats = step.kind == steps_[node.step].kind;
                const int cost = node.cost + (is_loose  ? jump_cost
                                              : repeats ? repeated_macro_cost
                                                        : macro_cost);
                const int score = cost - board_.count_neighbours(pegs) * pair_score;
                layers_[after].push_back(
                    {pegs, score, cost, node.loose_jumps + (is_loose ? 1 : 0), index, parent});
            };
            board_.for_each_jump(node.pegs, [&](int jump) {
                take(jump);
                std::ranges::for_each(macros_by_first_jump_[jump], take);
            });
        }
    }

    void keep_best(std::vector<Node>& layer, std::size_t width, Word on_win) {
        std::ranges::stable_sort(layer, {}, &Node::score);
        std::vector kept{
            *std::ranges::find(layer, on_win, [](const Node& node) { return node.pegs.bits(); })};
        std::unordered_set<std::uint64_t> seen;
        for (const Node& node : layer) {
            const Word pegs = node.pegs.bits();
            if (!seen.insert(hash(images_.least(images_.of(pegs)))).second) continue;
            if (is_lost(pegs, kept.size() % kept_between_learning == 1)) continue;
            kept.push_back(node);
            if (kept.size() == width) break;
        }
        layer = std::move(kept);
    }

    bool is_lost(Word pegs, bool may_learn) {
        Slack slack;
        pagodas_.weigh(pegs, slack);
        return pagodas_.refutes(slack) || (may_learn && pagodas_.learn_to_refute(pegs));
    }

    Path trace(Node node) const {
        Path path;
        for (std::size_t played = layers_.size() - 1; played > 0;) {
            const Path& jumps = steps_[node.step].jumps;
            path.insert(path.begin(), jumps.begin(), jumps.end());
            played -= jumps.size();
            node = layers_[played][node.parent];
        }
        return path;
    }

    const Problem& problem_;
    const Board board_;
    const Images<Word> images_;
    PagodaSet pagodas_;
    /// Every jump, in the problem's order, and then the macros.
    std::vector<Step> steps_;
    std::vector<std::vector<int>> macros_by_first_jump_{problem_.jumps.size()};
    /// By the number of jumps played.
    std::vector<std::vector<Node>> layers_;
};

}  // namespace

std::optional<Path> win_by_macros(const Problem& problem, const Path& win,
                                  std::span<const Path> macros, const Budget& budget) {
    return with_bitboard(
        problem, [&]<class Board>() { return MacroBeam<Board>(problem, macros).run(win, budget); });
}

}  // namespace pegd::solver
