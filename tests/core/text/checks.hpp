#pragma once

#include <doctest/doctest.h>

#include <random>
#include <string>
#include <string_view>

#include "core/board/refusal.hpp"
#include "core/text/puzzle_text.hpp"
#include "core/words/catalogue.hpp"
#include "tests/support/positions.hpp"

namespace pegd::test {

/// The start that `text` gives, as "o../.oo/.o*", or why it gives none, as "2:3 unknown-symbol".
inline std::string reading_of(std::string_view text) {
    const auto fault = [](const Refusal& refusal, std::optional<TextPlace> place) {
        // This throws if a language lacks the sentence.
        for (const Catalogue& words : Catalogue::all()) words.say(refusal.message());
        const std::string& id = refusal.message().id;
        std::string name = id.starts_with("text.") ? id.substr(5) : id;
        if (!place) return name;
        return std::to_string(place->line) + ':' + std::to_string(place->column) + ' ' + name;
    };
    try {
        return rows_of(read_game(text).puzzle().start);
    } catch (const BadPuzzle& bad) {
        return fault(bad, bad.place);
    } catch (const PastLimit& past) {
        return fault(past, past.place) + ' ' + std::to_string(past.limit);
    }
}

inline void check_reads(const std::string& text, std::string_view expected = worked_example) {
    INFO(text.substr(0, 500));
    CHECK_EQ(reading_of(text), std::string(expected));
}

inline std::string repeated(std::string_view piece, std::size_t times) {
    std::string text;
    while (times-- > 0) text += piece;
    return text;
}

/// Games of every shape, with titles and notes made to be awkward.
class RandomGames {
public:
    int below(std::size_t bound) { return static_cast<int>(random_() % bound); }

    template <class Things>
    auto one_of(const Things& things) {
        return *std::next(things.begin(), below(things.size()));
    }

    Position position() {
        const int rows = 1 + below(below(4) == 0 ? grid_size : 5);
        const int columns = 1 + below(below(4) == 0 ? grid_size : 5);
        const int density = 1 + below(4);
        Position position{{{0, below(columns)}, {below(rows), 0}}};
        for (int i = 0; i < rows * columns * density / 2 && position.holes.size() < max_holes;
             ++i) {
            position.holes.insert({below(rows), below(columns)});
        }
        for (const Hole hole : position.holes) {
            if (below(3) > 0) position.pegs.insert(hole);
        }
        position.pegs.insert(one_of(position.holes));
        HoleSet diamonds;
        const int wanted = below(4) > 0 ? std::min(below(5), 1) : 1 + below(position.pegs.size());
        for (int i = 0; i < wanted; ++i) diamonds.insert(one_of(position.holes));
        position.goal = Goal(diamonds);
        if (below(3) == 0) position.lattice = Lattice::triangular;
        return position;
    }

    std::string words() {
        static constexpr auto pieces = std::to_array<std::string_view>(
            {"keep",    "o",      "o . o",  " ",      "\t",      "\n",     "\r",     "\r\n",
             "[x]",     "[",      "]",      "#",      "# ",      "/",      "\\",     "\\n",
             "'",       "$'",     "\"",     ",",      "|",       ":",      "\x1b",   "\x7f",
             {"\0", 1}, "\u0085", "\u00A0", "\u2028", "\u202E",  "\uFEFF", "\uFE0F", "ખૂંટી",
             "🙂",    "●",      "```",    "a b c",  "3x1:PPH", "1 o"});
        std::string text;
        for (int count = below(5); count > 0; --count) text += one_of(pieces);
        return text;
    }

    Game game() {
        static constexpr std::array marks{"",  "!",  "]", "[", "o", "●",
                                          "#", "\\", "1", "y", ">", "ક"};
        Game game(Puzzle{position(), words()});
        for (int count = below(4); count > 0 && game.position().status() == Status::playing;
             --count) {
            const Jump jump = one_of(game.position().legal_jumps());
            game.jump(jump.from, jump.to);
        }
        for (int count = below(4); count > 0; --count) {
            const Hole hole = one_of(game.position().holes);
            const std::string mark = one_of(marks);
            game.set_note(hole, {mark, words()});
        }
        return game;
    }

private:
    std::mt19937 random_{1};
};

}  // namespace pegd::test
