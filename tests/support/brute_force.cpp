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

using Jumps = std::vector<Jump>;

/// By the pegs, and the hole of the one that has just jumped.
using Shortest = std::map<std::pair<HoleSet, std::optional<Hole>>, std::pair<int, Jumps>>;

/// The moves and the jumps of the shortest win from a winnable position.
auto shortest_win(const Position& position, std::optional<Hole> mover, Counts& counts,
                  Shortest& known) -> const Shortest::mapped_type& {
    const auto [entry, is_new] = known.try_emplace({position.pegs, mover});
    auto& [fewest, best] = entry->second;
    for (const Jump jump : is_new ? position.legal_jumps() : Jumps{}) {
        if (count_wins(position.after(jump), counts) == 0) continue;
        const auto& [moves, rest] = shortest_win(position.after(jump), jump.to, counts, known);
        const int total = moves + (mover == jump.from ? 0 : 1);
        if (!best.empty() && total >= fewest) continue;
        fewest = total;
        best = rest;
        best.insert(best.begin(), jump);
    }
    return entry->second;
}

using JumpBags = std::set<std::multiset<std::string>>;

const JumpBags& distinct_wins(const Position& position, std::map<HoleSet, JumpBags>& known) {
    const auto [entry, is_new] = known.try_emplace(position.pegs);
    if (position.is_won()) entry->second.emplace();
    for (const Jump jump : is_new ? position.legal_jumps() : Jumps{}) {
        for (auto bag : distinct_wins(position.after(jump), known)) {
            bag.insert(jump.name());
            entry->second.insert(std::move(bag));
        }
    }
    return entry->second;
}

bool play_down_to(int pegs, const Position& position, std::set<HoleSet>& seen, Jumps& line) {
    if (position.pegs.size() == pegs) return true;
    if (!seen.insert(position.pegs).second) return false;
    for (const Jump jump : position.legal_jumps()) {
        line.push_back(jump);
        if (play_down_to(pegs, position.after(jump), seen, line)) return true;
        line.pop_back();
    }
    return false;
}

struct Future {
    double chance = 0;
    int longest_play = 0;
    int hidden_for = 0;
};

Future future_of(const Position& position, std::map<HoleSet, Future>& known) {
    if (known.contains(position.pegs)) return known[position.pegs];
    Future future{position.is_won() ? 1.0 : 0.0};
    const auto jumps = position.legal_jumps();
    for (const Jump jump : jumps) {
        const Future next = future_of(position.after(jump), known);
        future.chance += next.chance / jumps.size();
        future.longest_play = std::max(future.longest_play, next.longest_play + 1);
        future.hidden_for =
            std::max(future.hidden_for, next.chance > 0 ? next.hidden_for : next.longest_play);
    }
    return known[position.pegs] = future;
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

SolutionCount BruteForce::count_distinct(const Position& position, const Budget&) {
    std::map<HoleSet, JumpBags> known;
    return {std::to_string(distinct_wins(position, known).size())};
}

Solution BruteForce::finish_in_fewest_moves(const Position& position,
                                            std::optional<Hole> last_landed, const Budget&) {
    Counts counts;
    Shortest known;
    return {verdict_of(position, counts),
            shortest_win(position, last_landed, counts, known).second};
}

Solution BruteForce::solve_leaving(int pegs, const Position& position, const Budget&) {
    std::set<HoleSet> seen;
    Jumps line;
    if (!play_down_to(pegs, position.with_goal({}), seen, line)) return {Verdict::lost};
    return {Verdict::winnable, line};
}

std::optional<Survey> BruteForce::survey(const Position& position, std::size_t most_positions,
                                         const Budget&) {
    std::map<HoleSet, Future> known;
    const Future future = future_of(position, known);
    if (future.chance == 0 || known.size() > most_positions) return std::nullopt;
    Survey survey{.random_win_chance = static_cast<std::uint32_t>(future.chance * certain),
                  .hidden_for = future.hidden_for,
                  .par = count_moves(solve_in_fewest_moves(position).jumps)};
    for (const Jump jump : position.legal_jumps()) {
        ++survey.first_jumps;
        if (known[position.after(jump).pegs].chance == 0) ++survey.losing_first_jumps;
    }
    return survey;
}

std::optional<Deadlocks> BruteForce::confirm(const Deadlocks& suspected, const Position& position,
                                             std::size_t, const Budget&) {
    Deadlocks left = suspected;
    for (const Position& later : continuations(position)) {
        left.frozen_pegs = left.frozen_pegs & later.pegs;
        for (const Jump jump : later.legal_jumps()) left.cut_off_diamonds.erase(jump.to);
        std::erase_if(left.out_of_reach, [&](const Arrangement& each) {
            return (later.pegs & (each.empty | each.filled)) == each.filled;
        });
    }
    return left;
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
