#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/solver/memory.hpp"
#include "core/solver/moves/move_costs.hpp"
#include "core/solver/proofs/pagoda_set.hpp"
#include "core/solver/search/bitboard.hpp"
#include "core/solver/search/images.hpp"

namespace pegd::solver {

/// Keeps the work between two looks at the clock to a few milliseconds.
inline constexpr std::size_t widest_beam = std::size_t{1} << 18;

/// How a beam looks for a win in few moves.
struct MoveScores {
    const MoveCosts* costs = nullptr;
    /// The score of each unit of cost, and of each move.
    int of_cost = 0;
    int of_move = 0;
    /// Dearer lines are dropped.
    int most_cost = 0;
};

/// One run of a beam search: it plays jump by jump, and keeps only the most promising positions.
/// A path that it finds is a proof. Finding none proves nothing.
///
/// A position is promising if the holes where it differs from an aim form a compact patch, with
/// a short perimeter, near a chosen focus. Of mirror images it keeps one.
template <class Board>
class BeamSearch {
public:
    struct Plan {
        /// How many positions to keep after each jump, up to `widest_beam`.
        std::size_t width;
        /// Only to steer by: any of the problem's goals wins.
        Wide aim;
        /// The patch is drawn towards the middle of these holes.
        Wide focus;
        /// How strongly, for each squared step of distance.
        double pull;
        MoveScores moves;
    };

    BeamSearch(const Problem& problem, const Board& board,
               const Images<typename Board::Word>& images, PagodaSet& pagodas, const Plan& plan,
               const Budget& budget);

    /// False if the memory for a run from `pegs` is not to be had.
    bool reserve(Wide pegs, Memory& memory);

    /// After `reserve`, a way from one of the roots. They all have as many pegs.
    std::optional<Path> run(std::span<const Wide> roots);

private:
    using Word = typename Board::Word;
    using Pegs = typename Board::Pegs;

    struct Node {
        Pegs pegs;
        int weight;
        /// With `MoveScores`: the cost so far, and the peg that last jumped if it can jump again.
        std::int16_t cost = 0;
        std::int16_t mover = MoveCosts::nobody;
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
    Node after(const Node& node, int jump) const;
    void charge_for_moves(const Node& before, int jump, Node& node) const;
    std::uint64_t key_of(const Node& node) const;
    bool is_hopeless(Word pegs, std::size_t kept);
    Path trace(std::size_t node, int depth) const;

    const Problem& problem_;
    const Board& board_;
    const Images<Word>& images_;
    PagodaSet& pagodas_;
    const Budget& budget_;
    const Plan plan_;
    const std::size_t width_;
    const Pegs aim_;
    /// What each jump adds to a node's weight.
    std::vector<int> weight_change_;
    /// With `MoveScores`, the jumps that the peg in each hole makes.
    std::vector<std::vector<MoveStep<Word>>> steps_;
    std::vector<std::uint32_t> score_starts_;
    std::int64_t kept_since_regions_ = 0;

    /// Two layers of nodes, candidates as found and as sorted, positions seen in this layer, and
    /// the links of every layer.
    Block nodes_, found_, sorted_, seen_, links_;
};

extern template class BeamSearch<Bitboard<Narrow, 2>>;
extern template class BeamSearch<Bitboard<Narrow, 3>>;
extern template class BeamSearch<Bitboard<Wide, 2>>;
extern template class BeamSearch<Bitboard<Wide, 3>>;

}  // namespace pegd::solver
