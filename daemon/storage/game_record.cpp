#include "daemon/storage/game_record.hpp"

#include "core/board/refusal.hpp"
#include "core/puzzles/grade.hpp"
#include "core/puzzles/share_code.hpp"
#include "core/text/puzzle_text.hpp"
#include "core/text/strict_reader.hpp"

namespace pegd {

GameRow row_of(const GameRecord& record) {
    Game game = record.game;
    const std::int64_t undone = std::ssize(game.undone());
    if (undone > 0) game.redo(static_cast<int>(undone));
    const Puzzle& puzzle = game.puzzle();
    return {.text = write_game(game),
            .undone = undone,
            .code = share_code(puzzle.start),
            .name = puzzle.name,
            .date = puzzle.date,
            .difficulty = puzzle.difficulty,
            .par = puzzle.par,
            .revision = record.revision,
            .aided = record.aided,
            .played_at = record.played_at};
}

GameRecord replay(const GameRow& row) {
    const Game written = read_standard_form(row.text);
    const auto within = [](std::optional<std::int64_t> value, std::int64_t least,
                           std::int64_t most) {
        return !value || (*value >= least && *value <= most);
    };
    if (share_code(written.puzzle().start) != row.code ||
        !within(row.undone, 0, std::ssize(written.history())) ||
        !within(row.revision, 0, std::int64_t{1} << 53) ||
        !within(row.difficulty, easiest, hardest) || !within(row.par, 0, max_holes)) {
        throw Refusal(Message{"store.inconsistent"});
    }

    Game game({.start = written.puzzle().start,
               .title = written.puzzle().title,
               .name = row.name,
               .date = row.date,
               .difficulty = row.difficulty,
               .par = row.par});
    for (const Jump jump : written.history()) game.jump(jump.from, jump.to);
    if (row.undone > 0) game.undo(static_cast<int>(row.undone));
    for (const auto& [hole, note] : written.notes()) game.set_note(hole, note.mark, note.text);
    return {std::move(game), row.revision, row.aided, row.played_at};
}

}  // namespace pegd
