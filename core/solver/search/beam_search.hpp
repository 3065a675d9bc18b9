#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/solver/memory.hpp"
#include "core/solver/moves/move_costs.hpp"
#include "core/solver/proofs/pagoda_set.hpp"
#include "core/solver/search/bitboard.hpp"

namespace pegd::solver {

/// One run of a beam search: it plays jump by jump, and keeps only the most promising positions.
/// A path that it finds is a proof. Finding none proves nothing.
///
/// A position is promising if the holes where it differs from an aim form a compact patch, with
/// a short perimeter, near a chosen focus.
template <class Board>
class BeamSearch {
public:
    struct Plan {
        /// How many positions to keep after each jump, up to `widest`.
        std::size_t width;
        /// Only to steer by: any of the problem's goals wins.
        Wide aim;
        /// The patch is drawn towards the middle of these holes.
        Wide focus;
        /// How strongly, for each squared step of distance.
        double pull;
        /// To look for a win in few moves: what moves cost, and the score of each unit of that.
        const MoveCosts* move_costs = nullptr;
        int move_score = 0;
    };

    /// Keeps the work between two looks at the clock to a few milliseconds.
    static constexpr std::size_t widest = std::size_t{1} << 18;

    BeamSearch(const Problem& problem, const Board& board, PagodaSet& pagodas, const Plan& plan,
               const Budget& budget);

    /// False if the memory for a run from `pegs` is not to be had.
    bool reserve(Wide pegs, Memory& memory);

    /// After `reserve`.
    std::optional<Path> run(Wide pegs);

private:
    using Word = typename Board::Word;
    using Pegs = typename Board::Pegs;

    struct Node {
        Pegs pegs;
        int weight;
        /// With `move_costs`, where the peg that last jumped stands.
        int mover = MoveCosts::nobody;
    };

    /// A jump from a node of the layer before.
    struct Link {
        std::uint32_t parent : 22;
        std::uint32_t jump : 10;
    };

    struct Candidate {
        int score;
        Link link;
    };

    std::span<Candidate> expand(std::span<const Node> layer);
    std::span<Candidate> best_first(std::span<const Candidate> candidates);
    std::span<Node> select(std::span<const Candidate> candidates, std::span<const Node> layer,
                           int depth);
    int weight_after(const Node& node, int jump) const;
    bool is_hopeless(Word pegs, std::size_t kept);
    Path trace(std::size_t node, int depth) const;

    const Problem& problem_;
    const Board& board_;
    PagodaSet& pagodas_;
    const Budget& budget_;
    const Plan plan_;
    const std::size_t width_;
    const Pegs aim_;
    /// What each jump adds to a node's weight.
    std::vector<int> weight_change_;
    std::vector<std::uint32_t> score_starts_;

    /// Two layers of nodes, candidates as found and as sorted, positions seen in this layer, and
    /// the links of every layer.
    Block nodes_, found_, sorted_, seen_, links_;
};

extern template class BeamSearch<Bitboard<Narrow, 2>>;
extern template class BeamSearch<Bitboard<Narrow, 3>>;
extern template class BeamSearch<Bitboard<Wide, 2>>;
extern template class BeamSearch<Bitboard<Wide, 3>>;

}  // namespace pegd::solver
