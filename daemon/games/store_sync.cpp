#include "daemon/games/store_sync.hpp"

#include <algorithm>
#include <cassert>

#include "core/words/catalogue.hpp"
#include "daemon/games/catch_up.hpp"
#include "daemon/log.hpp"

namespace pegd {
namespace {

using namespace std::chrono_literals;

/// How long a burst of changes may keep other daemons out before it is committed.
constexpr auto longest_burst = 50ms;

/// An editor gets this long to redraw a move, before saving it competes for the processors.
constexpr auto time_to_redraw = 3ms;

}  // namespace

// Others' changes

void StoreSync::take_up_changes(OpenGame& open) {
    const ChangeNotice notice(open, events_);
    auto [was_lost, set_aside] = catch_up(open, store_);
    if (set_aside) {
        OpenGame& copy = cache_.add({.record = std::move(*set_aside)});
        enqueue(copy);
        events_.warn(Message{"store.diverged"}.with("game", copy.id));
    }
    if (was_lost || set_aside) enqueue(open);
    if (!was_lost) return;
    wins_.add(open.record);
    if (std::exchange(quiet_until_, Clock::now() + 1s) < Clock::now())
        events_.warn(Message{"store.went-back"}.with("path", store_.file().shown_path()));
}

void StoreSync::take_up_all_changes() {
    // The oldest first, so that games which have to be saved again keep their order.
    for (auto open = cache_.rbegin(); open != cache_.rend(); ++open) {
        if (!open->is_pending()) if_store_allows([&] { take_up_changes(*open); });
    }
}

/// `work` is not run while there is no store, since the player may be about to put one there.
void StoreSync::read_if_allowed(const std::function<void()>& work) {
    StoreFile& file = store_.file();
    const auto read =
        may_wait_() == MayWait::never ? &StoreFile::read_without_waiting : &StoreFile::read;
    if_store_allows([&] { (file.*read)([&](sqlite::Database&) { work(); }); });
}

void StoreSync::refresh(OpenGame& open) {
    // A queued game is brought up to date later, once this daemon holds the lock.
    if (!store_.may_write() || open.is_pending() || !store_.file().may_have_changed()) return;
    // A key often follows closely on this game's last save, and need not read it back.
    if (open.saved_in && store_.file().is_still(*open.saved_in)) return;
    read_if_allowed([&] { take_up_changes(open); });
}

void StoreSync::poll() {
    if (!store_.may_write()) return;
    if (!under_way_ && has_work()) is_due_ = true;
    StoreFile& file = store_.file();
    if (cache_.empty() || !file.may_have_changed()) return;
    file.mark_seen();
    if_store_allows([&] {
        file.read_without_waiting([&](sqlite::Database&) {
            // A page of results may be on show.
            if (may_wait_() == MayWait::never) wins_.all();
            if (auto id = store_.shown_after(last_shown_at_); id && may_wait_() == MayWait::never)
                game_to_show_ = std::move(id);
            take_up_all_changes();
        });
    });
}

// Changes

void StoreSync::prepare(OpenGame& open, bool must_be_exact) {
    const MayWait may_wait = must_be_exact ? MayWait::for_any_commit : may_wait_();
    if (!store_.may_write() || may_wait == MayWait::never) return;
    if (may_wait == MayWait::for_other_daemons && under_way_) return;
    if_store_allows([&] {
        lock();
        if (open.queued_as == 0) take_up_changes(open);
    });
}

void StoreSync::enqueue(OpenGame& open) {
    if (!store_.may_write()) return;
    open.queued_as = ++last_queued_;
    is_due_ = true;
    unacknowledged_ = std::max(unacknowledged_, Change::queued);
}

void StoreSync::write(const std::function<void()>& work) {
    if (!store_.may_write()) throw StoreError(Message{"store.not-saving"});
    lock();
    try {
        work();
    } catch (const StoreError& error) {
        fail(error.message());
        throw;
    }
    next_.has_written = is_due_ = true;
    unacknowledged_ = Change::written;
}

std::vector<OpenGame*> StoreSync::queue() const {
    std::vector<OpenGame*> queued;
    for (OpenGame& open : cache_) {
        if (open.queued_as != 0) queued.push_back(&open);
    }
    std::ranges::sort(queued, {}, &OpenGame::queued_as);
    return queued;
}

bool StoreSync::has_work() const {
    return next_.has_written || !next_.replies.empty() || !wins_.unsaved().empty() ||
           !queue().empty();
}

Batch StoreSync::unsaved() const {
    Batch batch{.achievements = wins_.unsaved()};
    for (const OpenGame* const open : queue()) {
        if (open->is_ahead_of_store()) batch.games.push_back({open->id, open->record_to_save()});
    }
    return batch;
}

// The steps of a commit

void StoreSync::collect_job() {
    if (store_.file().is_job_done()) finish_job();
}

void StoreSync::start_job(bool more_is_coming) {
    StoreFile& file = store_.file();
    try {
        if (file.is_locked()) {
            if (!more_is_coming || Clock::now() > locked_at_ + longest_burst) commit();
        } else if (is_due_ && !file.has_job()) {
            file.lock_in_background(may_wait_() == MayWait::never ? time_to_redraw : 0ms);
        }
    } catch (const StoreError& error) {
        fail(error.message());
    }
    unacknowledged_ = Change::none;
}

void StoreSync::flush() {
    if (!store_.may_write()) return;
    store_.file().reset_lock_timeout();
    if (under_way_) finish_job();
    if (!store_.file().has_job() && !store_.file().is_locked() && !has_work()) return;
    if_store_allows([&] {
        lock();
        commit();
    });
    if (under_way_) finish_job();
}

void StoreSync::finish() {
    flush();
    if (!store_.may_write() || cache_.empty() || !store_.file().may_have_changed()) return;
    if_store_allows([&] { store_.file().read([&](sqlite::Database&) { take_up_all_changes(); }); });
    flush();
}

/// On this thread. Throws `StoreError`.
void StoreSync::lock() {
    StoreFile& file = store_.file();
    if (file.has_job()) finish_job();
    if (file.is_locked()) return;
    try {
        file.lock();
        on_locked();
    } catch (const StoreError& error) {
        fail(error.message());
        throw;
    }
}

void StoreSync::finish_job() {
    try {
        store_.file().finish_job();
        under_way_ ? on_committed(*std::exchange(under_way_, std::nullopt)) : on_locked();
    } catch (const StoreError& error) {
        fail(error.message());
    }
}

void StoreSync::on_locked() {
    locked_at_ = Clock::now();
    const Change unacknowledged = unacknowledged_;
    for (OpenGame* const open : queue()) {
        try {
            take_up_changes(*open);
        } catch (const DamagedGame&) {
            // Overwriting the damaged row loses nothing, since the whole game is in memory.
            open->stored.reset();
        }
    }
    unacknowledged_ = unacknowledged;
}

void StoreSync::commit() {
    is_due_ = false;
    if (!has_work()) return store_.file().roll_back();
    Batch batch{.achievements = wins_.unsaved()};
    for (OpenGame* const open : queue()) {
        Batch::Entry& entry = batch.games.emplace_back(Batch::Entry{open->id});
        if (!open->is_ahead_of_store()) continue;
        open->record.lineage.stamp(writer_, open->record.revision);
        entry.record = open->record_to_save();
    }
    next_.batch = std::make_shared<const Batch>(std::move(batch));
    next_.up_to = last_queued_;
    store_.save_and_commit_in_background(next_.batch);
    under_way_ = std::exchange(next_, {});
    // Until a commit ends, lists are corrected from the queue. A deletion is not in the queue.
    if (under_way_->has_written) store_.file().make_reads_wait();
}

void StoreSync::on_committed(const Commit& commit) {
    wins_.mark_saved(commit.batch->achievements);
    for (const auto& [id, record] : commit.batch->games) {
        OpenGame* const open = cache_.find(id);
        if (open == nullptr) continue;
        {
            const ChangeNotice notice(*open, events_);
            if (record) {
                open->stored = record;
                open->saved_in = store_.file().last_commit();
            }
            if (open->queued_as <= commit.up_to) open->queued_as = 0;
            open->unsaved.reset();
        }
        if (open->is_closed && open->queued_as == 0) {
            cache_.remove(id);
            events_.closed(id);
        }
    }
    release(commit.replies, std::nullopt);
}

void StoreSync::fail(const Message& cause) {
    store_.file().roll_back();
    is_due_ = false;
    for (OpenGame* const open : queue()) mark_unsaved(*open, cause);
    if (under_way_) release(std::exchange(under_way_, std::nullopt)->replies, cause);
    release(std::exchange(next_, {}).replies, cause);
}

void StoreSync::mark_unsaved(OpenGame& open, const Message& cause) {
    // If the only change was to become the last played, neither warn nor try again.
    if (!open.is_ahead_of_store()) return void(open.queued_as = 0);
    const ChangeNotice notice(open, events_);
    if (!open.unsaved) log::warning(Catalogue::english().say(cause));
    open.unsaved = cause;
}

// Replies

bool StoreSync::holds_reply() {
    const Change change = std::exchange(unacknowledged_, Change::none);
    // If nothing is due, the change has been flushed already.
    if (change == Change::none || !is_due_) return false;
    next_.replies.push_back(change);
    return true;
}

void StoreSync::release(const std::vector<Change>& replies, const std::optional<Message>& failure) {
    for (const Change change : replies)
        released_.push_back(change == Change::written ? failure : std::nullopt);
}

}  // namespace pegd
