#include "scripts/library/path.hpp"

#include <algorithm>
#include <random>

#include "core/coach/purges.hpp"
#include "core/puzzles/drawing.hpp"
#include "core/puzzles/grade.hpp"
#include "core/puzzles/shapes.hpp"
#include "core/solver/engine.hpp"

namespace pegd {
namespace {

constexpr std::string_view english_game = "--ooo--/--ooo--/ooooooo/ooo*ooo/ooooooo/--ooo--/--ooo--";

/// Too little memory for a table, and one thread, so that every run finds the same wins.
constexpr EngineOptions repeatable{.memory = std::size_t{4} << 20, .threads = 1};

/// Undoes purges, and a jump where none fits, until there are so many pegs.
std::optional<Position> walk_back(Position position, int pegs, const std::vector<Purge>& purges,
                                  std::mt19937& random) {
    while (position.pegs.size() < pegs) {
        std::vector<HoleSet> changes;
        for (const Purge& purge : purges) {
            const bool fits = (position.pegs & (purge.block | HoleSet{purge.peg, purge.hole})) ==
                              HoleSet{purge.peg};
            if (fits && position.pegs.size() + purge.block.size() <= pegs)
                changes.push_back(purge.block);
        }
        if (random() % 4 == 0) changes.clear();
        for (const Jump jump : changes.empty() ? position.possible_jumps() : std::vector<Jump>{}) {
            if (position.before(jump).allows(jump))
                changes.push_back({jump.from, jump.over, jump.to});
        }
        if (changes.empty()) return std::nullopt;
        position.pegs = position.pegs ^ changes[random() % changes.size()];
    }
    return position;
}

int count_pairs(const Position& position) {
    return std::ranges::count_if(position.possible_jumps(), [&](Jump jump) {
        return position.pegs.contains(jump.from) && position.pegs.contains(jump.over);
    });
}

/// By the steps of the win that hints give, where a purge is one step. Nothing unless two thirds of
/// its jumps are in purges.
std::optional<int> level_by_steps(const Position& start, const std::vector<Purge>& purges) {
    std::vector<std::vector<Jump>> macros;
    macros.reserve(purges.size());
    for (const Purge& purge : purges) macros.push_back(purge.jumps);
    const std::vector<Jump> win = Engine(repeatable).solve_by_macros(macros, start, {}).jumps;
    const std::vector<PlacedPurge> used = purges_in(win, start.lattice);
    std::size_t loose = win.size();
    for (const Purge& purge : used) loose -= purge.jumps.size();
    if (3 * loose > win.size()) return std::nullopt;
    return std::clamp(static_cast<int>(used.size() + loose) / 2, 2, hardest);
}

/// The most compact of a few starts, since those look and play best.
Puzzle practice_on(Position board, int pegs, std::vector<Position>& taken, std::mt19937& random) {
    constexpr std::size_t candidates = 24;
    const std::vector<Purge> purges = purges_on(board);
    for (;;) {
        std::vector<Position> starts;
        while (starts.size() < candidates) {
            board.pegs = {
                *std::next(board.holes.begin(), static_cast<int>(random() % board.holes.size()))};
            board.goal = Goal{board.pegs};
            if (const auto start = walk_back(board, pegs, purges, random)) starts.push_back(*start);
        }
        const Position start = std::ranges::max(starts, {}, count_pairs);
        const auto level = level_by_steps(start, purges);
        if (!level || std::ranges::count(taken, start) > 0) continue;
        std::ranges::copy(images_of(start), std::back_inserter(taken));
        return {.start = start, .difficulty = level};
    }
}

}  // namespace

std::vector<Puzzle> purge_puzzles() {
    std::vector<Puzzle> puzzles{
        {.start = read_drawing("oo./oo-/*o-"), .name = "lesson-3-purge"},
        {.start = read_drawing("ooo./ooo-/*oo-"), .name = "lesson-6-purge"},
        {.start = read_drawing("-o--/oo.-/oo--/*ooo"), .name = "lesson-l-purge"},
        {.start = read_drawing(english_game), .name = "lesson-english", .difficulty = hardest},
    };
    constexpr std::string_view boards[] = {
        english_game, "o...../....../....../....../....../......", english_game,
        "--o..--/-.....-/......./......./......./-.....-/--...--"};
    std::mt19937 random(1);
    std::vector<Position> taken;
    int number = 0;
    for (int pegs = max_small_pegs + 1; pegs <= 28; ++pegs) {
        std::vector<Puzzle> made;
        for (const std::string_view board : boards)
            made.push_back(practice_on(read_drawing(board), pegs, taken, random));
        std::ranges::stable_sort(made, {}, &Puzzle::difficulty);
        for (const Puzzle& puzzle : made)
            puzzles.emplace_back(puzzle).name = "purges-" + std::to_string(++number);
    }
    return puzzles;
}

std::vector<Puzzle> english_problems() {
    const HoleSet board = read_drawing(english_game).holes;
    std::vector<Puzzle> puzzles;
    std::vector<Position> seen;
    for (const Hole empty : board) {
        for (const Hole last : board) {
            const Position start{board, board - HoleSet{empty}, Goal{last}};
            if (std::ranges::count(seen, start) > 0) continue;
            std::ranges::copy(images_of(start), std::back_inserter(seen));
            if (Engine().solve(start, {}).verdict != Verdict::winnable) continue;
            puzzles.push_back({.start = start,
                               .name = "english-" + empty.name() + '-' + last.name(),
                               .difficulty = hardest});
        }
    }
    return puzzles;
}

}  // namespace pegd
