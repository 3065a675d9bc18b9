#pragma once

#include <optional>
#include <vector>

#include "core/solver/problem.hpp"

namespace pegd::solver {

/// A weight for each hole, such that no jump raises the total weight of the pegs. Pegs that weigh
/// less than every goal are lost.
struct Pagoda {
    /// Checks the weights, in exact arithmetic. Nothing if some jump would gain by them.
    static std::optional<Pagoda> checked(const Problem& problem, std::vector<int> weights);

    int weigh(Wide pegs) const;
    bool refutes(Wide pegs) const { return weigh(pegs) < needed; }

    std::vector<int> weights;
    /// The weight of the lightest goal.
    int needed = 0;
};

/// Finds a pagoda function that refutes a position, by linear programming.
///
/// A win plays each jump some number of times, and the jumps add up to the pegs less the goal.
/// Where those equations have no solution even in non-negative fractions, the dual simplex method
/// ends on a row that says why, and that row is a pagoda function (Farkas' lemma). Floating point
/// only proposes: `Pagoda::checked` decides.
class PagodaFinder {
public:
    explicit PagodaFinder(const Problem& problem);

    /// Starts from the last call's basis, so similar positions take only a few pivots.
    std::optional<Pagoda> refute(Wide pegs);

private:
    /// Marks a row that holds no column yet, and whose value must therefore be zero.
    static constexpr int vacant = -1;

    void reset();
    void move_to(Wide pegs);
    double* inverse_row(int row) { return &inverse_[row * rows_]; }
    double times_column(const double* row, int column) const;
    int most_violated_row() const;
    int entering_column(int row, double sign);
    void pivot(int row, int column);
    std::optional<Pagoda> pagoda_from(int row, double sign);

    const Problem& problem_;
    /// One for each hole, and one to say that the goals' shares add up to 1.
    int rows_;
    /// One for each jump, then one for each goal.
    int columns_;
    std::vector<double> inverse_;
    std::vector<double> values_;
    std::vector<int> basis_;
    std::vector<double> costs_;
    std::vector<double> pivot_row_;
    Wide pegs_ = 0;
    int pivots_ = 0;
};

}  // namespace pegd::solver
