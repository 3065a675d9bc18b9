#include "daemon/store/migrations/format_1.hpp"

#include <nlohmann/json.hpp>

#include "core/board/refusal.hpp"
#include "core/puzzles/achievements.hpp"
#include "core/puzzles/library.hpp"
#include "core/puzzles/share_code.hpp"
#include "daemon/store/schema.hpp"
#include "protocol/message.hpp"

namespace pegd::migrations {
namespace {

/// Leaves the old rows in temporary tables, and the store empty.
void set_old_tables_aside(sqlite::Database& database) {
    database.run_script(R"sql(
CREATE TABLE IF NOT EXISTS newer_games AS SELECT * FROM games WHERE 0;
CREATE TABLE IF NOT EXISTS deleted_games AS SELECT *, 0 AS deleted_at FROM games WHERE 0;
CREATE TABLE IF NOT EXISTS game_details (id, origin, unlisted, lineage, details);
CREATE TEMP TABLE old_games AS SELECT * FROM (
    SELECT *, NULL AS deleted_at FROM games UNION ALL SELECT *, NULL FROM newer_games
    UNION ALL SELECT * FROM deleted_games) LEFT JOIN game_details USING (id);
CREATE TEMP TABLE old_results AS SELECT * FROM results;
CREATE TEMP TABLE old_dailies AS SELECT * FROM dailies;
DROP VIEW IF EXISTS saved_games;
DROP VIEW IF EXISTS restorable_games;
DROP VIEW IF EXISTS next_recency;
DROP VIEW IF EXISTS all_games;
DROP TABLE games;
DROP TABLE newer_games;
DROP TABLE deleted_games;
DROP TABLE game_details;
DROP TABLE results;
DROP TABLE dailies;
)sql");
}

/// Results were kept by share code alone. This gives `key` the result of its board.
void copy_result(sqlite::Database& database, const std::string& key, const Puzzle& puzzle) {
    database.run(
        "INSERT OR IGNORE INTO results SELECT ?, moves, unaided FROM old_results WHERE code = ?",
        key, share_code(puzzle.start));
}

void convert_game(sqlite::Database& database, const std::string& id, const std::string& columns) {
    const rpc::Json json = rpc::parse({columns});
    const GameRecord record = read_format_1_game(rpc::Field(json));
    schema::write_game_row(database, id, record);

    const Puzzle& puzzle = record.game.puzzle();
    if (record.game.has_got_stuck())
        schema::write_ending(database, puzzle_key(puzzle), record.game.position().pegs.size());
    const auto wins = [&](const Variation& each) { return each.wins_from(puzzle.start); };
    if (std::ranges::none_of(record.game.variations().all, wins)) return;
    if (is_lesson(puzzle)) copy_result(database, puzzle_key(puzzle), puzzle);
    if (!puzzle.date.empty()) copy_result(database, daily_key(puzzle.date), puzzle);
}

void keep_as_damaged(sqlite::Database& database, const std::string& id,
                     const std::string& columns) {
    database.run(
        "REPLACE INTO games (id, recency, body)"
        " VALUES (?, (SELECT coalesce(max(recency), 0) + 1 FROM games), ?)",
        id, columns);
}

/// In the order of the query in `convert_games`.
std::string columns_of(const sqlite::Rows& row) {
    rpc::Json json;
    int column = 2;
    for (const char* name : {"text", "code", "name", "date", "details", "origin", "lineage"})
        json[name] = row.text(column++);
    for (const char* name : {"undone", "revision", "playedAt"}) json[name] = row.integer(column++);
    for (const char* name : {"aided", "unlisted"}) json[name] = row.integer(column++) != 0;
    for (const char* name : {"difficulty", "par"}) {
        if (const auto figure = row.optional_integer(column++)) json[name] = *figure;
    }
    return rpc::to_text(json);
}

/// The deleted ones first, so that a game which is in both lists ends up not deleted.
void convert_games(sqlite::Database& database) {
    auto row = database.query(
        "SELECT id, deleted_at, text, code, name, date, details, origin, lineage, undone, revision,"
        " played_at, aided, unlisted, difficulty, par"
        " FROM old_games ORDER BY deleted_at IS NULL, recency");
    while (row.next()) {
        const std::string id = row.text(0);
        const std::string columns = columns_of(row);
        try {
            convert_game(database, id, columns);
        } catch (const Refusal&) {
            keep_as_damaged(database, id, columns);
        } catch (const rpc::Error&) {
            keep_as_damaged(database, id, columns);
        }
        if (const std::int64_t deleted_at = row.integer(1))
            database.run("UPDATE games SET deleted_at = ? WHERE id = ?", deleted_at, id);
    }
}

}  // namespace

void convert_format_1(sqlite::Database& database) {
    set_old_tables_aside(database);
    schema::create_tables(database);
    database.run("INSERT INTO results SELECT * FROM old_results");
    database.run("INSERT INTO dailies SELECT * FROM old_dailies");
    convert_games(database);
    // If only a lesson has this board, the win was the lesson's, even if its game has gone.
    for (const Pack& pack : built_in_library().packs) {
        for (const Puzzle& puzzle : pack.puzzles) {
            if (is_lesson(puzzle) && is_lesson(*find_puzzle(puzzle.start)))
                copy_result(database, puzzle_key(puzzle), puzzle);
        }
    }
}

}  // namespace pegd::migrations
