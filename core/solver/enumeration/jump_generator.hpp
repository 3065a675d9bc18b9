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

    /// A position's legal jumps, whose look-ups in the table are on their way from memory.
    struct Listed {
        Word pegs = 0;
        std::size_t count = 0;
        std::array<int, std::size_t{Lattice::max_axes} * max_holes> jumps;
        std::array<Index, std::size_t{Lattice::max_axes} * TableShape::most_holes> indices;
    };

    /// Valid until the next call.
    std::span<const int> jumps_of(Word pegs) {
        list(pegs, listed_);
        return sift(listed_);
    }

    /// The same in two halves, so that other work can fill the wait for memory.
    void list(Word pegs, Listed& listed) const {
        std::size_t count = 0;
        board_.for_each_jump(board_.pegs_of(pegs), [&](int jump) { listed.jumps[count++] = jump; });
        listed.pegs = pegs;
        listed.count = count;
        if (table_ == nullptr) return;
        const auto place = table_->place_of(pegs);
        for (std::size_t i = 0; i < count; ++i) {
            table_->table().prefetch(listed.indices[i] =
                                         table_->index_after(place, listed.jumps[i]));
        }
    }

    std::span<const int> sift(Listed& listed) {
        const std::span jumps(listed.jumps.data(), listed.count);
        if (table_ != nullptr) {
            // Without a branch on each answer, the look-ups overlap.
            std::size_t kept = 0;
            for (std::size_t i = 0; i < jumps.size(); ++i) {
                jumps[kept] = jumps[i];
                kept += table_->table().at(listed.indices[i]) ? 1 : 0;
            }
            return jumps.first(kept);
        }
        if (++calls_ % calls_between_learning_ == 0) pagodas_.learn_to_refute(listed.pegs);
        Slack slack;
        pagodas_.weigh(listed.pegs, slack);
        const auto end = std::remove_if(jumps.begin(), jumps.end(), [&](int jump) {
            return pagodas_.refutes_after(slack, jump);
        });
        return jumps.first(end - jumps.begin());
    }

private:
    const Board board_;
    const TableReader* table_;
    PagodaSet pagodas_;
    const std::size_t calls_between_learning_;
    std::size_t calls_ = 0;
    Listed listed_;
};

}  // namespace pegd::solver
