#include "core/puzzles/grade.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "core/solver/engine.hpp"

namespace pegd {
namespace {

constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();

}  // namespace

/// The effort is the number of random games for one win, raised by the share of first jumps that
/// lose and by how long a mistake can stay hidden.
int difficulty_of(const Survey& survey) {
    static constexpr std::array<std::uint64_t, hardest - easiest> least_effort{8, 50, 400, 3000};
    if (survey.first_jumps == 0) return easiest;
    const std::uint64_t effort =
        std::uint64_t{certain} * (survey.first_jumps + survey.losing_first_jumps) *
        (survey.hidden_for + 2) /
        (std::max<std::uint64_t>(survey.random_win_chance, 1) * survey.first_jumps * 2);
    return easiest + std::ranges::count_if(least_effort, [&](auto bar) { return effort >= bar; });
}

bool is_small(const Position& position) {
    constexpr int classic_triangle = 15;
    const int holes = position.holes.size();
    if (position.lattice == Lattice::triangular && holes <= classic_triangle) return true;
    return holes <= max_small_holes && position.pegs.size() <= max_small_pegs;
}

std::optional<Grade> grade(const Position& position, Solver& solver, const Budget& budget) {
    if (!is_small(position)) return std::nullopt;
    const auto survey = solver.survey(position, unlimited, budget);
    if (!survey) return std::nullopt;
    return Grade{*survey, difficulty_of(*survey)};
}

std::optional<Survey> bounded_survey(const Position& position) {
    constexpr std::size_t most_positions = 50'000;
    return Engine().survey(position, is_small(position) ? unlimited : most_positions, {});
}

Rating rate(const Position& position, Solver& solver, const Budget& budget) {
    if (const auto graded = grade(position, solver, budget))
        return {graded->difficulty, graded->par};
    const Verdict verdict = solver.solve(position, budget).verdict;
    if (verdict != Verdict::winnable || is_small(position))
        return {.is_lost = verdict == Verdict::lost};
    if (const auto survey = bounded_survey(position)) return {difficulty_of(*survey), survey->par};
    return {hardest, par_of(position, solver, budget)};
}

std::optional<int> par_of(const Position& position, Solver& solver, const Budget& budget) {
    const Solution shortest = solver.solve_in_fewest_moves(position, budget);
    if (shortest.verdict != Verdict::winnable || shortest.reason) return std::nullopt;
    return count_moves(shortest.jumps);
}

}  // namespace pegd
