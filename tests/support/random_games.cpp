#include "tests/support/random_games.hpp"

#include "core/board/refusal.hpp"
#include "core/puzzles/generator.hpp"
#include "core/puzzles/library.hpp"

namespace pegd::test {
namespace {

template <class Items>
const auto& any_of(const Items& items, std::mt19937& random) {
    return *std::next(std::begin(items), static_cast<int>(random() % std::size(items)));
}

std::string awkward_text(std::mt19937& random) {
    static const std::vector<std::string> pieces{"a", " ",  "(",    ")", "[!]", "\n",        "$'",
                                                 "'", "\\", "\x12", "ખ", "# ",  "undone: a1"};
    std::string text;
    for (auto left = random() % 4; left > 0; --left) text += any_of(pieces, random);
    return text;
}

}  // namespace

void play_at_random(Game& game, std::mt19937& random) {
    const std::vector<Jump> legal = game.position().legal_jumps();
    if (legal.empty() || (random() % 4 == 0 && !game.history().empty()))
        return game.undo(static_cast<int>(1 + random() % 4));
    const Jump jump = any_of(legal, random);
    game.jump(jump.from, jump.to);
}

void change_at_random(Game& game, std::mt19937& random) {
    const auto& all = game.variations().all;
    const int id = all.empty() ? 0 : any_of(all, random).id;
    const HoleSet& holes = game.position().holes;
    const Hole hole = *std::next(holes.begin(), static_cast<int>(random() % holes.size()));
    try {
        switch (random() % 20) {
            case 0:
                return game.restart();
            case 1:
                return game.redo();
            case 2:
                return game.go_to(id, static_cast<int>(random() % 3));
            case 3:
            case 4:
                return game.name_variation(id, awkward_text(random));
            case 5:
                return game.drop_variation(id);
            case 6:
                return void(game.undrop_variation());
            case 7:
                return game.set_note(hole, {random() % 2 == 0 ? "?" : "", awkward_text(random)});
            case 8:
                return game.set_color({hole}, static_cast<Color>(random() % color_names.size()));
            case 9:
                return game.set_jump_note(game.history(), awkward_text(random));
            default:
                return play_at_random(game, random);
        }
    } catch (const Refusal&) {
        // There was nothing to redo, to drop, to restore or to write a note on.
    }
}

Game random_saved_game(std::mt19937& random) {
    Game game(random() % 4 == 0
                  ? generate(std::to_string(random()), 1 + static_cast<int>(random() % 2))
                  : any_of(any_of(built_in_library().packs, random).puzzles, random));
    for (auto left = random() % 60; left > 0; --left) change_at_random(game, random);
    return game;
}

}  // namespace pegd::test
