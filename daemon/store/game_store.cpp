#include "daemon/store/game_store.hpp"

#include <nlohmann/json.hpp>
#include <utility>

#include "core/words/catalogue.hpp"
#include "core/words/unicode.hpp"
#include "daemon/log.hpp"
#include "daemon/os/system.hpp"
#include "daemon/store/schema.hpp"
#include "protocol/message.hpp"

namespace pegd {
namespace {

using sqlite::Database;

std::int64_t now_in_seconds() {
    return std::time(nullptr);
}

std::int64_t microseconds_of(std::chrono::system_clock::time_point time) {
    return std::chrono::duration_cast<std::chrono::microseconds>(time.time_since_epoch()).count();
}

/// A game that was deleted before this time can no longer be restored.
std::int64_t oldest_restorable() {
    return now_in_seconds() - std::chrono::seconds(std::chrono::days(30)).count();
}

void make_last(Database& database, const std::string& id) {
    database.run(
        "UPDATE games SET recency = (SELECT max(recency) FROM games) + 1"
        " WHERE id = ? AND recency < (SELECT max(recency) FROM games)",
        id);
}

void write_batch(Database& database, const Batch& batch) {
    for (const auto& [id, record] : batch.games) {
        record ? schema::write_game_row(database, id, *record) : make_last(database, id);
    }
    for (const auto& [key, best] : batch.achievements.best) {
        database.run(
            "INSERT INTO results VALUES (?, ?, ?) ON CONFLICT (puzzle) DO UPDATE SET"
            " moves = min(moves, excluded.moves), unaided = max(unaided, excluded.unaided)",
            key, best.moves, best.unaided);
    }
    for (const auto& [key, pegs] : batch.achievements.endings)
        schema::write_ending(database, key, pegs);
    for (const std::string& date : batch.achievements.dailies)
        database.run("INSERT OR IGNORE INTO dailies VALUES (?)", date);
}

}  // namespace

/// The row starts with the id and the body.
ListedGame GameStore::listing_from(const sqlite::Rows& row) const {
    const auto damaged = [&](const Message& cause) -> ListedGame {
        return {row.text(0), Message{"store.bad-game"}
                                 .with("game", excerpt(row.text(0)))
                                 .with("path", file_.shown_path())
                                 .with("cause", cause)};
    };
    try {
        const rpc::Json body = rpc::parse({row.text(1)});
        return {row.text(0), read_record(rpc::Field(body))};
    } catch (const Refusal& refusal) {
        return damaged(refusal.message());
    } catch (const rpc::Error&) {
        return damaged(Message{"store.inconsistent"});
    }
}

std::optional<GameRecord> GameStore::load(const std::string& id) {
    std::optional<ListedGame> found;
    file_.read([&](Database& database) {
        auto row =
            database.query("SELECT id, body FROM games WHERE id = ? AND deleted_at IS NULL", id);
        if (row.next()) found = listing_from(row);
    });
    if (!found) return std::nullopt;
    if (const auto* const damage = std::get_if<Message>(&found->content))
        throw DamagedGame(*damage);
    return std::get<GameRecord>(std::move(found->content));
}

std::optional<GameStore::Summary> GameStore::summary(const std::string& id) {
    std::optional<Summary> found;
    file_.read([&](Database& database) {
        auto row = database.query(
            "SELECT revision, aided, lineage FROM games WHERE id = ? AND deleted_at IS NULL", id);
        if (row.next()) found = {row.integer(0), row.integer(1) != 0, Lineage::parse(row.text(2))};
    });
    return found;
}

bool GameStore::is_deleted(const std::string& id) {
    bool found = false;
    file_.read([&](Database& database) {
        found = database.query("SELECT 1 FROM games WHERE id = ? AND deleted_at > 0", id).next();
    });
    return found;
}

GamePage GameStore::list(const GameQuery& query) {
    using Which = GameQuery::Which;
    const std::int64_t from = query.cursor.value_or(std::numeric_limits<std::int64_t>::max());
    const auto rows_in = [&](Database& database) {
        if (query.which == Which::deleted) {
            return database.query(
                "SELECT id, body, recency FROM games WHERE deleted_at > ?"
                " AND +recency <= ? ORDER BY +recency DESC",
                oldest_restorable(), from);
        }
        if (query.which == Which::under_way || query.which == Which::not_under_way) {
            return database.query(
                "SELECT id, body, recency FROM games WHERE touched AND deleted_at IS NULL"
                " AND under_way = ? AND recency <= ? ORDER BY recency DESC",
                query.which == Which::under_way, from);
        }
        return database.query(
            "SELECT id, body, recency FROM games WHERE deleted_at IS NULL"
            " AND recency <= ? AND (touched OR ? OR (? AND listed)) ORDER BY recency DESC",
            from, query.which == Which::all, query.which == Which::listed);
    };
    GamePage page;
    file_.read([&](Database& database) {
        auto row = rows_in(database);
        while (!page.next && row.next()) {
            if (std::ssize(page.games) < query.limit) {
                page.games.push_back(listing_from(row));
            } else {
                page.next = row.integer(2);
            }
        }
    });
    return page;
}

std::int64_t GameStore::count() {
    std::int64_t games = 0;
    file_.read([&](Database& database) {
        games = database.number("SELECT count(*) FROM games WHERE deleted_at IS NULL");
    });
    return games;
}

std::optional<std::string> GameStore::latest(const PuzzleQuery& query, const Accept& accept) {
    std::optional<std::string> id;
    file_.read([&](Database& database) {
        auto row = database.query(
            "SELECT id, body FROM games WHERE touched = ? AND puzzle = ? AND ? IN ('', date)"
            " AND deleted_at IS NULL ORDER BY recency DESC",
            query.touched, puzzle_key(query.puzzle), query.puzzle.date);
        while (!id && row.next()) {
            const ListedGame listed = listing_from(row);
            const auto* const record = std::get_if<GameRecord>(&listed.content);
            if (record != nullptr && accept(listed.id, *record)) id = listed.id;
        }
    });
    return id;
}

std::set<std::string> GameStore::puzzles_under_way(const std::vector<std::string>& keys) {
    std::set<std::string> under_way;
    file_.read([&](Database& database) {
        for (const std::string& key : keys) {
            auto row = database.query(
                "SELECT under_way FROM games WHERE touched = 1 AND puzzle = ?"
                " AND deleted_at IS NULL ORDER BY recency DESC LIMIT 1",
                key);
            if (row.next() && row.integer(0) != 0) under_way.insert(key);
        }
    });
    return under_way;
}

std::optional<std::string> GameStore::shown_after(std::chrono::system_clock::time_point& since) {
    std::optional<std::string> id;
    file_.read([&](Database& database) {
        auto row = database.query("SELECT game, asked_at FROM shown WHERE asked_at > ?",
                                  microseconds_of(since));
        if (!row.next()) return;
        id = row.text(0);
        since = std::chrono::system_clock::time_point(std::chrono::microseconds(row.integer(1)));
    });
    return id;
}

void GameStore::ask_to_show(const std::string& id) {
    file_.write([&](Database& database) {
        database.run("REPLACE INTO shown (rowid, game, asked_at) VALUES (1, ?, ?)", id,
                     microseconds_of(std::chrono::system_clock::now()));
    });
}

Achievements GameStore::achievements() {
    Achievements all;
    file_.read([&](Database& database) {
        for (auto row = database.query("SELECT puzzle, moves, unaided FROM results"); row.next();)
            all.best[row.text(0)] = {static_cast<int>(row.integer(1)), row.integer(2) != 0};
        for (auto row = database.query("SELECT puzzle, pegs FROM endings"); row.next();)
            all.endings[row.text(0)] = static_cast<int>(row.integer(1));
        for (auto row = database.query("SELECT date FROM dailies"); row.next();)
            all.dailies.insert(row.text(0));
    });
    return all;
}

void GameStore::copy_to(const std::filesystem::path& file) {
    const auto failure = [&](const std::string& cause) {
        return StoreError(Message{"store.failed"}
                              .with("path", sanitize_for_display(file.parent_path().string()))
                              .with("cause", cause));
    };
    file_.read([&](Database& database) {
        try {
            os::create_private_file(file);
            Database(file.string(), Database::Access::shared).copy_from(database);
        } catch (const std::system_error& error) {
            throw failure(error.code().message());
        } catch (const sqlite::Error& error) {
            if (error.kind == sqlite::Error::Kind::damaged) throw;
            throw failure(error.what());
        }
    });
}

void GameStore::transaction(const std::function<void()>& work) {
    file_.lock();
    file_.write([&](Database&) { work(); });
    file_.commit();
}

void GameStore::save(const Batch& batch) {
    file_.write([&](Database& database) { write_batch(database, batch); });
}

void GameStore::save_and_commit_in_background(std::shared_ptr<const Batch> batch) {
    file_.commit_in_background(
        [batch = std::move(batch)](Database& database) { write_batch(database, *batch); });
}

std::optional<ListedGame> GameStore::remove(const std::string& id) {
    std::optional<ListedGame> removed;
    file_.write([&](Database& database) {
        if (auto row = database.query(
                "SELECT id, body FROM games WHERE id = ? AND deleted_at IS NULL", id);
            row.next()) {
            removed = listing_from(row);
        }
        if (!removed) return;
        database.run("UPDATE games SET deleted_at = ? WHERE id = ?", now_in_seconds(), id);
        make_last(database, id);
    });
    return removed;
}

void GameStore::forget_old_deletions() {
    file_.write([](Database& database) {
        database.run("DELETE FROM games WHERE deleted_at <= ?", oldest_restorable());
    });
}

bool GameStore::undelete(const std::string& id) {
    bool found = false;
    file_.write([&](Database& database) {
        database.run("UPDATE games SET deleted_at = NULL WHERE id = ? AND deleted_at > ?", id,
                     oldest_restorable());
        found = database.number("SELECT changes()") > 0;
        if (found) make_last(database, id);
    });
    return found;
}

void if_store_allows(const std::function<void()>& action) {
    try {
        action();
    } catch (const StoreError& error) {
        log::debug(Catalogue::english().say(error.message()));
    }
}

}  // namespace pegd
