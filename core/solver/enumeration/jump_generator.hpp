#pragma once

#include "core/solver/proofs/pagoda_set.hpp"
#include "core/solver/search/bitboard.hpp"
#include "core/solver/table/table.hpp"

namespace pegd::solver {

/// Lists a position's jumps, less those known to lose. With a table, that leaves exactly the
/// winning ones. Without, it leaves those that no pagoda function learnt so far refutes.
template <class Board>
class JumpGenerator {
public:
    using Word = typename Board::Word;

    JumpGenerator(const Problem& problem, const TableReader* table)
        : board_(problem),
          table_(table),
          pagodas_(problem),
          calls_between_learning_(64 + problem.size() * problem.size() * problem.size() / 256) {}

    /// Valid until the next call.
    std::span<const int> jumps_of(Word pegs) {
        std::size_t legal = 0;
        board_.for_each_jump(board_.pegs_of(pegs), [&](int jump) { jumps_[legal++] = jump; });
        const std::span jumps(jumps_.data(), legal);
        if (table_ != nullptr) return keep_winning(pegs, jumps);

        if (++calls_ % calls_between_learning_ == 0) pagodas_.learn_to_refute(pegs);
        Slack slack;
        pagodas_.weigh(pegs, slack);
        const auto end = std::remove_if(jumps.begin(), jumps.end(), [&](int jump) {
            return pagodas_.refutes_after(slack, jump);
        });
        return jumps.first(end - jumps.begin());
    }

private:
    std::span<int> keep_winning(Word pegs, std::span<int> jumps) const {
        const auto place = table_->place_of(pegs);
        std::array<Index, std::size_t{Lattice::max_axes} * TableShape::most_holes> indices;
        for (std::size_t i = 0; i < jumps.size(); ++i) {
            table_->table().prefetch(indices[i] = table_->index_after(place, jumps[i]));
        }
        // Without a branch on each answer, the look-ups overlap.
        std::size_t kept = 0;
        for (std::size_t i = 0; i < jumps.size(); ++i) {
            jumps[kept] = jumps[i];
            kept += table_->table().at(indices[i]) ? 1 : 0;
        }
        return jumps.first(kept);
    }

    const Board board_;
    const TableReader* table_;
    PagodaSet pagodas_;
    const std::size_t calls_between_learning_;
    std::size_t calls_ = 0;
    std::array<int, std::size_t{Lattice::max_axes} * max_holes> jumps_;
};

}  // namespace pegd::solver
