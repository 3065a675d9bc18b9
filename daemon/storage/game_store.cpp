#include "daemon/storage/game_store.hpp"

#include <limits>
#include <utility>

#include "core/words/catalogue.hpp"
#include "core/words/unicode.hpp"
#include "daemon/log.hpp"

namespace pegd {
namespace {

using sqlite::Database;

/// The order of `SELECT * FROM games`.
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
    text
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
            .played_at = row.integer(column::played_at)};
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
        auto row = database.query("SELECT * FROM games WHERE id = ?", id);
        if (row.next()) record = record_from(row);
    });
    return record;
}

std::optional<GameStore::Summary> GameStore::summary(const std::string& id) {
    std::optional<Summary> found;
    read([&](Database& database) {
        auto row = database.query("SELECT revision, aided FROM games WHERE id = ?", id);
        if (row.next()) found = {row.integer(0), row.integer(1) != 0};
    });
    return found;
}

GamePage GameStore::list(int limit, std::optional<std::int64_t> cursor) {
    GamePage page;
    read([&](Database& database) {
        auto row = database.query("SELECT * FROM games WHERE recency <= ? ORDER BY recency DESC",
                                  cursor.value_or(std::numeric_limits<std::int64_t>::max()));
        while (row.next()) {
            if (std::ssize(page.games) == limit) {
                page.next = row.integer(column::recency);
                break;
            }
            try {
                page.games.push_back({row.text(column::id), record_from(row)});
            } catch (const StoreError& damage) {
                page.games.push_back({row.text(column::id), damage.message()});
            }
        }
    });
    return page;
}

void GameStore::save(const std::string& id, const GameRecord& record) {
    const GameRow row = row_of(record);
    file_.write([&](Database& database) {
        database.run(
            "INSERT INTO games VALUES"
            " (?, (SELECT coalesce(max(recency), 0) + 1 FROM games), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
            " ON CONFLICT (id) DO UPDATE SET recency = excluded.recency,"
            " played_at = excluded.played_at, revision = excluded.revision,"
            " aided = excluded.aided, undone = excluded.undone, text = excluded.text",
            id, row.played_at, row.revision, row.aided, row.code, row.name, row.date,
            row.difficulty, row.par, row.undone, row.text);
    });
}

void GameStore::make_last_played(const std::string& id) {
    file_.write([&](Database& database) {
        database.run(
            "UPDATE games SET recency = (SELECT max(recency) + 1 FROM games)"
            " WHERE id = ? AND recency < (SELECT max(recency) FROM games)",
            id);
    });
}

bool GameStore::remove(const std::string& id) {
    bool existed = false;
    file_.write([&](Database& database) {
        existed = summary(id).has_value();
        database.run("DELETE FROM games WHERE id = ?", id);
    });
    return existed;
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

bool GameStore::has_changed() {
    const auto now = file_.generation();
    return std::exchange(generation_, now) != now;
}

void if_store_allows(const std::function<void()>& action) {
    try {
        action();
    } catch (const StoreError& error) {
        log::debug(Catalogue::english().say(error.message()));
    }
}

}  // namespace pegd
