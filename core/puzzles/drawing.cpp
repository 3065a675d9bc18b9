#include "core/puzzles/drawing.hpp"

#include "core/words/strings.hpp"

#include "core/text/legend.hpp"

namespace pegd {

Position read_drawing(std::string_view drawing, Lattice lattice) {
    Position position{.lattice = lattice};
    HoleSet diamonds;
    int row = 0;
    int column = 0;
    for (const char symbol : drawing) {
        if (symbol == '/') {
            ++row;
            column = 0;
            continue;
        }
        const Hole hole{row, column++};
        if (symbol != '-') position.holes.insert(hole);
        if (symbol == 'o' || symbol == '@') position.pegs.insert(hole);
        if (symbol == '*' || symbol == '@') diamonds.insert(hole);
    }
    position.goal = Goal{diamonds};
    return position;
}

std::vector<Jump> read_jumps(std::string_view names) {
    std::vector<Jump> jumps;
    for (const std::string_view name : split(names, ' ')) {
        const auto ends = split(name, '-');
        jumps.push_back(Jump::between(hole_named(ends.front()), hole_named(ends.back())));
    }
    return jumps;
}

std::string drawing_of(const Position& position) {
    std::string drawing;
    for (int row = 0; row < position.rows(); ++row) {
        if (row > 0) drawing += '/';
        for (int column = 0; column < position.columns(); ++column) {
            drawing += text::standard_symbol(text::content_at(position, {row, column}));
        }
    }
    return drawing;
}

}  // namespace pegd
