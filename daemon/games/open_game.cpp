#include "daemon/games/open_game.hpp"

#include <utility>

namespace pegd {

void OpenGame::show_as(Puzzle puzzle) {
    if (!saved_puzzle) saved_puzzle = game().puzzle();
    if (saved_puzzle == puzzle) saved_puzzle.reset();
    record.game.set_puzzle(std::move(puzzle));
}

void OpenGame::show_as_saved() {
    if (saved_puzzle) show_as(*saved_puzzle);
}

GameRecord OpenGame::record_to_save() const {
    GameRecord saved = record;
    if (saved_puzzle) saved.game.set_puzzle(*saved_puzzle);
    return saved;
}

void OpenGame::replace_record(GameRecord other) {
    const Puzzle shown = game().puzzle();
    record = std::move(other);
    if (std::exchange(saved_puzzle, std::nullopt) && shown.start == game().puzzle().start)
        show_as(shown);
}

}  // namespace pegd
