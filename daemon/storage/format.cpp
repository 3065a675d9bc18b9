#include "daemon/storage/format.hpp"

#include <array>
#include <string>
#include <string_view>
#include <utility>

namespace pegd::store_format {
namespace {

constexpr std::int64_t application_id = 0x70656764;  // "pegd"

/// Step n turns version n into version n + 1. A released step never changes: add another, and a
/// fixture for it in tests/fixtures/store.
constexpr std::array migrations{
    R"sql(
CREATE TABLE games (
    id         TEXT PRIMARY KEY,
    recency    INTEGER NOT NULL UNIQUE,
    played_at  INTEGER NOT NULL,
    revision   INTEGER NOT NULL,
    aided      INTEGER NOT NULL,
    code       TEXT NOT NULL,
    name       TEXT NOT NULL,
    date       TEXT NOT NULL,
    difficulty INTEGER,
    par        INTEGER,
    undone     INTEGER NOT NULL,
    text       TEXT NOT NULL
);
CREATE TABLE results (
    code    TEXT PRIMARY KEY,
    moves   INTEGER NOT NULL,
    unaided INTEGER NOT NULL
) WITHOUT ROWID;
CREATE TABLE dailies (date TEXT PRIMARY KEY) WITHOUT ROWID;
)sql",
};

/// What this release adds to version 1. A higher version would lock the first release out, so these
/// stand beside its tables, and its own statements keep them right through the triggers.
///
/// It would call a triangular game or a pattern damaged, so those are kept out of its sight, in
/// `newer_games`. This release reads and writes both tables as one, through `all_games`.
constexpr const char* additions = R"sql(
CREATE TABLE IF NOT EXISTS game_details (
    id       TEXT PRIMARY KEY,
    origin   TEXT NOT NULL,
    unlisted INTEGER NOT NULL,
    lineage  TEXT NOT NULL,
    details  TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS games_by_origin ON game_details (origin) WHERE origin <> '';
CREATE TABLE IF NOT EXISTS newer_games (
    id TEXT PRIMARY KEY, recency INTEGER NOT NULL UNIQUE, played_at INTEGER NOT NULL,
    revision INTEGER NOT NULL, aided INTEGER NOT NULL, code TEXT NOT NULL, name TEXT NOT NULL,
    date TEXT NOT NULL, difficulty INTEGER, par INTEGER, undone INTEGER NOT NULL, text TEXT NOT NULL
);
CREATE VIEW IF NOT EXISTS all_games AS SELECT * FROM games UNION ALL SELECT * FROM newer_games;
CREATE TABLE IF NOT EXISTS deleted_games (
    id TEXT UNIQUE, recency INTEGER PRIMARY KEY, played_at, revision, aided, code, name, date,
    difficulty, par, undone, text, deleted_at INTEGER NOT NULL
);
DROP TRIGGER IF EXISTS forget_deleted_game;
CREATE TRIGGER forget_deleted_game AFTER DELETE ON deleted_games BEGIN
    DELETE FROM game_details WHERE id = old.id
        AND NOT EXISTS (SELECT 1 FROM all_games WHERE id = old.id);
END;
CREATE VIEW IF NOT EXISTS restorable_games AS
    SELECT id, recency, played_at, revision, aided, code, name, date, difficulty, par, undone, text,
        details, origin, unlisted, lineage
    FROM deleted_games LEFT JOIN game_details USING (id)
    WHERE deleted_at > strftime('%s', 'now') - 30 * 86400;
DROP VIEW IF EXISTS saved_games;
CREATE VIEW saved_games AS SELECT *,
    (revision > 0 OR instr(text, char(10) || 'jumps: ') OR instr(text, char(10) || 'note: '))
    AS touched
FROM (
    SELECT games.*, details, origin, unlisted, lineage
    FROM games LEFT JOIN game_details USING (id)
    UNION ALL
    SELECT newer_games.*, details, origin, unlisted, lineage
    FROM newer_games LEFT JOIN game_details USING (id));

CREATE VIEW IF NOT EXISTS next_recency AS SELECT 1 + max(
    (SELECT coalesce(max(recency), 0) FROM games),
    (SELECT coalesce(max(recency), 0) FROM newer_games));
CREATE TRIGGER IF NOT EXISTS keep_order_on_insert AFTER INSERT ON games
WHEN new.recency <= (SELECT max(recency) FROM newer_games) BEGIN
    UPDATE games SET recency = (SELECT * FROM next_recency) WHERE id = new.id;
END;
CREATE TRIGGER IF NOT EXISTS keep_order_on_update AFTER UPDATE OF recency ON games
WHEN new.recency <= (SELECT max(recency) FROM newer_games) BEGIN
    UPDATE games SET recency = (SELECT * FROM next_recency) WHERE id = new.id;
END;
)sql";

/// What each of the two tables of games has. `$table` is its name, and `$takes` says which games
/// are its own.
constexpr std::string_view for_each_table = R"sql(
CREATE INDEX IF NOT EXISTS $table_by_puzzle ON $table (code, name, date,
    (revision > 0 OR instr(text, char(10) || 'jumps: ') OR instr(text, char(10) || 'note: ')),
    recency);
CREATE TRIGGER IF NOT EXISTS keep_deleted_$table AFTER DELETE ON $table BEGIN
    INSERT OR REPLACE INTO deleted_games VALUES (old.id, NULL, old.played_at, old.revision,
        old.aided, old.code, old.name, old.date, old.difficulty, old.par, old.undone, old.text,
        strftime('%s', 'now'));
END;
CREATE TRIGGER IF NOT EXISTS undelete_saved_$table AFTER INSERT ON $table BEGIN
    DELETE FROM deleted_games WHERE id = new.id;
END;
CREATE TRIGGER IF NOT EXISTS save_in_$table INSTEAD OF INSERT ON all_games WHEN $takes BEGIN
    INSERT INTO $table VALUES (new.id, (SELECT * FROM next_recency), new.played_at, new.revision,
        new.aided, new.code, new.name, new.date, new.difficulty, new.par, new.undone, new.text)
    ON CONFLICT (id) DO UPDATE SET recency = excluded.recency, played_at = excluded.played_at,
        revision = excluded.revision, aided = excluded.aided, undone = excluded.undone,
        text = excluded.text;
END;
)sql";

