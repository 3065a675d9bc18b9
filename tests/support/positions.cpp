#include "tests/support/positions.hpp"

#include "core/words/strings.hpp"

namespace pegd::test {

Position position_of(std::string_view rows) {
    Position position;
    int row = 0;
    for (const std::string_view line : split(rows, '/')) {
        for (int column = 0; column < std::ssize(line); ++column) {
            const char symbol = line[column];
            const Hole here{row, column};
            if (symbol != '-') position.holes.insert(here);
            if (symbol == 'o' || symbol == '@') position.pegs.insert(here);
            if (symbol == '*' || symbol == '@') position.target = here;
        }
        ++row;
    }
    return position;
}

std::string rows_of(const Position& position) {
    std::string rows;
    for (int row = 0; row < position.rows(); ++row) {
        if (row > 0) rows += '/';
        for (int column = 0; column < position.columns(); ++column) {
            const Hole here{row, column};
            const std::string_view symbols = position.target == here ? "*@" : ".o";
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
