#pragma once

#include "core/solver/proofs/pagoda_set.hpp"
#include "core/solver/search/bitboard.hpp"
#include "core/solver/search/images.hpp"
#include "core/solver/search/lost_set.hpp"
#include "core/solver/solver.hpp"

namespace pegd::solver {

/// Depth-first search that proves a position winnable or lost. It skips a position only if that
/// is known to be lost, in one of three ways:
///
/// - it, or a mirror image, has been searched before;
/// - a pagoda function, plain or regional, refutes it. New ones are learnt wherever the search
///   gets bogged down;
/// - it follows from a lost position. If jump A loses, and is still legal after jump B, the two
///   share no hole. So B then A is the same as A then B, and loses too.
template <class Board>
class ExactSearch {
public:
    /// `room` is the most memory to hold for lost positions.
    ExactSearch(const Problem& problem, const Board& board,
                const Images<typename Board::Word>& images, PagodaSet& pagodas, Memory& memory,
                std::size_t room, const Budget& budget);

    /// `unknown` after `steps` positions, or when the budget is spent. What it has proven by then
    /// is kept for the next call.
    Verdict decide(Wide pegs, std::int64_t steps);

    /// After `winnable`, the way to win.
    Path path() const { return {backwards_.rbegin(), backwards_.rend()}; }

    bool is_short_of_memory() const { return lost_.is_short_of_memory(); }

private:
    using Word = typename Board::Word;
    using Jumps = typename Board::Jumps;

    struct Node {
        typename Board::Pegs pegs;
        typename Images<Word>::Set images;
        /// The legal jumps, split in two: those known to lose, and the rest.
        Jumps losing;
        Jumps open;
        Slack slack;
        /// The `PagodaSet::version` that `slack` is for.
        int version = 0;
    };

    /// An open jump, and the least image of the position after it.
    struct Branch {
        Word key;
        int direction;
        int over;
    };

    Verdict search(Node& node, int jumps_left, Branch* branches);
    Branch* list_branches(Node& node, Branch* out);
    bool enter(const Node& parent, int jump, Node& child);
    bool is_refuted(Node& node, int jumps_left);
    bool tries_regions(Word pegs);

    const Problem& problem_;
    const Board& board_;
    const Images<Word>& images_;
    PagodaSet& pagodas_;
    const Budget& budget_;
    LostSet<Word> lost_;
    /// A position that has taken this many steps is worth a linear program.
    const int steps_before_learning_;
    /// The same for a regional function, in hundredths of its cost. It rises when none is found.
    int patience_;
    /// A stack: the branches of each position on the current path.
    std::vector<Branch> branches_;
    Path backwards_;
    std::int64_t steps_ = 0;
    std::int64_t last_step_ = 0;
};

extern template class ExactSearch<Bitboard<Narrow, 2>>;
extern template class ExactSearch<Bitboard<Narrow, 3>>;
extern template class ExactSearch<Bitboard<Wide, 2>>;
extern template class ExactSearch<Bitboard<Wide, 3>>;

}  // namespace pegd::solver
