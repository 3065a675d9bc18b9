#include "daemon/storage/format.hpp"

#include <array>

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
    if (is_ours || is_blank || version > current_version()) return version;
    throw sqlite::Error(sqlite::Error::Kind::damaged, "it is another program's database");
}

void migrate(sqlite::Database& database) {
    database.run("BEGIN IMMEDIATE");
    // Read under the lock: another daemon may have got here first.
    for (auto version = version_of(database); version < current_version(); ++version) {
        database.run_script(migrations.at(version));
        database.run_script("PRAGMA application_id = " + std::to_string(application_id) +
                            "; PRAGMA user_version = " + std::to_string(version + 1));
    }
    database.run("COMMIT");
}

}  // namespace pegd::store_format
