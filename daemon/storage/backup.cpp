#include "daemon/storage/backup.hpp"

#include <algorithm>
#include <random>
#include <ranges>

#include "core/game/merge.hpp"
#include "core/words/unicode.hpp"
#include "daemon/os/paths.hpp"

namespace pegd {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view rescued_prefix = "unsaved-";

GameStore open_to_read(const fs::path& file) {
    return {file, [] { return false; }};
}

StoreError refusal_about(const fs::path& file, const char* id) {
    return StoreError(Message{id}.with("path", harmless(file.string())));
}

/// `write` fills a file beside `file`, which gets that name only once it is whole.
void write_whole(const fs::path& file, const std::function<void(const fs::path&)>& write) {
    const fs::path partial =
        os::with_suffix(file, '.' + std::to_string(std::random_device()()) + ".partial");
    std::error_code error;
    try {
        write(partial);
    } catch (const StoreError&) {
        fs::remove(partial, error);
        throw;
    }
    fs::rename(partial, file, error);
    if (!error) return;
    const std::string cause = error.message();
    fs::remove(partial, error);
    throw StoreError(
        Message{"store.failed"}.with("path", harmless(file.string())).with("cause", cause));
}

/// An earlier backup may be replaced. A store that is in use, or any other file, may not.
bool may_replace(const fs::path& file, const GameStore& store) {
    std::error_code ignored;
    if (!fs::exists(file, ignored)) return true;
    if (!fs::is_regular_file(file, ignored) || fs::equivalent(file, store.path(), ignored))
        return false;
    try {
        open_to_read(file).count();
        return !fs::exists(os::with_suffix(file, "-wal"), ignored);
    } catch (const StoreError&) {
        return false;
    }
}

/// The last played first.
std::vector<ListedGame> every_game(GameStore& store) {
    return store.list({.limit = std::numeric_limits<int>::max(), .which = GameQuery::Which::all})
        .games;
}

/// Its id follows from the game's, so that a second restore finds it. False if it is there already.
bool add_copy(GameStore& store, const std::string& id, const GameRecord& record) {
    for (int number = 2;; ++number) {
        const std::string copy = id + '-' + std::to_string(number);
        if (!store.summary(copy) && !store.is_deleted(copy)) {
            store.save(copy, record);
            store.make_last_played(id);
            return true;
        }
        std::optional<GameRecord> earlier;
        if_store_allows([&] { earlier = store.load(copy); });
        if (earlier && includes(earlier->game, record.game)) return false;
    }
}

void restore_game(GameStore& store, const std::string& id, GameRecord record, Restored& restored) {
    // A deleted game may be a later version than the backup's.
    const bool was_deleted = store.undelete(id);
    std::optional<GameRecord> present;
    if_store_allows([&] { present = store.load(id); });

    const bool supersedes = present && record.revision > present->revision &&
                            includes(record.game, present->game, record.note_history);
    if (supersedes || !store.summary(id)) {
        if (present) record.lineage.absorb(present->lineage);
        store.save(id, record);
        ++restored.games;
        return;
    }
    if (was_deleted) ++restored.games;
    if (!(present && includes(present->game, record.game)) && add_copy(store, id, record))
        ++restored.copies;
}

Restored take_in(GameStore& store, const fs::path& file) {
    GameStore backup = open_to_read(file);
    const std::vector<ListedGame> games = every_game(backup);
    Restored restored;
    // A transaction each, so that an editor never waits long for the lock.
    for (auto listed = games.rbegin(); listed != games.rend(); ++listed) {
        if (const auto* const record = std::get_if<GameRecord>(&listed->content)) {
            store.transaction([&] { restore_game(store, listed->id, *record, restored); });
        } else {
            ++restored.damaged;
        }
    }
    store.add(backup.achievements());
    return restored;
}

}  // namespace

std::int64_t back_up(GameStore& store, const fs::path& file) {
    std::error_code ignored;
    if (!fs::exists(store.path(), ignored)) throw StoreError(Message{"game.none-saved"});
    if (!may_replace(file, store)) throw refusal_about(file, "backup.in-the-way");
    write_whole(file, [&](const fs::path& partial) { store.copy_to(partial); });
    return open_to_read(file).count();
}

Restored restore_backup(GameStore& store, const fs::path& file) {
    if (!store.may_write()) throw StoreError(Message{"store.not-saving"});
    std::error_code ignored;
    if (!fs::is_regular_file(file, ignored) || fs::is_empty(file, ignored)) {
        throw refusal_about(file, "backup.missing");
    }
    const auto last_played = store.list({.limit = 1, .which = GameQuery::Which::all}).games;
    const Restored restored = take_in(store, file);
    if (!last_played.empty()) store.make_last_played(last_played.front().id);
    return restored;
}

void rescue(const fs::path& folder, const std::function<void(GameStore&)>& fill) {
    const std::string name = std::string(rescued_prefix) + std::to_string(std::random_device()());
    write_whole(folder / (name + ".db"), [&](const fs::path& partial) {
        GameStore aside(partial, [] { return true; });
        fill(aside);
    });
}

void take_in_rescued(GameStore& store, const fs::path& folder) {
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        const fs::path& file = entry->path();
        if (!file.filename().string().starts_with(rescued_prefix) || file.extension() != ".db")
            continue;
        if_store_allows([&] {
            take_in(store, file);
            fs::remove(file, error);
        });
    }
}

}  // namespace pegd
