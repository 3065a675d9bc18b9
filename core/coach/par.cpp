#include "core/coach/par.hpp"

#include <algorithm>

#include "core/puzzles/library.hpp"

namespace pegd {

int moves_with(const Game& game, std::span<const Jump> rest) {
    return count_moves(plan_through(game, rest));
}

Solution shortest_finish(const Game& game, Solver& solver, const Budget& budget,
                         const Plan& followed) {
    const auto ahead = exact_rest_of(followed, game);
    if (ahead && moves_with(game, *ahead) == known_par(game.puzzle()))
        return {Verdict::winnable, *ahead};
    if (auto stored = exact_rest_of(known_shortest_win(game.puzzle().start), game))
        return {Verdict::winnable, std::move(*stored)};

    const auto history = game.history();
    const auto last_landed = history.empty() ? std::nullopt : std::optional(history.back().to);
    Solution found = solver.finish_in_fewest_moves(game.position(), last_landed, budget);
    if (found.verdict != Verdict::winnable) return found;
    if (ahead && moves_with(game, *ahead) <= moves_with(game, found.jumps)) found.jumps = *ahead;
    // Par is proven already, so a win at par needs no proof of its own.
    if (moves_with(game, found.jumps) == known_par(game.puzzle())) found.reason.reset();
    return found;
}

std::optional<bool> is_par_possible(const Game& game, Solver& solver, const Budget& budget) {
    const auto par = known_par(game.puzzle());
    if (!par) return std::nullopt;
    if (game.history().empty() || count_moves(game.history()) > *par) return game.history().empty();
    const Solution shortest = shortest_finish(game, solver, budget);
    if (shortest.verdict != Verdict::winnable || shortest.reason) return std::nullopt;
    return moves_with(game, shortest.jumps) == *par;
}

FewestMoves fewest_moves_along(Game game, std::size_t winnable_jumps, int most_pegs, Solver& solver,
                               const Budget& budget) {
    FewestMoves fewest{std::vector<std::optional<int>>(winnable_jumps + 1)};
    const auto par = known_par(game.puzzle());
    fewest.after_jumps.front() = par;
    for (std::size_t played = winnable_jumps + 1; played-- > (par ? 1 : 0);) {
        while (game.history().size() > played) game.undo();
        if (game.position().pegs.size() > most_pegs) break;
        const Solution shortest = shortest_finish(game, solver, budget);
        fewest.is_cut_short = shortest.verdict != Verdict::winnable || shortest.reason;
        if (fewest.is_cut_short) break;
        fewest.after_jumps[played] = moves_with(game, shortest.jumps);
        if (fewest.after_jumps[played] != par) continue;
        std::fill_n(fewest.after_jumps.begin(), played, par);
        break;
    }
    return fewest;
}

}  // namespace pegd
