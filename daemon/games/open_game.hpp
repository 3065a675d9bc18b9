#pragma once

#include <optional>
#include <string>

#include "core/board/refusal.hpp"
#include "daemon/storage/game_record.hpp"

namespace pegd {

struct NoSuchGame : Refusal {
    using Refusal::Refusal;
};

struct StaleRevision : Refusal {
    explicit StaleRevision(std::int64_t current)
        : Refusal(Message{"game.stale"}), revision(current) {}

    std::int64_t revision;
};

/// A game in memory.
struct OpenGame {
    const Game& game() const { return record.game; }

    /// Whether it holds something that the store does not.
    bool is_ahead_of_store() const {
        return !stored || stored->revision != record.revision || stored->aided != record.aided;
    }

    void warn(Paragraph about_text) {
        warnings = std::move(about_text);
        warned_at = game().history().size();
    }

    /// Throws `StaleRevision` if one is given and the game has moved on from it.
    void require_revision(std::optional<std::int64_t> revision) const {
        if (revision && *revision != record.revision) throw StaleRevision(record.revision);
    }

    std::string id;
    GameRecord record;
    /// What the store held when we last looked, if anything.
    std::optional<GameRecord> stored;
    /// Why the last attempt to save it failed.
    std::optional<Message> unsaved;
    /// How the text that it was opened from may have been misread, and how many jumps it then had.
    Paragraph warnings;
    std::size_t warned_at = 0;
};

}  // namespace pegd
