#include "tests/support/positions.hpp"

#include "core/words/strings.hpp"

namespace pegd::test {
namespace {

constexpr std::string_view triangular_header = "grid: triangular\n";

}  // namespace

Position position_of(std::string_view rows) {
    Position position;
    if (rows.starts_with(triangular_header)) {
        position.lattice = Lattice::triangular;
        rows.remove_prefix(triangular_header.size());
    }
    HoleSet diamonds;
    int row = 0;
    for (const std::string_view line : split(rows, '/')) {
        for (int column = 0; column < std::ssize(line); ++column) {
            const char symbol = line[column];
            const Hole here{row, column};
            if (symbol != '-') position.holes.insert(here);
            if (symbol == 'o' || symbol == '@') position.pegs.insert(here);
            if (symbol == '*' || symbol == '@') diamonds.insert(here);
        }
        ++row;
    }
    return position.with_goal(Goal{diamonds});
}

std::string rows_of(const Position& position) {
    std::string rows(position.lattice == Lattice::triangular ? triangular_header : "");
    for (int row = 0; row < position.rows(); ++row) {
        if (row > 0) rows += '/';
        for (int column = 0; column < position.columns(); ++column) {
            const Hole here{row, column};
            const std::string_view symbols = position.goal.has_diamond(here) ? "*@" : ".o";
            rows += position.holes.contains(here) ? symbols[position.pegs.contains(here)] : '-';
        }
    }
    return rows;
}

Hole hole(std::string_view name) {
    return Hole::parse(name).value();
}

Jump jump(std::string_view name) {
    const auto ends = split(name, '-');
    return Jump::between(hole(ends.at(0)), hole(ends.at(1)));
}

Game game_of(std::string_view rows, std::string_view jumps) {
    Game game(Puzzle{position_of(rows)});
    for (const std::string_view name : split(jumps, ' ')) {
        if (!name.empty()) game.jump(jump(name).from, jump(name).to);
    }
    return game;
}

}  // namespace pegd::test
