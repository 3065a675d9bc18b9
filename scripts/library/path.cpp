#include "scripts/library/path.hpp"

#include <algorithm>

#include "core/puzzles/drawing.hpp"
#include "core/puzzles/grade.hpp"
#include "core/puzzles/library.hpp"
#include "core/puzzles/shapes.hpp"
#include "core/solver/engine.hpp"

namespace pegd {
namespace {

constexpr std::string_view english_game = "--ooo--/--ooo--/ooooooo/ooo*ooo/ooooooo/--ooo--/--ooo--";

}  // namespace

std::vector<Puzzle> purge_puzzles() {
    return pack_named("purges", built_in_library()).puzzles;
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
