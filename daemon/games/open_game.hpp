#pragma once

#include <functional>
#include <optional>
#include <string>

#include "core/board/refusal.hpp"
#include "daemon/store/record.hpp"
#include "daemon/store/store_file.hpp"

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

    /// Whether the game's row in the store, or its place in the store's order, is out of date.
    bool is_pending() const { return queued_as != 0 || is_ahead_of_store(); }

    /// Shows the game under the title by which the player came. The store keeps its own.
    void show_as(Puzzle puzzle);
    void show_as_saved();
    GameRecord record_to_save() const;
    /// Takes a version that has the saved title, and keeps the title on show.
    void replace_record(GameRecord other);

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
    /// The state of the store's file just after this daemon last saved the game.
    std::optional<StoreFile::Version> saved_in;
    /// The puzzle as it is saved, while `record` has another title on show.
    std::optional<Puzzle> saved_puzzle;
    /// Its place in the queue for the next commit, or 0 if it is not in that.
    std::uint64_t queued_as = 0;
    /// The client has closed it, and it is only waiting to be saved.
    bool is_closed = false;
    /// Why the last attempt to save it failed.
    std::optional<Message> unsaved;
    /// Warnings about the text that the game was opened from, and how many jumps it had then.
    Paragraph warnings;
    std::size_t warned_at = 0;
    /// What to tell the player about the last change, such as that it dropped a variation.
    std::optional<Message> notice;
};

/// What has happened to a game. A listener may look, but must not open or change one.
struct GameEvents {
    /// The game's State has changed.
    std::function<void(const OpenGame&)> changed;
    /// The game has become the current one.
    std::function<void(const OpenGame&)> opened;
    /// The game has been removed from memory.
    std::function<void(const std::string& id)> closed;
    std::function<void(const Message&)> warn;
};

/// Announces a game if its State has changed by the end of the scope. It does so even if the
/// request is refused, since another daemon's change may have come in meanwhile.
class ChangeNotice {
public:
    ChangeNotice(const OpenGame& open, const GameEvents& events)
        : open_(open), events_(events), before_(appearance()) {}
    ~ChangeNotice() {
        if (appearance() != before_) events_.changed(open_);
    }

private:
    std::pair<std::int64_t, std::string> appearance() const {
        return {open_.record.revision, open_.unsaved ? open_.unsaved->id : ""};
    }

    const OpenGame& open_;
    const GameEvents& events_;
    std::pair<std::int64_t, std::string> before_;
};

}  // namespace pegd
