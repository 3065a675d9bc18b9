#include "daemon/games/store_sync.hpp"

#include <algorithm>
#include <cassert>

#include "core/game/merge.hpp"
#include "core/words/catalogue.hpp"
#include "daemon/log.hpp"

namespace pegd {

void StoreSync::save(OpenGame& open, const std::function<void()>& change) {
    assert(cache_.find(open.id) == &open);
    auto change_once = [pending = change]() mutable {
        if (pending) std::exchange(pending, nullptr)();
    };
    if (!store_.may_write()) return change_once();
    try {
        store_.transaction([&] {
            catch_up(open);
            change_once();
            if (open.is_ahead_of_store()) store_.save(open.id, open.record);
            store_.add(wins_.unsaved());
        });
        open.stored = open.record;
        open.unsaved.reset();
        wins_.mark_saved();
    } catch (const StoreError& error) {
        change_once();
        if (!open.is_ahead_of_store()) return;
        if (!open.unsaved) log::warning(Catalogue::english().say(error.message()));
        open.unsaved = error.message();
    }
}

void StoreSync::refresh(OpenGame& open) {
    if (store_.may_write()) if_store_allows([&] { catch_up(open); });
}

void StoreSync::catch_up(OpenGame& open) {
    const auto summary = store_.summary(open.id);
    if (!summary) return;
    // Its last daemon saved it after all. Both sides then come of the bare puzzle.
    if (!open.stored) open.stored = GameRecord{Game(open.game().puzzle()), -1};
    if (summary->revision != open.stored->revision) {
        if (auto theirs = store_.load(open.id)) reconcile(open, std::move(*theirs));
    }
    if (summary->aided) open.record.aided = open.stored->aided = true;
}

void StoreSync::reconcile(OpenGame& open, GameRecord theirs) {
    assert(open.stored);
    GameRecord next = theirs;
    next.aided = theirs.aided || open.record.aided;
    const bool both_moved_on = open.record.revision != open.stored->revision;
    const bool agree = open.record.revision == theirs.revision && open.game() == theirs.game;
    if (both_moved_on && !agree) {
        next.revision = std::max(theirs.revision, open.record.revision) + 1;
        if (auto merged = merge(open.stored->game, open.game(), theirs.game)) {
            next.game = std::move(*merged);
        } else {
            const OpenGame& copy = cache_.add({.record = open.record, .unsaved = open.unsaved});
            warn_(Message{"store.diverged"}.with("game", copy.id));
        }
    }
    open.stored = std::move(theirs);
    open.record = std::move(next);
}

}  // namespace pegd
