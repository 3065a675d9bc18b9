#include "core/solver/enumeration/distinct.hpp"

#include <bitset>

#include "core/solver/enumeration/jump_generator.hpp"
#include "core/solver/enumeration/position_map.hpp"

namespace pegd::solver {
namespace {

/// Whole lists of jumps, all of one length, as a trie with several jumps on each edge.
class JumpLists {
public:
    explicit JumpLists(EnumerationBudget& budget) : edges_(1, 0, budget) {}

    /// Whether it was new.
    bool insert(const Path& jumps) {
        const std::size_t known = edges_.size();
        std::uint64_t node = 1;
        for (std::size_t first = 0; first < jumps.size(); first += jumps_an_edge) {
            Wide edge = node;
            for (std::size_t i = first; i < std::min(first + jumps_an_edge, jumps.size()); ++i) {
                edge = edge << jump_bits | static_cast<unsigned>(jumps[i]);
            }
            std::uint64_t& next = edges_[edge | Wide{first} << 120][0];
            if (next == 0) next = edges_.size() + 1;
            node = next;
        }
        return edges_.size() != known;
    }

private:
    /// That leaves 40 bits for the node, and 8 for the depth.
    static constexpr int jump_bits = 10;
    static constexpr std::size_t jumps_an_edge = 8;

    PositionMap<Wide> edges_;
};

template <class Board>
class DistinctCounter {
public:
    DistinctCounter(const Problem& problem, const TableReader* table, EnumerationBudget& budget)
        : problem_(problem),
          has_table_(table != nullptr),
          generator_(problem, table),
          budget_(budget),
          half_(budget.part(2)),
          verdicts_(1, 0, half_),
          lists_(half_) {}

    std::uint64_t count() {
        if (problem_.jumps_left(problem_.start) == 0)
            return problem_.is_goal(problem_.start) ? 1 : 0;
        visit(static_cast<Word>(problem_.start), {});
        return count_;
    }

private:
    using Word = typename Board::Word;
    using JumpSet = std::bitset<std::size_t{2} * Lattice::max_axes * max_holes>;

    Word after(Word pegs, int jump) const {
        return pegs ^ static_cast<Word>(problem_.jumps[jump].touched());
    }

    std::vector<int> jumps_of(Word pegs) {
        budget_.step();
        const std::span<const int> jumps = generator_.jumps_of(pegs);
        return {jumps.begin(), jumps.end()};
    }

    bool is_winnable(Word pegs) {
        if (problem_.jumps_left(pegs) == 0) return problem_.is_goal(pegs);
        if (has_table_) return true;
        constexpr std::uint64_t winnable = 1;
        constexpr std::uint64_t lost = 2;
        if (const std::uint64_t known = verdicts_[pegs][0]) return known == winnable;
        const bool wins = std::ranges::any_of(
            jumps_of(pegs), [&](int jump) { return is_winnable(after(pegs, jump)); });
        verdicts_[pegs][0] = wins ? winnable : lost;
        return wins;
    }

    void visit(Word pegs, const JumpSet& done_before) {
        if (problem_.jumps_left(pegs) == 0) {
            Path sorted = path_;
            std::ranges::sort(sorted);
            count_ += lists_.insert(sorted) ? 1 : 0;
            return;
        }
        const std::vector<int> jumps = jumps_of(pegs);
        JumpSet done;
        for (const int jump : jumps) done[jump] = done_before[jump];
        for (const int jump : jumps) {
            if (done[jump] || !is_winnable(after(pegs, jump))) continue;
            path_.push_back(jump);
            visit(after(pegs, jump), done);
            path_.pop_back();
            done[jump] = true;
        }
    }

    const Problem& problem_;
    /// The generator then gives only jumps that win.
    const bool has_table_;
    JumpGenerator<Board> generator_;
    EnumerationBudget& budget_;
    EnumerationBudget half_;
    PositionMap<Word> verdicts_;
    JumpLists lists_;
    Path path_;
    std::uint64_t count_ = 0;
};

}  // namespace

std::string count_distinct_solutions(const Problem& problem, const TableReader* table,
                                     EnumerationBudget& budget) {
    return std::to_string(with_bitboard(problem, [&]<class Board>() {
        return DistinctCounter<Board>(problem, table, budget).count();
    }));
}

}  // namespace pegd::solver
