#include "core/solver/proofs/pagoda_finder.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace pegd::solver {
namespace {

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
    if (problem.ends_anywhere) {
        std::vector<int> sorted = pagoda.weights;
        std::ranges::sort(sorted);
        pagoda.needed = std::reduce(sorted.begin(), sorted.begin() + problem.last_pegs);
        return pagoda;
    }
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

std::optional<Pagoda> PagodaFinder::refute(Wide pegs) {
    auto fractions = equations_.obstacle(pegs);
    if (!fractions) return std::nullopt;
    fractions->resize(problem_.size());
    const auto factor = common_denominator(*fractions);
    if (!factor) return std::nullopt;
    std::vector<int> weights;
    weights.reserve(fractions->size());
    for (const double fraction : *fractions) {
        weights.push_back(static_cast<int>(std::lround(fraction * *factor)));
    }
    auto pagoda = Pagoda::checked(problem_, std::move(weights));
    return pagoda && pagoda->refutes(pegs) ? pagoda : std::nullopt;
}

}  // namespace pegd::solver
