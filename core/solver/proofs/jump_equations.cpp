#include "core/solver/proofs/jump_equations.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace pegd::solver {
namespace {

constexpr double tolerance = 1e-6;

/// Rounding errors build up with every pivot.
constexpr int pivots_between_resets = 5000;

/// Any solution will do. Uneven costs only keep the method from going round in circles.
double cost_of(int column) {
    return 1 + static_cast<double>(hash(Narrow(column) + 1) >> 54) / 1024;
}

}  // namespace

JumpEquations::JumpEquations(const Problem& problem, std::vector<IndexedJump> jumps, int choices)
    : problem_(problem), rows_(problem.size() + 1 + choices), jumps_(std::move(jumps)) {
    for (const Wide goal : problem.goals) {
        Column& column = others_.emplace_back(Column{{problem.size(), 1}});
        for (const int hole : BitsOf(goal)) column.push_back({hole, 1});
    }
    reset();
}

bool JumpEquations::add_if_helpful(int choice, const Path& jumps,
                                   std::span<const double> obstacle) {
    std::vector<double> sum(rows_);
    sum[problem_.size() + 1 + choice] = 1;
    for (const int jump : jumps) {
        const auto [from, over, to] = problem_.jumps[jump];
        ++sum[from];
        ++sum[over];
        --sum[to];
    }
    if (std::inner_product(sum.begin(), sum.end(), obstacle.begin(), 0.0) > -tolerance)
        return false;
    costs_.push_back(cost_of(columns()));
    pivot_row_.push_back(0);
    Column& column = others_.emplace_back();
    for (int row = 0; row < rows_; ++row) {
        if (sum[row] != 0) column.push_back({row, sum[row]});
    }
    return true;
}

std::optional<std::vector<double>> JumpEquations::obstacle(Wide pegs) {
    if (pivots_ > pivots_between_resets) reset();
    move_to(pegs);
    for (int tries = 0; tries < 6 * rows_; ++tries) {
        const int row = most_violated_row();
        if (row < 0) break;
        const double sign = values_[row] < 0 ? 1 : -1;
        const int column = entering_column(row, sign);
        if (column < 0) {
            std::vector<double> weights(inverse_row(row), inverse_row(row) + rows_);
            for (double& weight : weights) weight *= sign;
            return weights;
        }
        pivot(row, column);
    }
    return std::nullopt;
}

void JumpEquations::reset() {
    inverse_.assign(rows_ * rows_, 0);
    for (int row = 0; row < rows_; ++row) inverse_row(row)[row] = 1;
    values_.assign(problem_.size(), 0);
    values_.resize(rows_, 1);
    if (problem_.ends_anywhere) values_[problem_.size()] = problem_.last_pegs;
    basis_.assign(rows_, vacant);
    costs_.resize(columns());
    for (int column = 0; column < columns(); ++column) costs_[column] = cost_of(column);
    pivot_row_.resize(columns());
    pegs_ = 0;
    pivots_ = 0;
}

void JumpEquations::move_to(Wide pegs) {
    for (const int hole : BitsOf(pegs ^ pegs_)) {
        const double change = has_bit(pegs, hole) ? 1 : -1;
        for (int row = 0; row < rows_; ++row) values_[row] += change * inverse_row(row)[hole];
    }
    pegs_ = pegs;
}

double JumpEquations::times_column(const double* row, int column) const {
    const int jumps = static_cast<int>(jumps_.size());
    if (column < jumps) {
        const auto [from, over, to] = jumps_[column];
        return row[from] + row[over] - row[to];
    }
    double sum = 0;
    for (const Entry entry : others_[column - jumps]) sum += row[entry.row] * entry.value;
    return sum;
}

int JumpEquations::most_violated_row() const {
    int worst = -1;
    double most = tolerance;
    for (int row = 0; row < rows_; ++row) {
        const double violation = basis_[row] == vacant ? std::abs(values_[row]) : -values_[row];
        if (violation > most) {
            most = violation;
            worst = row;
        }
    }
    return worst;
}

int JumpEquations::entering_column(int row, double sign) {
    int best = -1;
    double least_ratio = std::numeric_limits<double>::max();
    for (int column = 0; column < std::ssize(costs_); ++column) {
        pivot_row_[column] = times_column(inverse_row(row), column);
        const double gain = -sign * pivot_row_[column];
        if (gain > tolerance && costs_[column] < least_ratio * gain) {
            least_ratio = costs_[column] / gain;
            best = column;
        }
    }
    return best;
}

void JumpEquations::pivot(int row, int column) {
    const double scale = 1 / pivot_row_[column];
    const double cost = costs_[column] * scale;
    for (int other = 0; other < std::ssize(costs_); ++other)
        costs_[other] -= cost * pivot_row_[other];

    double* const source = inverse_row(row);
    for (int i = 0; i < rows_; ++i) source[i] *= scale;
    values_[row] *= scale;
    for (int other = 0; other < rows_; ++other) {
        double* const changed = inverse_row(other);
        const double factor = times_column(changed, column);
        if (other == row || std::abs(factor) < 1e-11) continue;
        for (int i = 0; i < rows_; ++i) changed[i] -= factor * source[i];
        values_[other] -= factor * values_[row];
    }
    basis_[row] = column;
    ++pivots_;
}

}  // namespace pegd::solver
