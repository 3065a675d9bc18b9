#include "daemon/storage/game_store.hpp"

#include <limits>
#include <utility>

#include "core/puzzles/share_code.hpp"
#include "core/words/catalogue.hpp"
#include "core/words/unicode.hpp"
#include "daemon/log.hpp"
#include "daemon/os/system.hpp"

namespace pegd {
namespace {

using sqlite::Database;

/// The order of the views `saved_games` and `restorable_games`.
namespace column {
enum : int {
    id,
    recency,
    played_at,
    revision,
    aided,
    code,
    name,
    date,
    difficulty,
    par,
    undone,
    text,
    details,
    origin,
    unlisted,
    lineage
};
}

GameRow read_row(const sqlite::Rows& row) {
    return {.text = row.text(column::text),
            .undone = row.integer(column::undone),
            .code = row.text(column::code),
            .name = row.text(column::name),
            .date = row.text(column::date),
            .difficulty = row.optional_integer(column::difficulty),
            .par = row.optional_integer(column::par),
            .revision = row.integer(column::revision),
            .aided = row.integer(column::aided) != 0,
            .played_at = row.integer(column::played_at),
            .details = row.text(column::details),
            .origin = row.text(column::origin),
            .is_unlisted = row.integer(column::unlisted) != 0,
            .lineage = row.text(column::lineage)};
}

}  // namespace

void GameStore::transaction(const std::function<void()>& work) {
    file_.write([&](Database&) { work(); });
}

GameRecord GameStore::record_from(const sqlite::Rows& row) const {
    try {
        return replay(read_row(row));
    } catch (const Refusal& refusal) {
        throw StoreError(Message{"store.bad-game"}
                             .with("game", excerpt(row.text(column::id)))
                             .with("path", file_.shown_path())
                             .with("cause", refusal.message()));
    }
}

std::optional<GameRecord> GameStore::load(const std::string& id) {
    std::optional<GameRecord> record;
    read([&](Database& database) {
        auto row = database.query("SELECT * FROM saved_games WHERE id = ?", id);
        if (row.next()) record = record_from(row);
    });
    return record;
}

std::optional<GameStore::Summary> GameStore::summary(const std::string& id) {
    std::optional<Summary> found;
    read([&](Database& database) {
        auto row =
            database.query("SELECT revision, aided, lineage FROM saved_games WHERE id = ?", id);
        if (row.next()) found = {row.integer(0), row.integer(1) != 0, Lineage::parse(row.text(2))};
    });
    return found;
}

ListedGame GameStore::listing_from(const sqlite::Rows& row) const {
    try {
        return {row.text(column::id), record_from(row)};
    } catch (const StoreError& damage) {
        return {row.text(column::id), damage.message()};
    }
}

GamePage GameStore::list(const GameQuery& query) {
    using Which = GameQuery::Which;
    const std::int64_t from = query.cursor.value_or(std::numeric_limits<std::int64_t>::max());
    GamePage page;
    read([&](Database& database) {
        page = {};
        auto row =
            query.which == Which::deleted
                ? database.query(
                      "SELECT * FROM restorable_games WHERE recency <= ? ORDER BY recency DESC",
                      from)
                : database.query(
                      "SELECT * FROM saved_games WHERE recency <= ?"
                      " AND (touched OR ? OR (? AND unlisted IS NOT 1)) ORDER BY recency DESC",
                      from, query.which == Which::all, query.which == Which::listed);
        while (!page.next && row.next()) {
            if (std::ssize(page.games) < query.limit) {
                page.games.push_back(listing_from(row));
            } else {
                page.next = row.integer(column::recency);
            }
        }
    });
    return page;
}

std::int64_t GameStore::count() {
    std::int64_t games = 0;
    read([&](Database& database) { games = database.number("SELECT count(*) FROM all_games"); });
    return games;
}

std::optional<std::string> GameStore::latest_like(const GameRecord& wanted, bool touched) {
    const Puzzle& puzzle = wanted.game.puzzle();
    std::optional<std::string> id;
    read([&](Database& database) {
        auto row = wanted.origin.empty()
                       ? database.query(
                             "SELECT * FROM saved_games WHERE code = ? AND name = ? AND date = ?"
                             " AND touched = ? ORDER BY recency DESC",
                             share_code(puzzle.start), puzzle.name, puzzle.date, touched)
                       : database.query(
                             "SELECT * FROM saved_games WHERE origin = ? AND origin <> ''"
                             " AND touched = ? ORDER BY +recency DESC",
                             wanted.origin, touched);
        for (id.reset(); !id && row.next();) {
            if (std::holds_alternative<GameRecord>(listing_from(row).content))
                id = row.text(column::id);
        }
    });
    return id;
}

std::vector<GameRecord> GameStore::latest_of_each_name() {
    std::vector<GameRecord> records;
    read([&](Database& database) {
        records.clear();
        auto row = database.query(
            "SELECT * FROM saved_games WHERE recency IN"
            " (SELECT max(recency) FROM saved_games WHERE touched AND name <> '' GROUP BY code, "
            "name)");
        while (row.next()) {
            ListedGame listed = listing_from(row);
            if (auto* const record = std::get_if<GameRecord>(&listed.content))
                records.push_back(std::move(*record));
        }
    });
    return records;
}

void GameStore::save(const std::string& id, const GameRecord& record) {
    const GameRow row = row_of(record);
    file_.write([&](Database& database) {
        database.run("INSERT INTO all_games VALUES (?, NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", id,
                     row.played_at, row.revision, row.aided, row.code, row.name, row.date,
                     row.difficulty, row.par, row.undone, row.text);
        database.run(
            "INSERT INTO game_details VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET"
            " lineage = excluded.lineage, details = excluded.details",
            id, row.origin, row.is_unlisted, row.lineage, row.details);
    });
}

void GameStore::make_last_played(const std::string& id) {
    file_.write([&](Database& database) {
        // To be saved again is to become the last played.
        database.run(
            "INSERT INTO all_games SELECT * FROM all_games"
            " WHERE id = ? AND recency + 1 < (SELECT * FROM next_recency)",
            id);
    });
}

std::optional<ListedGame> GameStore::remove(const std::string& id) {
    std::optional<ListedGame> removed;
    file_.write([&](Database& database) {
        if (auto row = database.query("SELECT * FROM saved_games WHERE id = ?", id); row.next()) {
            removed = listing_from(row);
        }
        database.run("DELETE FROM games WHERE id = ?", id);
        database.run("DELETE FROM newer_games WHERE id = ?", id);
    });
    return removed;
}

void GameStore::forget_old_deletions() {
    file_.write([](Database& database) {
        database.run("DELETE FROM deleted_games WHERE id NOT IN (SELECT id FROM restorable_games)");
    });
}

bool GameStore::is_deleted(const std::string& id) {
    bool found = false;
    read([&](Database& database) {
        found = database.query("SELECT 1 FROM deleted_games WHERE id = ?", id).next();
    });
    return found;
}

bool GameStore::undelete(const std::string& id) {
    bool found = false;
    file_.write([&](Database& database) {
        found = database.query("SELECT 1 FROM restorable_games WHERE id = ?", id).next();
        database.run(
            "INSERT INTO all_games SELECT id, NULL,"
            " played_at, revision, aided, code, name, date, difficulty, par, undone, text"
            " FROM restorable_games WHERE id = ?",
            id);
    });
    return found;
}

void GameStore::copy_to(const std::filesystem::path& file) {
    const auto failure = [&](const std::string& cause) {
        return StoreError(Message{"store.failed"}
                              .with("path", harmless(file.parent_path().string()))
                              .with("cause", cause));
    };
    read([&](Database& database) {
        try {
            std::filesystem::remove(file);
            os::create_private_file(file);
            database.run("VACUUM INTO ?", file.string());
        } catch (const std::system_error& error) {
            throw failure(error.code().message());
        } catch (const sqlite::Error& error) {
            if (error.kind == sqlite::Error::Kind::damaged) throw;
            throw failure(error.what());
        }
    });
}

Achievements GameStore::achievements() {
    Achievements all;
    read([&](Database& database) {
        for (auto row = database.query("SELECT code, moves, unaided FROM results"); row.next();) {
            all.best[row.text(0)] = {static_cast<int>(row.integer(1)), row.integer(2) != 0};
        }
        for (auto row = database.query("SELECT date FROM dailies"); row.next();) {
            all.dailies.insert(row.text(0));
        }
    });
    return all;
}

void GameStore::add(const Achievements& achievements) {
    file_.write([&](Database& database) {
        for (const auto& [code, best] : achievements.best) {
            database.run(
                "INSERT INTO results VALUES (?, ?, ?) ON CONFLICT (code) DO UPDATE SET"
                " moves = min(moves, excluded.moves), unaided = max(unaided, excluded.unaided)",
                code, best.moves, best.unaided);
        }
        for (const std::string& date : achievements.dailies) {
            database.run("INSERT OR IGNORE INTO dailies VALUES (?)", date);
        }
    });
}

void if_store_allows(const std::function<void()>& action) {
    try {
        action();
    } catch (const StoreError& error) {
        log::debug(Catalogue::english().say(error.message()));
    }
}

}  // namespace pegd
