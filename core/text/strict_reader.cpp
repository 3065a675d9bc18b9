#include "core/text/strict_reader.hpp"

#include <algorithm>

#include "core/text/fault.hpp"
#include "core/text/headers.hpp"
#include "core/words/strings.hpp"

namespace pegd {
namespace {

void require_standard(bool holds, std::string_view line) {
    if (!holds) throw TextFault::quoting("text.not-standard", line);
}

void add_standard_row(Position& position, int row, std::string_view line) {
    int column = 0;
    for (const std::string_view cell : split(line, ' ')) {
        const auto hole = Hole::at(row, column++);
        require_standard(hole && cell.size() == 1 && holds_only(cell, "-.o*@"), line);
        if (cell != "-") position.holes.insert(*hole);
        if (holds_only(cell, "o@")) position.pegs.insert(*hole);
        if (holds_only(cell, "*@")) position.goal = Goal(position.goal.diamonds() | HoleSet{*hole});
    }
}

bool is_playable(const Position& position) {
    const auto in_column_a = [](Hole hole) { return hole.column() == 0; };
    return position.jumps_left() >= 0 && position.holes.size() <= max_holes &&
           position.holes.front().row() == 0 && std::ranges::any_of(position.holes, in_column_a);
}

}  // namespace

Game read_standard_form(std::string_view text) {
    require_standard(text.ends_with('\n') && is_utf8(text), text);
    // The last of them is empty, and no rule below takes it.
    const std::vector<std::string_view> lines = split(text, '\n');
    auto line = lines.begin();
    const auto take = [&](std::string_view key) {
        return line->starts_with(key) ? std::optional((line++)->substr(key.size())) : std::nullopt;
    };

    Puzzle puzzle{.title = text::read_title(take("title: ").value_or(""))};
    if (const auto grid = take("grid: ")) puzzle.start.lattice = text::read_grid(*grid);
    for (int row = 0; !line->empty() && !holds_any(*line, ":"); ++row) {
        add_standard_row(puzzle.start, row, *line++);
    }
    require_standard(is_playable(puzzle.start), text);

    Game game(std::move(puzzle));
    text::read_jumps(take("jumps: ").value_or(""), game);
    while (const auto note = take("note: ")) text::read_note(*note, game);
    require_standard(line + 1 == lines.end(), *line);
    return game;
}

}  // namespace pegd
