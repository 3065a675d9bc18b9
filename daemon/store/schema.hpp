#pragma once

#include <cstdint>

#include "daemon/store/record.hpp"
#include "daemon/store/sqlite.hpp"

// The tables of the store, which docs/internals/store.md describes. Only the folder `migrations`
// knows how they were in earlier formats.

namespace pegd::schema {

inline constexpr std::int64_t current_format = 2;

/// 0 for a file with nothing in it. Throws if it is some other program's database.
std::int64_t format_of(sqlite::Database& database);

/// Makes the tables of a new store, or converts an older one. Call it within a transaction.
void bring_up_to_date(sqlite::Database& database);

/// For a migration, which starts from empty tables.
void create_tables(sqlite::Database& database);

/// Adds the game or replaces it, as the last played.
void write_game_row(sqlite::Database& database, const std::string& id, const GameRecord& record);

/// Keeps the fewest pegs that a game of the puzzle has been stuck with.
void write_ending(sqlite::Database& database, const std::string& puzzle, int pegs);

}  // namespace pegd::schema
