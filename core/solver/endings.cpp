#include "core/solver/endings.hpp"

#include "core/solver/proofs/finishes.hpp"

namespace pegd {

LastHoles last_holes(Solver& solver, const Position& position, const Budget& budget) {
    LastHoles found{.undecided = solver::holes_in_class(position)};
    for (const double share : growing_shares) {
        for (const Hole hole : HoleSet(found.undecided)) {
            const Solution solution =
                solver.decide(position.with_goal(Goal{hole}), budget.share(share));
            if (solution.verdict == Verdict::winnable) found.holes.insert(hole);
            if (solution.verdict == Verdict::unknown) {
                found.reason = solution.reason;
            } else {
                found.undecided.erase(hole);
            }
        }
    }
    if (found.undecided.empty()) found.reason.reset();
    return found;
}

BestEnding best_ending(Solver& solver, const Position& position, const Budget& budget) {
    const Position anywhere = position.with_goal({});
    BestEnding best{position.pegs.size()};
    const auto take = [&](const Solution& solution) {
        if (solution.verdict == Verdict::unknown) best.reason = solution.reason;
        if (solution.verdict != Verdict::winnable) return false;
        best = {position.pegs.size(), solution.jumps};
        // It may well go further by itself.
        Position end = anywhere;
        for (const Jump jump : best.jumps) end = end.after(jump);
        for (auto jumps = end.legal_jumps(); !jumps.empty(); jumps = end.legal_jumps()) {
            end = end.after(best.jumps.emplace_back(jumps.front()));
        }
        best.pegs = end.pegs.size();
        return true;
    };

    // One peg has the stronger proofs and searches, so it is tried first and last.
    const Verdict to_one = solver.decide(anywhere, budget.share(0.25)).verdict;
    take({Verdict::winnable});
    // A line that leaves fewer pegs passes through every larger number, so one loss is a proof.
    while (to_one != Verdict::winnable && best.pegs > 2 &&
           take(solver.solve_leaving(best.pegs - 1, anywhere, budget))) {
    }
    // Even if one peg has been reached, so that the line does not depend on how long that took.
    if (to_one == Verdict::winnable || (to_one == Verdict::unknown && best.pegs <= 2)) {
        take(solver.solve(anywhere, budget));
    }
    if (best.pegs == 1) best.reason.reset();
    return best;
}

}  // namespace pegd
