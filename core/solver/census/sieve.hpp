#pragma once

#include "core/solver/proofs/pagoda_set.hpp"
#include "core/solver/search/bitboard.hpp"
#include "core/solver/table/table.hpp"

namespace pegd::solver {

/// Lists a position's jumps, less those known to lose. With a table, that leaves exactly the
/// winning ones. Without, it leaves those that no pagoda function learnt so far refutes.
template <class Word>
class Sieve {
public:
    Sieve(const Problem& problem, const TableReader* table)
        : board_(problem),
          table_(table),
          pagodas_(problem),
          calls_between_lessons_(64 + problem.size() * problem.size() * problem.size() / 256) {}

    /// Fills `leaps` with the jumps.
    void sift(Word pegs, std::vector<int>& leaps) {
        leaps.clear();
        board_.for_each_jump(board_.pegs_of(pegs), [&](int leap) { leaps.push_back(leap); });
        if (table_ != nullptr) return sift_by_table(pegs, leaps);

        if (++calls_ % calls_between_lessons_ == 0) pagodas_.learn_to_refute(pegs);
        if (pagodas_.empty()) return;
        const auto slack = pagodas_.slack_of(pegs);
        std::erase_if(leaps,
                      [&](int leap) { return pagodas_.refutes(pagodas_.after(slack, leap)); });
    }

private:
    void sift_by_table(Word pegs, std::vector<int>& leaps) const {
        const auto place = table_->place_of(pegs);
        std::array<Index, 2 * TableShape::most_holes> indices;
        for (std::size_t i = 0; i < leaps.size(); ++i) {
            table_->table().prefetch(indices[i] = table_->index_after(place, leaps[i]));
        }
        // Without a branch on each answer, the look-ups overlap.
        std::size_t kept = 0;
        for (std::size_t i = 0; i < leaps.size(); ++i) {
            leaps[kept] = leaps[i];
            kept += table_->table().at(indices[i]) ? 1 : 0;
        }
        leaps.resize(kept);
    }

    const Bitboard<Word> board_;
    const TableReader* table_;
    PagodaSet pagodas_;
    const std::size_t calls_between_lessons_;
    std::size_t calls_ = 0;
};

}  // namespace pegd::solver
