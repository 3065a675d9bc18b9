#include "core/text/puzzle_text.hpp"

#include "core/board/refusal.hpp"
#include "core/puzzles/pack.hpp"
#include "core/view/game_pane.hpp"
#include "core/words/unicode.hpp"
#include "tests/fuzz/target.hpp"

using namespace pegd;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto require_safe = [](const Message& message) {
        for (const Catalogue& words : Catalogue::all()) {
            const std::string sentence = words.say(message);
            fuzz::require(sanitize_for_display(sentence) == sentence,
                          "an error or a warning is safe to show");
        }
    };
    const PackFile pack = read_pack(fuzz::text_of(data, size));
    for (const PackFile::Problem& problem : pack.problems) require_safe(problem.message);
    std::optional<Game> game;
    try {
        game = read_game(fuzz::text_of(data, size));
    } catch (const Refusal& refusal) {
        require_safe(refusal.message());
        return 0;
    }
    // A pack keeps the notes with its puzzle, since it has no game.
    Puzzle noted = game->puzzle();
    noted.notes = game->notes();
    noted.jump_notes = game->jump_notes();
    fuzz::require(pack.entries.size() == 1 && pack.entries.front().puzzle == noted,
                  "a puzzle is a pack of one");
    const Position& start = game->puzzle().start;
    fuzz::require(start.jumps_left() >= 0 && (start.pegs - start.holes).empty() &&
                      start.holes.size() <= max_holes,
                  "a puzzle is valid");
    fuzz::require(read_game(write_game(*game)) == *game, "a game survives being written");

    const Typesetter setter(Catalogue::english(), {.width = static_cast<int>(size % 60) + 1});
    for (const Line& line : draw_game({*game, View{}}, setter)) {
        fuzz::require(sanitize_for_display(text_of(line)) == text_of(line),
                      "a pane is safe to show");
    }
    return 0;
}
