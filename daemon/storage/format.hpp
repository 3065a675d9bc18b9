#pragma once

#include <cstdint>

#include "daemon/storage/sqlite.hpp"

// The tables of the store, and how each version of them becomes the next. docs/saving.md
// describes them.

namespace pegd::store_format {

std::int64_t current_version();

/// 0 for a file with nothing in it. Throws if it is some other program's database.
std::int64_t version_of(sqlite::Database& database);

/// False for a store that only the first release has written to.
bool has_additions(sqlite::Database& database);

/// Brings an older store up to date, all at once or not at all.
void migrate(sqlite::Database& database);

}  // namespace pegd::store_format
