#include "core/text/legend_guess.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace pegd::text {
namespace {

using SymbolCounts = std::map<std::string_view, int>;

/// What Simon Tatham's Pegs copies, and the letters of its Game IDs. The peg comes first.
constexpr std::array known_legends{"*=peg -=empty", "P=peg H=empty O=none"};
/// Symbols that have one meaning wherever they are used, but are too common in words and
/// ornaments to be looked for at first.
constexpr std::string_view rarer_symbols = "#=none +=peg P=peg •=peg H=empty";

/// The symbol in all four corners of the drawing, which is where a board has gaps. May be empty.
std::string_view corner_symbol(const std::vector<Cell>& cells) {
    const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::column);
    const auto is_corner = [&, first = left.column, last = right.column](const Cell& cell) {
        return (cell.row == cells.front().row || cell.row == cells.back().row) &&
               (cell.column == first || cell.column == last);
    };
    const auto fills_corner = [&](const Cell& cell) {
        return is_corner(cell) && cell.source == cells.front().source;
    };
    const bool has_middle =
        cells.back().row - cells.front().row >= 2 && right.column - left.column >= 2;
    return has_middle && std::ranges::count_if(cells, fills_corner) == 4 ? cells.front().source
                                                                         : "";
}

std::optional<Content> likely_meaning(std::string_view symbol) {
    static const Legend rarer(rarer_symbols);
    return rarer.meaning(symbol);
}

/// With `gap` for no hole, if that leaves one symbol for each thing, a peg, and room to jump.
std::optional<Legend> plain_legend(const SymbolCounts& counts, std::string_view gap) {
    Legend legend;
    std::set<Content> seen;
    for (const auto& [symbol, count] : counts) {
        const auto content = symbol == gap ? Content::no_hole : likely_meaning(symbol);
        if (!content || !seen.insert(*content).second) return std::nullopt;
        if (content != Legend().meaning(symbol)) legend.define(symbol, *content);
    }
    const bool has_room = seen.contains(Content::empty) || seen.contains(Content::diamond);
    return seen.contains(Content::peg) && has_room ? std::optional(legend) : std::nullopt;
}

std::optional<Legend> certain_legend(const SymbolCounts& counts, std::string_view corner) {
    for (const std::string_view value : known_legends) {
        Legend known(value);
        const auto is_known = [&](const auto& counted) { return known.defines(counted.first); };
        if (counts.contains(value.substr(0, 1)) && counts.size() >= 2 &&
            std::ranges::all_of(counts, is_known))
            return known;
    }
    if (auto legend = plain_legend(counts, "")) return legend;
    // A board may well have pegs in its corners.
    if (corner.empty() || likely_meaning(corner) == Content::peg) return std::nullopt;
    return plain_legend(counts, corner);
}

/// Of two symbols, the peg is the one that does not look empty, or else the commoner.
std::string likeliest_legend(SymbolCounts counts, std::string_view corner) {
    std::string legend;
    if (counts.size() == 3) {
        const auto gap = std::ranges::find_if(counts, [&](const auto& counted) {
            return corner.empty() ? likely_meaning(counted.first) == Content::no_hole
                                  : counted.first == corner;
        });
        if (gap == counts.end()) return "";
        legend = std::string(gap->first) + "=none ";
        counts.erase(gap);
    }
    if (counts.size() != 2) return "";
    const auto rank = [](const auto& counted) {
        const auto content = likely_meaning(counted.first);
        const bool looks_empty =
            content == Content::empty || content == Content::no_hole || counted.first == "_";
        return std::pair(!looks_empty, counted.second);
    };
    const auto [empty, peg] = std::ranges::minmax_element(counts, {}, rank);
    return legend + std::string(peg->first) + "=peg " + std::string(empty->first) + "=empty";
}

}  // namespace

LegendGuess guess_legend(const std::vector<Cell>& cells) {
    if (cells.empty() || std::ranges::any_of(cells, &Cell::certain)) return {};
    SymbolCounts counts;
    for (const Cell& cell : cells) ++counts[cell.source];
    const std::string_view corner = corner_symbol(cells);
    return {certain_legend(counts, corner), likeliest_legend(counts, corner)};
}

}  // namespace pegd::text
