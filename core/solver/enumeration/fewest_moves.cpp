#include "core/solver/enumeration/fewest_moves.hpp"

#include "core/solver/enumeration/jump_generator.hpp"
#include "core/solver/enumeration/position_map.hpp"

namespace pegd::solver {
namespace {

struct Best {
    static constexpr std::uint32_t unreachable = 1000;

    std::uint32_t moves = unreachable;
    /// The pegs that can begin a path of so few moves.
    std::uint32_t first_pegs = 0;
};

template <class Board>
class FewestMoves {
public:
    FewestMoves(const Problem& problem, const TableReader* table, EnumerationBudget& budget)
        : problem_(problem), generator_(problem, table), budget_(budget), known_(1, 0, budget) {}

    Path path() {
        Path path;
        for (Narrow pegs = low_half(problem_.start); problem_.jumps_left(pegs) > 0;) {
            const auto total = [&](int jump) {
                const bool goes_on =
                    !path.empty() && problem_.jumps[path.back()].to == problem_.jumps[jump].from;
                return moves_beginning_with(pegs, jump) - (goes_on ? 1 : 0);
            };
            std::vector<int> jumps;
            generator_.generate(pegs, jumps);
            path.push_back(std::ranges::min(jumps, {}, total));
            pegs ^= low_half(problem_.jumps[path.back()].touched());
        }
        return path;
    }

private:
    std::uint32_t moves_beginning_with(Narrow pegs, int jump) {
        const IndexedJump played = problem_.jumps[jump];
        const Best rest = best_from(pegs ^ low_half(played.touched()));
        return rest.moves + (has_bit(rest.first_pegs, played.to) ? 0 : 1);
    }

    Best best_from(Narrow pegs) {
        if (problem_.jumps_left(pegs) == 0) return problem_.is_goal(pegs) ? Best{0, 0} : Best{};
        // Any other position takes at least a move, so zero means that it is new.
        if (const std::uint64_t known = known_[pegs][0]) return std::bit_cast<Best>(known);
        budget_.step();

        Best best;
        std::vector<int> jumps;
        generator_.generate(pegs, jumps);
        for (const int jump : jumps) {
            const std::uint32_t moves = moves_beginning_with(pegs, jump);
            if (moves < best.moves) best = {moves, 0};
            if (moves == best.moves)
                best.first_pegs |= bit<std::uint32_t>(problem_.jumps[jump].from);
        }
        known_[pegs][0] = std::bit_cast<std::uint64_t>(best);
        return best;
    }

    const Problem& problem_;
    JumpGenerator<Board> generator_;
    EnumerationBudget& budget_;
    PositionMap<Narrow> known_;
};

}  // namespace

Path fewest_moves(const Problem& problem, const TableReader* table, EnumerationBudget& budget) {
    return with_bitboard(
        problem, [&]<class Board>() { return FewestMoves<Board>(problem, table, budget).path(); });
}

}  // namespace pegd::solver
