// Format 1, which releases up to 0.1.0 wrote. A game was a row with its puzzle text, in `games` or
// `newer_games` or `deleted_games`, and perhaps a row of JSON in `game_details`. The earliest
// stores have only the first of those tables.

#pragma once

#include "daemon/store/record.hpp"
#include "daemon/store/sqlite.hpp"

namespace pegd::migrations {

/// Call it within a transaction. A game that cannot be read keeps all its bytes, and is listed as
/// damaged, as it was before.
void convert_format_1(sqlite::Database& database);

/// Reads a game's columns as one object, which is how a resume token held them. Throws `Refusal`
/// or `rpc::Error`.
GameRecord read_format_1_game(const rpc::Field& columns);

inline bool is_format_1_game(const rpc::Field& json) {
    return json["text"].is_present();
}

}  // namespace pegd::migrations
