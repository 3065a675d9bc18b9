#pragma once

#include "daemon/store/sqlite.hpp"

namespace pegd {

/// A daemon that is killed during a commit leaves a journal, which the next reader plays back into
/// whatever file has the store's name. If another file has been put there meanwhile, that would
/// ruin it, so this deletes a journal that was written for another file. Call it before reading.
void discard_stale_journal(const sqlite::Database& database);

}  // namespace pegd
