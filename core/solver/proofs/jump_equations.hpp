#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/solver/problem.hpp"

namespace pegd::solver {

/// A win plays each jump some number of times, and the jumps add up to the pegs less the goal. This
/// solves those equations in non-negative fractions, by the dual simplex method. Where they have no
/// solution it ends on a row that says why (Farkas' lemma).
///
/// There is a row for each hole, then one that makes the goals' shares add up to a finish, then one
/// for each further choice. It works in floating point, so what it finds is only a proposal.
class JumpEquations {
public:
    /// `jumps` may be played any number of times. For each choice, one of its routes is played.
    JumpEquations(const Problem& problem, std::vector<IndexedJump> jumps, int choices = 0);

    /// Adds a route to a choice, but only if that could get round the obstacle.
    bool add_if_helpful(int choice, const Path& jumps, std::span<const double> obstacle);

    /// A weight for each row, such that no column weighs less than nothing, but the pegs and the
    /// choices do. Starts from the last call's basis, so similar positions take only a few pivots.
    std::optional<std::vector<double>> obstacle(Wide pegs);

private:
    struct Entry {
        int row;
        double value;
    };
    using Column = std::vector<Entry>;

    /// Marks a row that holds no column yet, and whose value must therefore be zero.
    static constexpr int vacant = -1;

    int columns() const { return static_cast<int>(jumps_.size() + others_.size()); }
    void reset();
    void move_to(Wide pegs);
    double* inverse_row(int row) { return &inverse_[row * rows_]; }
    double times_column(const double* row, int column) const;
    int most_violated_row() const;
    int entering_column(int row, double sign);
    void pivot(int row, int column);

    const Problem& problem_;
    const int rows_;
    /// The columns: these, then the others, of which the first are the goals.
    const std::vector<IndexedJump> jumps_;
    std::vector<Column> others_;

    std::vector<double> inverse_;
    std::vector<double> values_;
    std::vector<int> basis_;
    std::vector<double> costs_;
    std::vector<double> pivot_row_;
    Wide pegs_ = 0;
    int pivots_ = 0;
};

}  // namespace pegd::solver
