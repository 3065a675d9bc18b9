#include "core/solver/census/fewest_moves.hpp"

#include "core/solver/census/position_map.hpp"
#include "core/solver/census/sieve.hpp"

namespace pegd::solver {
namespace {

struct Best {
    static constexpr std::uint32_t never = 1000;

    std::uint32_t moves = never;
    /// The pegs that can begin a line of so few moves.
    std::uint32_t first_pegs = 0;
};

class FewestMoves {
public:
    FewestMoves(const Problem& problem, const TableReader* table, Allowance& allowance)
        : problem_(problem),
          sieve_(problem, table),
          allowance_(allowance),
          known_(1, 0, allowance) {}

    Line line() {
        Line line;
        for (Narrow pegs = low_half(problem_.start); count_bits(pegs) > 1;) {
            const auto total = [&](int leap) {
                const bool goes_on =
                    !line.empty() && problem_.leaps[line.back()].to == problem_.leaps[leap].from;
                return moves_beginning_with(pegs, leap) - (goes_on ? 1 : 0);
            };
            std::vector<int> leaps;
            sieve_.sift(pegs, leaps);
            line.push_back(std::ranges::min(leaps, {}, total));
            pegs ^= low_half(problem_.leaps[line.back()].touched());
        }
        return line;
    }

private:
    std::uint32_t moves_beginning_with(Narrow pegs, int leap) {
        const Leap jump = problem_.leaps[leap];
        const Best rest = best_from(pegs ^ low_half(jump.touched()));
        return rest.moves + (has_bit(rest.first_pegs, jump.to) ? 0 : 1);
    }

    Best best_from(Narrow pegs) {
        if (problem_.is_goal(pegs)) return {0, 0};
        // Any other position takes at least a move, so zero means that it is new.
        if (const std::uint64_t known = known_[pegs][0]) return std::bit_cast<Best>(known);
        allowance_.step();

        Best best;
        std::vector<int> leaps;
        sieve_.sift(pegs, leaps);
        for (const int leap : leaps) {
            const std::uint32_t moves = moves_beginning_with(pegs, leap);
            if (moves < best.moves) best = {moves, 0};
            if (moves == best.moves)
                best.first_pegs |= bit<std::uint32_t>(problem_.leaps[leap].from);
        }
        known_[pegs][0] = std::bit_cast<std::uint64_t>(best);
        return best;
    }

    const Problem& problem_;
    Sieve<Narrow> sieve_;
    Allowance& allowance_;
    PositionMap<Narrow> known_;
};

}  // namespace

Line fewest_moves(const Problem& problem, const TableReader* table, Allowance& allowance) {
    return FewestMoves(problem, table, allowance).line();
}

}  // namespace pegd::solver
