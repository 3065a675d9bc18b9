#include "tests/support/brute_force.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace pegd::test {
namespace {

using Counts = std::map<HoleSet, std::uint64_t>;

std::uint64_t count_wins(const Position& position, Counts& known) {
    if (position.is_won()) return 1;
    if (const auto found = known.find(position.pegs); found != known.end()) return found->second;
    std::uint64_t total = 0;
    for (const Jump jump : position.legal_jumps()) total += count_wins(position.after(jump), known);
    return known[position.pegs] = total;
}

Verdict verdict_of(const Position& position, Counts& known) {
    return count_wins(position, known) > 0 ? Verdict::winnable : Verdict::lost;
}

void find_fewest(const Position& position, Counts& known, std::vector<Jump>& line,
                 std::vector<Jump>& best) {
    if (count_wins(position, known) == 0) return;
    if (!best.empty() && count_moves(line) >= count_moves(best)) return;
    if (position.is_won()) best = line;
    for (const Jump jump : position.legal_jumps()) {
        line.push_back(jump);
        find_fewest(position.after(jump), known, line, best);
        line.pop_back();
    }
}

int below(std::mt19937& random, std::size_t bound) {
    return static_cast<int>(random() % bound);
}

HoleSet random_board(std::mt19937& random, int rows, int columns) {
    HoleSet holes{Hole{0, below(random, columns)}, Hole{below(random, rows), 0}};
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            if (below(random, 6) != 0) holes.insert({row, column});
        }
    }
    return holes;
}

void undo_random_jump(std::mt19937& random, Position& position) {
    std::vector<Jump> jumps = position.possible_jumps();
    std::erase_if(jumps, [&](Jump jump) { return !position.before(jump).allows(jump); });
    if (!jumps.empty()) position = position.before(jumps[below(random, jumps.size())]);
}

}  // namespace

Solution BruteForce::solve(const Position& position, const Budget&) {
    Counts known;
    Solution solution{verdict_of(position, known)};
    if (solution.verdict == Verdict::lost) return solution;
    for (Position now = position; !now.is_won(); now = now.after(solution.jumps.back())) {
        const auto jumps = now.legal_jumps();
        solution.jumps.push_back(*std::ranges::find_if(
            jumps, [&](Jump jump) { return count_wins(now.after(jump), known) > 0; }));
    }
    return solution;
}

Analysis BruteForce::analyze(const Position& position, const Budget&) {
    Counts known;
    Analysis analysis{verdict_of(position, known)};
    for (const Jump jump : position.legal_jumps()) {
        analysis.jumps.push_back({jump, verdict_of(position.after(jump), known)});
    }
    return analysis;
}

SolutionCount BruteForce::count(const Position& position, const Budget&) {
    Counts known;
    return {std::to_string(count_wins(position, known))};
}

Solution BruteForce::solve_in_fewest_moves(const Position& position, const Budget&) {
    Counts known;
    Solution solution{verdict_of(position, known)};
    std::vector<Jump> line;
    find_fewest(position, known, line, solution.jumps);
    return solution;
}

std::vector<Position> continuations(const Position& position) {
    std::vector<Position> found{position};
    std::set<HoleSet> seen{position.pegs};
    for (std::size_t i = 0; i < found.size(); ++i) {
        for (const Jump jump : found[i].legal_jumps()) {
            const Position next = found[i].after(jump);
            if (seen.insert(next.pegs).second) found.push_back(next);
        }
    }
    return found;
}

bool wins(Position position, const std::vector<Jump>& jumps) {
    for (const Jump jump : jumps) {
        const auto legal = position.legal_jumps();
        if (std::ranges::find(legal, jump) == legal.end()) return false;
        position = position.after(jump);
    }
    return position.is_won();
}

Kind kind_for(int round) {
    return {all_lattices.at(round % 2), round / 2 % 2 == 0 ? 1 : 2 + round / 4 % 4};
}

Position random_position(std::mt19937& random, int rows, int columns, int most_pegs, Kind kind) {
    Position position{.holes = random_board(random, rows, columns), .lattice = kind.lattice};
    const std::vector<Hole> holes(position.holes.begin(), position.holes.end());
    const auto any_hole = [&] { return holes[below(random, holes.size())]; };

    for (int peg = 0; peg < kind.last_pegs; ++peg) position.pegs.insert(any_hole());
    if (below(random, 5) != 0 || kind.last_pegs > 1) position.goal = Goal{position.pegs};
    const bool from_a_win = below(random, 2) == 0;
    // A pattern's own pegs would otherwise nearly always be in place.
    if (!from_a_win && kind.last_pegs > 1 && below(random, 2) == 0) {
        position.pegs = {};
        while (position.jumps_left() < 0) position.pegs.insert(any_hole());
    }
    for (int extra = below(random, most_pegs); extra > 0; --extra) {
        if (from_a_win) {
            undo_random_jump(random, position);
        } else {
            position.pegs.insert(any_hole());
        }
    }
    return position;
}

}  // namespace pegd::test
