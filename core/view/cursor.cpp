#include "core/view/cursor.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <tuple>

#include "core/words/unicode.hpp"

namespace pegd {
namespace {

std::vector<std::pair<Hole, Point>> places_of_holes(const Lines& pane, int ambiguous_width) {
    std::vector<std::pair<Hole, Point>> places;
    for (int line = 0; line < std::ssize(pane); ++line) {
        int cell = 0;
        for (const Run& run : pane[line]) {
            if (run.hole) places.push_back({*run.hole, {line, cell}});
            cell += cell_width(run.text, ambiguous_width);
        }
    }
    return places;
}

}  // namespace

Hole starting_cursor(const Game& game) {
    return game.history().empty() ? game.position().pegs.front() : game.history().back().to;
}

Hole step_cursor(const HoleSet& holes, Hole from, Direction direction) {
    const Step step = step_toward(direction);
    const bool is_vertical = step.rows != 0;
    std::optional<std::tuple<bool, int, int, Hole>> best;
    for (const Hole hole : holes) {
        const int down = hole.row() - from.row();
        const int across = hole.column() - from.column();
        const int ahead = is_vertical ? down * step.rows : across * step.columns;
        const int aside = std::abs(is_vertical ? across - ahead * step.columns : down);
        if (ahead <= 0 || (aside > 0 && !is_vertical)) continue;
        const std::tuple rank{aside > 0, ahead, aside, hole};
        if (!best || rank < *best) best = rank;
    }
    return best ? std::get<Hole>(*best) : from;
}

std::optional<Hole> next_noted(const Notes& notes, Hole from, bool backwards) {
    if (notes.empty()) return std::nullopt;
    if (backwards) {
        const auto here = notes.lower_bound(from);
        return std::prev(here == notes.begin() ? notes.end() : here)->first;
    }
    const auto after = notes.upper_bound(from);
    return (after == notes.end() ? notes.begin() : after)->first;
}

NearestHole hole_nearest(const Lines& pane, Point point, int ambiguous_width) {
    constexpr int beside = 2;
    NearestHole nearest;
    std::pair least{true, std::numeric_limits<std::int64_t>::max()};
    for (const auto& [hole, place] : places_of_holes(pane, ambiguous_width)) {
        const std::int64_t down = place.line - point.line;
        const std::int64_t across = place.cell - point.cell;
        const bool is_hit = down == 0 && std::abs(across) <= beside;
        // A cell is about twice as high as it is wide.
        const std::pair rank{!is_hit, 4 * down * down + across * across};
        if (rank >= least) continue;
        least = rank;
        nearest = {hole, is_hit};
    }
    return nearest;
}

HoleSet holes_within(const Lines& pane, const Selection& selection, int ambiguous_width) {
    const auto [first, last] = std::minmax(selection.start, selection.end);
    const auto [left, right] = std::minmax(first.cell, last.cell);
    HoleSet within;
    for (const auto& [hole, place] : places_of_holes(pane, ambiguous_width)) {
        const bool is_inside = selection.is_block
                                   ? first.line <= place.line && place.line <= last.line &&
                                         left <= place.cell && place.cell <= right
                                   : first <= place && place <= last;
        if (is_inside) within.insert(hole);
    }
    return within;
}

}  // namespace pegd
