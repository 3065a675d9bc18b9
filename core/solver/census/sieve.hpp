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

    /// Appends the jumps to `leaps`.
    void sift(Word pegs, std::vector<int>& leaps) {
        const auto keep_if = [&](auto may_win) {
            board_.for_each_jump(board_.pegs_of(pegs), [&](int leap) {
                if (may_win(leap)) leaps.push_back(leap);
            });
        };
        if (table_ != nullptr) {
            const auto place = table_->place_of(pegs);
            return keep_if([&](int leap) { return table_->wins_after(place, leap); });
        }
        if (++calls_ % calls_between_lessons_ == 0) pagodas_.learn_to_refute(pegs);
        if (pagodas_.empty()) return keep_if([](int) { return true; });
        const auto slack = pagodas_.slack_of(pegs);
        keep_if([&](int leap) { return !pagodas_.refutes(pagodas_.after(slack, leap)); });
    }

private:
    const Bitboard<Word> board_;
    const TableReader* table_;
    PagodaSet pagodas_;
    const std::size_t calls_between_lessons_;
    std::size_t calls_ = 0;
};

}  // namespace pegd::solver
