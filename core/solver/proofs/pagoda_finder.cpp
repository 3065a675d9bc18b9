#include "core/solver/proofs/pagoda_finder.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace pegd::solver {
namespace {

constexpr double tolerance = 1e-6;

/// Rounding errors build up with every pivot.
constexpr int pivots_between_resets = 5000;

/// Weights, and any sum of them, must fit the 16-bit lanes of `Slack`.
constexpr double heaviest_board = 16000;

/// The least factor that makes whole numbers of all the weights.
std::optional<double> common_denominator(const std::vector<double>& weights) {
    const auto is_whole = [](double number) {
        return std::abs(number - std::floor(number + 0.5)) < 1e-4;
    };
    double total = 0;
    for (const double weight : weights) total += std::abs(weight);
    double factor = 1;
    for (const double weight : weights) {
        const double step = factor;
        while (!is_whole(weight * factor) && total * factor < heaviest_board) factor += step;
    }
    return total * factor < heaviest_board ? std::optional{factor} : std::nullopt;
}

}  // namespace

std::optional<Pagoda> Pagoda::checked(const Problem& problem, std::vector<int> weights) {
    for (const auto [from, over, to] : problem.jumps) {
        if (weights[from] + weights[over] < weights[to]) return std::nullopt;
    }
    Pagoda pagoda{std::move(weights), static_cast<int>(heaviest_board)};
    for (const Wide goal : problem.goals) {
        pagoda.needed = std::min(pagoda.needed, pagoda.weigh(goal));
    }
    return pagoda;
}

int Pagoda::weigh(Wide pegs) const {
    int total = 0;
    for (const int hole : BitsOf(pegs)) total += weights[hole];
    return total;
}

PagodaFinder::PagodaFinder(const Problem& problem)
    : problem_(problem),
      rows_(problem.size() + 1),
      columns_(static_cast<int>(problem.jumps.size() + problem.goals.size())),
      pivot_row_(columns_) {
    reset();
}

std::optional<Pagoda> PagodaFinder::refute(Wide pegs) {
    if (pivots_ > pivots_between_resets) reset();
    move_to(pegs);
    for (int tries = 0; tries < 6 * rows_; ++tries) {
        const int row = most_violated_row();
        if (row < 0) break;
        const double sign = values_[row] < 0 ? 1 : -1;
        const int column = entering_column(row, sign);
        if (column < 0) {
            auto pagoda = pagoda_from(row, sign);
            return pagoda && pagoda->refutes(pegs) ? pagoda : std::nullopt;
        }
        pivot(row, column);
    }
    return std::nullopt;
}

void PagodaFinder::reset() {
    inverse_.assign(rows_ * rows_, 0);
    for (int row = 0; row < rows_; ++row) inverse_row(row)[row] = 1;
    values_.assign(rows_, 0);
    values_.back() = 1;
    basis_.assign(rows_, vacant);
    // Any solution will do. Uneven costs only keep the method from going round in circles.
    costs_.resize(columns_);
    for (int column = 0; column < columns_; ++column) {
        costs_[column] = 1 + static_cast<double>(hash(Narrow(column) + 1) >> 54) / 1024;
    }
    pegs_ = 0;
    pivots_ = 0;
}

void PagodaFinder::move_to(Wide pegs) {
    for (const int hole : BitsOf(pegs ^ pegs_)) {
        const double change = has_bit(pegs, hole) ? 1 : -1;
        for (int row = 0; row < rows_; ++row) values_[row] += change * inverse_row(row)[hole];
    }
    pegs_ = pegs;
}

double PagodaFinder::times_column(const double* row, int column) const {
    const int jumps = static_cast<int>(problem_.jumps.size());
    if (column < jumps) {
        const auto [from, over, to] = problem_.jumps[column];
        return row[from] + row[over] - row[to];
    }
    double sum = row[rows_ - 1];
    for (const int hole : BitsOf(problem_.goals[column - jumps])) sum += row[hole];
    return sum;
}

int PagodaFinder::most_violated_row() const {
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

int PagodaFinder::entering_column(int row, double sign) {
    int best = -1;
    double least_ratio = std::numeric_limits<double>::max();
    for (int column = 0; column < columns_; ++column) {
        pivot_row_[column] = times_column(inverse_row(row), column);
        const double gain = -sign * pivot_row_[column];
        if (gain > tolerance && costs_[column] < least_ratio * gain) {
            least_ratio = costs_[column] / gain;
            best = column;
        }
    }
    return best;
}

void PagodaFinder::pivot(int row, int column) {
    const double scale = 1 / pivot_row_[column];
    const double cost = costs_[column] * scale;
    for (int other = 0; other < columns_; ++other) costs_[other] -= cost * pivot_row_[other];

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

std::optional<Pagoda> PagodaFinder::pagoda_from(int row, double sign) {
    const std::vector<double> fractions(inverse_row(row), inverse_row(row) + problem_.size());
    const auto factor = common_denominator(fractions);
    if (!factor) return std::nullopt;
    std::vector<int> weights;
    weights.reserve(fractions.size());
    for (const double fraction : fractions) {
        weights.push_back(static_cast<int>(std::lround(sign * fraction * *factor)));
    }
    return Pagoda::checked(problem_, std::move(weights));
}

}  // namespace pegd::solver
