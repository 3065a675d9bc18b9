#include "daemon/storage/game_store.hpp"

#include <limits>
#include <utility>

#include "core/puzzles/grade.hpp"
#include "core/puzzles/share_code.hpp"
#include "core/text/puzzle_text.hpp"
#include "core/words/unicode.hpp"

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

/// The text lists the undone jumps too, so that one replay checks the redo history as well.
std::string text_with_undone_jumps(Game game) {
    if (!game.undone().empty()) game.redo(static_cast<int>(game.undone().size()));
    return write_game(game);
}

Game replay(const sqlite::Rows& row) {
    const Game written = read_game(row.text(column::text));
    const std::int64_t undone = row.integer(column::undone);
    const auto within = [&](int number, std::int64_t least, std::int64_t most) {
        return !row.optional_integer(number) ||
               (row.integer(number) >= least && row.integer(number) <= most);
    };
    if (share_code(written.puzzle().start) != row.text(column::code) ||
        !within(column::undone, 0, std::ssize(written.history())) ||
        !within(column::revision, 0, std::int64_t{1} << 53) ||
        !within(column::difficulty, easiest, hardest) || !within(column::par, 0, max_holes)) {
        throw Refusal(Message{"store.inconsistent"});
    }

    Game game({.start = written.puzzle().start,
               .title = written.puzzle().title,
               .name = row.text(column::name),
               .date = row.text(column::date),
               .difficulty = row.optional_integer(column::difficulty),
               .par = row.optional_integer(column::par)});
    for (const Jump jump : written.history()) game.jump(jump.from, jump.to);
    if (undone > 0) game.undo(static_cast<int>(undone));
    for (const auto& [hole, note] : written.notes()) game.set_note(hole, note.mark, note.text);
    return game;
}

}  // namespace

void GameStore::transaction(const std::function<void()>& work) {
    file_.write([&](Database&) { work(); });
}

GameRecord GameStore::record_from(const sqlite::Rows& row) const {
    try {
        return {replay(row), row.integer(column::revision), row.integer(column::aided) != 0,
                row.integer(column::played_at)};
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
    const Game& game = record.game;
    const Puzzle& puzzle = game.puzzle();
    file_.write([&](Database& database) {
        database.run(
            "INSERT INTO games VALUES"
            " (?, (SELECT coalesce(max(recency), 0) + 1 FROM games), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
            " ON CONFLICT (id) DO UPDATE SET recency = excluded.recency,"
            " played_at = excluded.played_at, revision = excluded.revision,"
            " aided = excluded.aided, undone = excluded.undone, text = excluded.text",
            id, record.played_at, record.revision, record.aided, share_code(puzzle.start),
            puzzle.name, puzzle.date, puzzle.difficulty, puzzle.par, game.undone().size(),
            text_with_undone_jumps(game));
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

}  // namespace pegd
