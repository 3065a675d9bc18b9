#include "daemon/storage/game_record.hpp"

#include "core/board/refusal.hpp"
#include "core/puzzles/grade.hpp"
#include "core/puzzles/share_code.hpp"
#include "core/text/standard_form.hpp"
#include "core/text/strict_reader.hpp"
#include "daemon/storage/game_details.hpp"

namespace pegd {

GameRow row_of(const GameRecord& record) {
    const Game& game = record.game;
    const Puzzle& puzzle = game.puzzle();
    Game line(Puzzle{puzzle.start, puzzle.title});
    line.follow(game.line(), game.line().size());
    for (const auto& [hole, note] : game.notes()) line.set_note(hole, note.mark, note.text);
    return {.text = text::standard_form(line),
            .undone = std::ssize(game.undone()),
            .code = share_code(puzzle.start),
            .name = puzzle.name,
            .date = puzzle.date,
            .difficulty = puzzle.difficulty,
            .par = puzzle.par,
            .revision = record.revision,
            .aided = record.aided,
            .played_at = record.played_at,
            .details = write_details(game, record.note_history),
            .origin = record.origin,
            .is_unlisted = record.is_unlisted,
            .lineage = record.lineage.text()};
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

    // An earlier release may have played on since the details were written. Its line then becomes
    // a variation, and its notes a change.
    auto [variations, note_history, credits] = read_details(row.details, written.puzzle().start);
    Game game({.start = written.puzzle().start,
               .title = written.puzzle().title,
               .name = row.name,
               .date = row.date,
               .difficulty = row.difficulty,
               .par = row.par,
               .credits = std::move(credits)},
              std::move(variations));
    game.follow(written.line(), written.line().size() - row.undone);
    for (const auto& [hole, note] : written.notes()) game.set_note(hole, note.mark, note.text);
    note_history.catch_up(game.notes());
    return {std::move(game),         row.revision, row.aided,       row.played_at,
            std::move(note_history), row.origin,   row.is_unlisted, Lineage::parse(row.lineage)};
}

}  // namespace pegd
