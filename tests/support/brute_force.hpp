#pragma once

#include <random>
#include <vector>

#include "core/solver/solver.hpp"

namespace pegd::test {

/// The rules and nothing else: the yardstick for the engine, the generator and the coach.
class BruteForce : public Solver {
public:
    Solution solve(const Position& position, const Budget& budget = {}) override;
    Analysis analyze(const Position& position, const Budget& budget = {}) override;
    SolutionCount count(const Position& position, const Budget& budget = {}) override;
    SolutionCount count_distinct(const Position& position, const Budget& budget = {}) override;
    Solution finish_in_fewest_moves(const Position& position, std::optional<Hole> last_landed,
                                    const Budget& budget = {}) override;
    /// Any win will do.
    Solution solve_by_macros(std::span<const std::vector<Jump>>, const Position& position,
                             const Budget& budget) override {
        return solve(position, budget);
    }
    Solution solve_leaving(int pegs, const Position& position, const Budget& budget = {}) override;
    /// Its chance is worked out in floating point, so the last digits can differ from the engine's.
    std::optional<Survey> survey(const Position& position, std::size_t most_positions,
                                 const Budget& budget = {}) override;
    std::optional<Deadlocks> confirm(const Deadlocks& suspected, const Position& position,
                                     std::size_t most_positions,
                                     const Budget& budget = {}) override;
};

/// Every position that can come of `position`, itself included.
std::vector<Position> continuations(const Position& position);

/// Whether the jumps are legal one after the other, and end in a win.
bool wins(Position position, const std::vector<Jump>& jumps);

/// A lattice, and how many pegs a win leaves.
struct Kind {
    Lattice lattice;
    int last_pegs = 1;
};

/// Goes round the kinds: every other round is triangular, and half are patterns of 2 to 5 pegs.
Kind kind_for(int round);

/// A ragged board within `rows` by `columns`, perhaps in pieces, perhaps without a diamond. Half
/// are made by undoing jumps from a win, since pegs placed at random are nearly always lost.
/// A pattern has its diamonds' pegs besides `most_pegs`, and fewer diamonds if two coincide.
Position random_position(std::mt19937& random, int rows, int columns, int most_pegs,
                         Kind kind = {});

}  // namespace pegd::test
