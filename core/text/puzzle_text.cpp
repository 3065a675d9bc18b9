#include "core/text/puzzle_text.hpp"

#include <algorithm>
#include <vector>

#include "core/board/refusal.hpp"
#include "core/words/strings.hpp"
#include "core/words/unicode.hpp"

namespace pegd {
namespace {

struct Cell {
    int row;
    int column;
    char symbol;
};

Hole hole_named(std::string_view name) {
    if (const auto hole = Hole::parse(name)) return *hole;
    throw BadPuzzle(Message{"text.not-a-hole"}.with("text", excerpt(name)));
}

Position position_of(const std::vector<Cell>& cells) {
    if (cells.empty()) throw BadPuzzle(Message{"text.no-board"});
    if (std::ranges::count_if(cells, [](const Cell& c) { return c.symbol != '-'; }) > max_holes) {
        throw PastLimit(Message{"text.too-many-holes"}.with("limit", max_holes), max_holes);
    }
    const bool spaced = std::ranges::all_of(
        cells, [&](const Cell& cell) { return (cell.column - cells.front().column) % 2 == 0; });
    int top = INT32_MAX;
    int left = INT32_MAX;
    for (const Cell& cell : cells) {
        if (cell.symbol == '-') continue;
        top = std::min(top, cell.row);
        left = std::min(left, cell.column);
    }
    Position position;
    for (const Cell& cell : cells) {
        if (cell.symbol == '-') continue;
        const auto hole = Hole::at(cell.row - top, (cell.column - left) / (spaced ? 2 : 1));
        if (!hole) throw PastLimit(Message{"text.too-wide"}.with("limit", grid_size), grid_size);
        position.holes.insert(*hole);
        if (cell.symbol == 'o' || cell.symbol == '@') position.pegs.insert(*hole);
        if (cell.symbol != '*' && cell.symbol != '@') continue;
        if (position.target) {
            throw BadPuzzle(Message{"text.two-diamonds"}.with("hole", *position.target));
        }
        position.target = hole;
    }
    if (position.pegs.empty()) throw BadPuzzle(Message{"text.no-peg"});
    return position;
}

}  // namespace

Game read_game(std::string_view bytes) {
    Puzzle puzzle;
    std::vector<Cell> cells;
    std::vector<std::string_view> notes;
    std::string_view jumps;
    std::string_view target;
    int row = 0;
    int number = 0;
    for (const std::string_view line : split(bytes, '\n')) {
        ++number;
        const std::string_view text = trim(line);
        if (text.empty() || text.starts_with("# ")) continue;
        if (text.starts_with("title:")) {
            puzzle.title = trim(text.substr(6));
        } else if (text.starts_with("target:")) {
            target = trim(text.substr(7));
        } else if (text.starts_with("jumps:")) {
            jumps = trim(text.substr(6));
        } else if (text.starts_with("note:")) {
            notes.push_back(trim(text.substr(5)));
        } else {
            for (const std::string_view symbols : split(line, '/')) {
                for (int i = 0; i < std::ssize(symbols); ++i) {
                    if (symbols[i] == ' ' || symbols[i] == '\r') continue;
                    if (std::string_view("o.*@-").find(symbols[i]) == std::string_view::npos) {
                        const int column = static_cast<int>(&symbols[i] - line.data()) + 1;
                        throw BadPuzzle(Message{"text.unknown-symbol"}.with(
                                            "text", excerpt(symbols.substr(i, 1))),
                                        TextPlace{number, column});
                    }
                    cells.push_back({row, i, symbols[i]});
                }
                ++row;
            }
        }
    }
    puzzle.start = position_of(cells);
    if (!target.empty()) puzzle.start.target = hole_named(target);
    Game game(puzzle);
    for (const std::string_view jump : split(jumps, ' ')) {
        if (jump.empty()) continue;
        const auto ends = split(jump, '-');
        game.jump(hole_named(ends.front()), hole_named(ends.back()));
    }
    for (const std::string_view note : notes) {
        const std::string_view name = note.substr(0, note.find(' '));
        std::string_view text = trim(note.substr(name.size()));
        std::string_view mark;
        if (const auto end = text.find(']', 2); text.starts_with('[') && end != text.npos) {
            mark = text.substr(1, end - 1);
            text = trim(text.substr(end + 1));
        }
        game.set_note(hole_named(name), std::string(mark), std::string(text));
    }
    return game;
}

std::string write_game(const Game& game) {
    const Position& start = game.puzzle().start;
    std::string text;
    if (!game.puzzle().title.empty()) text += "title: " + game.puzzle().title + '\n';
    for (int row = 0; row < start.rows(); ++row) {
        for (int column = 0; column < start.columns(); ++column) {
            const Hole hole{row, column};
            const std::string_view symbols = start.target == hole ? "*@" : ".o";
            text += start.holes.contains(hole) ? symbols[start.pegs.contains(hole)] : '-';
            text += column + 1 < start.columns() ? ' ' : '\n';
        }
    }
    if (!game.history().empty()) {
        text += "jumps:";
        for (const Jump jump : game.history()) text += ' ' + jump.name();
        text += '\n';
    }
    for (const auto& [hole, note] : game.notes()) {
        text += "note: " + hole.name();
        if (!note.mark.empty()) text += " [" + note.mark + ']';
        if (!note.text.empty()) text += ' ' + note.text;
        text += '\n';
    }
    return text;
}

}  // namespace pegd
