#pragma once

#include "daemon/store/game_store.hpp"

// Copies of the store, made and taken in while other daemons go on using it. This daemon must have
// no transaction under way.

namespace pegd {

/// Writes a whole copy, or nothing. It replaces an earlier backup, but no other file. Gives the
/// number of games in it. Throws `StoreError`.
std::int64_t back_up(GameStore& store, const std::filesystem::path& file);

struct Restored {
    /// Games that were missing, or behind the backup.
    int games = 0;
    /// Versions with something that the present game lacks, which were added as separate games.
    int copies = 0;
    int damaged = 0;
};

/// Adds what the backup has and the store lacks. It takes nothing away, so it is safe to repeat.
/// Throws `StoreError`.
Restored restore_backup(GameStore& store, const std::filesystem::path& file);

/// For a daemon that must end with unsaved work. The work goes into a separate store beside the
/// real one, where `take_in_rescued` will find it.
void rescue(const std::filesystem::path& folder, const Batch& unsaved);
void take_in_rescued(GameStore& store, const std::filesystem::path& folder);

}  // namespace pegd
