#include "daemon/store/backup.hpp"

#include <algorithm>
#include <random>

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
    return StoreError(Message{id}.with("path", sanitize_for_display(file.string())));
}

/// Has `write` fill a temporary file, which is renamed to `file` only once it is complete.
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
    throw StoreError(Message{"store.failed"}
                         .with("path", sanitize_for_display(file.string()))
                         .with("cause", cause));
}

/// An earlier backup may be replaced. The store itself, or any other file, may not.
bool may_replace(const fs::path& file, GameStore& store) {
    std::error_code ignored;
    if (!fs::exists(file, ignored)) return true;
    if (!fs::is_regular_file(file, ignored) || fs::equivalent(file, store.file().path(), ignored))
        return false;
    try {
        open_to_read(file).count();
        return true;
    } catch (const StoreError&) {
        return false;
    }
}

std::optional<GameRecord> load_if_whole(GameStore& store, const std::string& id) {
    try {
        return store.load(id);
    } catch (const DamagedGame&) {
        return std::nullopt;
    }
}

/// Adds the backup's version as a game of its own. The copy's id is derived from the game's, so
/// that a second restore finds it. Returns false if the copy exists already.
bool add_copy(GameStore& store, const std::string& id, const GameRecord& record) {
    for (int number = 2;; ++number) {
        const std::string copy = id + '-' + std::to_string(number);
        if (!store.summary(copy) && !store.is_deleted(copy)) {
            store.save({{{copy, record}, {id}}});
            return true;
        }
        const auto earlier = load_if_whole(store, copy);
        if (earlier && includes(earlier->game, record.game)) return false;
    }
}

void restore_game(GameStore& store, const std::string& id, GameRecord record, Restored& restored) {
    // A deleted game may be a later version than the backup's.
    const bool was_deleted = store.undelete(id);
    const auto present = load_if_whole(store, id);

    const bool supersedes = present && record.revision > present->revision &&
                            includes(record.game, present->game, record.note_history);
    if (supersedes || !store.summary(id)) {
        if (present) record.lineage.absorb(present->lineage);
        store.save({{{id, record}}});
        ++restored.games;
        return;
    }
    if (was_deleted) ++restored.games;
    if (!(present && includes(present->game, record.game)) && add_copy(store, id, record))
        ++restored.copies;
}

Restored take_in(GameStore& store, const fs::path& file) {
    GameStore backup = open_to_read(file);
    std::vector<ListedGame> games = backup.list({}).games;
    const Achievements achievements = backup.achievements();
    Restored restored;
    // Restore a few games at a time, the oldest first, so that editors never wait long for the
    // lock.
    constexpr int games_to_a_commit = 200;
    do {
        store.transaction([&] {
            for (int i = 0; i < games_to_a_commit && !games.empty(); ++i, games.pop_back()) {
                if (auto* const record = std::get_if<GameRecord>(&games.back().content)) {
                    restore_game(store, games.back().id, std::move(*record), restored);
                } else {
                    ++restored.damaged;
                }
            }
            if (games.empty()) store.save({.achievements = achievements});
        });
    } while (!games.empty());
    return restored;
}

}  // namespace

std::int64_t back_up(GameStore& store, const fs::path& file) {
    std::error_code ignored;
    if (fs::file_size(store.file().path(), ignored) == 0 || !store.file().exists())
        throw StoreError(Message{"game.none-saved"});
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
    const auto last_played = store.list({.limit = 1}).games;
    const Restored restored = take_in(store, file);
    if (!last_played.empty()) store.transaction([&] { store.save({{{last_played.front().id}}}); });
    return restored;
}

void rescue(const fs::path& folder, const Batch& unsaved) {
    const std::string name = std::string(rescued_prefix) + std::to_string(std::random_device()());
    write_whole(folder / (name + ".db"), [&](const fs::path& partial) {
        GameStore aside(partial, [] { return true; });
        aside.transaction([&] { aside.save(unsaved); });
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
