// Saves the games in memory, and keeps them in step with other daemons.
//
// A change is made in memory, and its game joins a queue. Then come three steps: a background job
// waits for the store's lock, the main thread catches up with what others have saved, and another
// job writes the queue and commits. Whatever changes meanwhile shares the next commit. The reply to
// a change is held until its commit has ended, but the drawing is not.
//
// A player's key never waits, so two editors can now and then change a game at the same moment, and
// their versions are merged. A script waits for the lock before it changes anything, so its changes
// never conflict.
//
// Trouble with the store never stops play. The queued games are marked `unsaved`, their replies say
// so, and the queue is tried again at the next change or tick.

#pragma once

#include <chrono>
#include <functional>

#include "daemon/games/game_cache.hpp"
#include "daemon/games/wins.hpp"

namespace pegd {

/// What the main thread may wait for when this client changes a game.
enum class MayWait { never, for_other_daemons, for_any_commit };

class StoreSync {
public:
    StoreSync(GameStore& store, GameCache& cache, Wins& wins, const GameEvents& events,
              std::function<MayWait()> may_wait)
        : store_(store),
          cache_(cache),
          wins_(wins),
          events_(events),
          may_wait_(std::move(may_wait)) {}

    /// Takes up other daemons' changes to a game, if the store can be read.
    void refresh(OpenGame& open);
    /// Call it before a change. It takes the store's lock if the client may wait for that, or if
    /// the change `must_be_exact`.
    void prepare(OpenGame& open, bool must_be_exact);
    /// Has the game saved if it is ahead of the store, and makes it the last played.
    void enqueue(OpenGame& open);

    /// Runs `work` under the store's lock, to be committed with the queue. Throws `StoreError`.
    void write(const std::function<void()>& work);
    /// Waits until the queue has been saved, or that has failed.
    void flush();
    /// The same at the end, when the file may have been replaced since the last `poll`.
    void finish();

    /// Call this whenever the event loop wakes, before any request is handled.
    void collect_job();
    /// Call this after the requests. While `more_is_coming`, the commit is put off a little.
    void start_job(bool more_is_coming);
    /// Call it at every tick. It looks for others' changes, and tries a failed queue again.
    void poll();

    /// The game that a script has asked the editors to show, if `poll` has just heard of one.
    std::optional<std::string> take_game_to_show() { return std::exchange(game_to_show_, {}); }

    /// Whether the reply that is about to be sent must wait for a commit. If so, it is counted.
    bool holds_reply();
    /// Lets a reply go without waiting for a commit. Use it for one that only asks or shows
    /// something, since the player's next keys are waiting for it.
    void let_reply_pass() { unacknowledged_ = Change::none; }
    /// One entry for each held reply that can now be sent, in order. It has a cause if a `write`
    /// that the reply reports was lost.
    std::vector<std::optional<Message>> take_released() { return std::exchange(released_, {}); }

    /// What has not been saved yet.
    Batch unsaved() const;

private:
    using Clock = std::chrono::steady_clock;
    /// After a failed commit, a queued change is tried again, but the work of a `write` is lost.
    enum class Change { none, queued, written };

    struct Commit {
        std::shared_ptr<const Batch> batch;
        /// The last place in the queue that it covers.
        std::uint64_t up_to = 0;
        std::vector<Change> replies;
        bool has_written = false;
    };

    void lock();
    void on_locked();
    void finish_job();
    void commit();
    void on_committed(const Commit& commit);
    void fail(const Message& cause);
    void release(const std::vector<Change>& replies, const std::optional<Message>& failure);
    void take_up_changes(OpenGame& open);
    void take_up_all_changes();
    void mark_unsaved(OpenGame& open, const Message& cause);
    void read_if_allowed(const std::function<void()>& work);
    std::vector<OpenGame*> queue() const;
    bool has_work() const;

    GameStore& store_;
    GameCache& cache_;
    Wins& wins_;
    const GameEvents& events_;
    std::function<MayWait()> may_wait_;
    /// This daemon's name in the lineage of the games that it saves.
    const std::string writer_ = random_id();

    std::uint64_t last_queued_ = 0;
    /// Something has been queued, or a tick has passed, since the last try.
    bool is_due_ = false;
    Clock::time_point locked_at_;
    Commit next_;
    std::optional<Commit> under_way_;

    /// What has been done since the last reply.
    Change unacknowledged_ = Change::none;
    std::vector<std::optional<Message>> released_;
    /// When the store loses many games at once, the player is warned only once.
    Clock::time_point quiet_until_;
    std::optional<std::string> game_to_show_;
    std::chrono::system_clock::time_point last_shown_at_ = std::chrono::system_clock::now();
};

}  // namespace pegd
