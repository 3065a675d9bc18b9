#include "daemon/store/schema.hpp"

#include <nlohmann/json.hpp>

#include "core/puzzles/achievements.hpp"
#include "daemon/store/migrations/format_1.hpp"
#include "protocol/message.hpp"

namespace pegd::schema {
namespace {

constexpr std::int64_t application_id = 0x70656764;  // "pegd"

}  // namespace

std::int64_t format_of(sqlite::Database& database) {
    // Use one statement, so that another daemon's migration cannot come between the three values.
    auto row = database.query(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_user_version, pragma_application_id");
    row.next();
    const std::int64_t format = row.integer(0);
    const bool is_ours = format > 0 && row.integer(1) == application_id;
    const bool is_blank = format == 0 && row.integer(2) == 0;
    if (is_ours || is_blank) return format;
    throw sqlite::Error(sqlite::Error::Kind::damaged, "it is another program's database");
}

void bring_up_to_date(sqlite::Database& database) {
    const std::int64_t format = format_of(database);
    if (format == 0) create_tables(database);
    if (format == 1) migrations::convert_format_1(database);
}

void create_tables(sqlite::Database& database) {
    database.run_script(R"sql(
CREATE TABLE games (
    id         TEXT PRIMARY KEY,
    recency    INTEGER NOT NULL UNIQUE,
    deleted_at INTEGER,
    puzzle     TEXT NOT NULL DEFAULT '',
    date       TEXT NOT NULL DEFAULT '',
    touched    INTEGER NOT NULL DEFAULT 1,
    listed     INTEGER NOT NULL DEFAULT 1,
    under_way  INTEGER NOT NULL DEFAULT 0,
    revision   INTEGER NOT NULL DEFAULT 0,
    aided      INTEGER NOT NULL DEFAULT 0,
    lineage    TEXT NOT NULL DEFAULT '',
    body       TEXT NOT NULL
);
CREATE INDEX games_by_puzzle ON games (touched, puzzle, recency, under_way, deleted_at);
CREATE INDEX games_by_state ON games (under_way, recency) WHERE touched AND deleted_at IS NULL;
CREATE INDEX games_by_deletion ON games (deleted_at) WHERE deleted_at IS NOT NULL;
CREATE TABLE results (
    puzzle  TEXT PRIMARY KEY,
    moves   INTEGER NOT NULL,
    unaided INTEGER NOT NULL
) WITHOUT ROWID;
CREATE TABLE endings (puzzle TEXT PRIMARY KEY, pegs INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE dailies (date TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE shown (game TEXT NOT NULL, asked_at INTEGER NOT NULL);
)sql");
    database.run_script("PRAGMA application_id = " + std::to_string(application_id) +
                        "; PRAGMA user_version = " + std::to_string(current_format));
}

void write_ending(sqlite::Database& database, const std::string& puzzle, int pegs) {
    database.run(
        "INSERT INTO endings VALUES (?, ?)"
        " ON CONFLICT (puzzle) DO UPDATE SET pegs = min(pegs, excluded.pegs)",
        puzzle, pegs);
}

void write_game_row(sqlite::Database& database, const std::string& id, const GameRecord& record) {
    const Puzzle& puzzle = record.game.puzzle();
    database.run(
        "REPLACE INTO games VALUES (?, (SELECT coalesce(max(recency), 0) + 1 FROM games), NULL,"
        " ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        id, puzzle_key(puzzle), puzzle.date, record.is_touched(), record.is_listed(),
        record.is_under_way(), record.revision, record.aided, record.lineage.text(),
        rpc::to_text(record_json(record)));
}

}  // namespace pegd::schema