void add_to_table(sqlite::Database& database, std::string_view table, std::string_view takes) {
    std::string script(for_each_table);
    for (const auto& [name, value] : {std::pair{"$table", table}, {"$takes", takes}}) {
        for (std::size_t at = 0; (at = script.find(name, at)) != std::string::npos;) {
            script.replace(at, std::string_view(name).size(), value);
        }
    }
    database.run_script(script);
}

}  // namespace

std::int64_t current_version() {
    return migrations.size();
}

std::int64_t version_of(sqlite::Database& database) {
    // One statement, so that all three come from before or after another daemon's migration.
    auto row = database.query(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_user_version, pragma_application_id");
    row.next();
    const std::int64_t version = row.integer(0);
    const bool is_ours = version > 0 && row.integer(1) == application_id;
    const bool is_blank = version == 0 && row.integer(2) == 0;
    if (is_ours || is_blank) return version;
    throw sqlite::Error(sqlite::Error::Kind::damaged, "it is another program's database");
}

bool has_additions(sqlite::Database& database) {
    return database.number("SELECT count(*) FROM sqlite_master WHERE name = 'all_games'") > 0;
}

void migrate(sqlite::Database& database) {
    database.run("BEGIN IMMEDIATE");
    // Read under the lock: another daemon may have got here first.
    for (auto version = version_of(database); version < current_version(); ++version) {
        database.run_script(migrations.at(version));
        database.run_script("PRAGMA application_id = " + std::to_string(application_id) +
                            "; PRAGMA user_version = " + std::to_string(version + 1));
    }
    database.run_script(additions);
    add_to_table(database, "games", "new.code GLOB 'p1*'");
    add_to_table(database, "newer_games", "new.code NOT GLOB 'p1*'");
    database.run("COMMIT");
}

}  // namespace pegd::store_format
