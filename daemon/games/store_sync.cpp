#include "daemon/games/store_sync.hpp"

#include <algorithm>
#include <cassert>

#include "core/game/merge.hpp"
#include "core/words/catalogue.hpp"
#include "daemon/log.hpp"

namespace pegd {
namespace {

/// Gives our version back if it could not be joined to theirs.
std::optional<GameRecord> reconcile(OpenGame& open, GameRecord theirs) {
    assert(open.stored);
    std::optional<GameRecord> displaced;
    GameRecord next = theirs;
    next.aided = theirs.aided || open.record.aided;
    const bool both_moved_on = open.record.revision != open.stored->revision;
    const bool agree = open.record.revision == theirs.revision && open.game() == theirs.game;
    if (both_moved_on && !agree) {
        next.revision = std::max(theirs.revision, open.record.revision) + 1;
        if (auto merged = merge(open.stored->game, open.game(), theirs.game)) {
            next.note_history.record(theirs.game.notes(), merged->notes());
            next.game = std::move(*merged);
        } else if (!includes(theirs.game, open.game())) {
            displaced = open.record;
        }
    }
    open.stored = std::move(theirs);
    open.record = std::move(next);
    return displaced;
}

}  // namespace

void StoreSync::save(OpenGame& open, const std::function<void()>& change) {
    assert(cache_.find(open.id) == &open);
    // A refusal must not undo the catching up, so it waits until that has been written.
    std::exception_ptr refusal;
    auto change_once = [&refusal, pending = change]() mutable {
        try {
            if (pending) std::exchange(pending, nullptr)();
        } catch (const std::exception&) {
            refusal = std::current_exception();
        }
    };
    Copies copies;
    try {
        if (store_.may_write()) {
            store_.transaction([&] {
                catch_up(open, copies);
                change_once();
                if (open.is_ahead_of_store()) {
                    open.record.lineage.stamp(writer_, open.record.revision);
                    store_.save(open.id, open.record);
                }
                store_.add(wins_.unsaved());
            });
            open.stored = open.record;
            open.unsaved.reset();
            wins_.mark_saved();
        }
        change_once();
    } catch (const StoreError& error) {
        change_once();
        if (open.is_ahead_of_store()) {
            if (!open.unsaved) log::warning(Catalogue::english().say(error.message()));
            open.unsaved = error.message();
        }
    }
    keep(copies, open);
    if (refusal) std::rethrow_exception(refusal);
}

void StoreSync::refresh(OpenGame& open) {
    if (!store_.may_write() || !open.stored || open.unsaved || store_.is_quiet()) return;
    if_store_allows([&] {
        const auto summary = store_.summary(open.id);
        if (was_lost(open, summary)) return save(open);
        // We have nothing of our own, so there can be no copies.
        Copies none;
        const bool differs =
            summary && (!summary->is_of(*open.stored) || summary->aided != open.stored->aided);
        if (differs) catch_up(open, none);
    });
}

/// While there is no file at all, the player may be about to put one there.
bool StoreSync::was_lost(const OpenGame& open, const std::optional<GameStore::Summary>& summary) {
    if (!open.stored) return false;
    if (summary) {
        return summary->revision < open.stored->revision ||
               !summary->lineage.descends_from(open.stored->lineage);
    }
    return store_.exists() && !store_.is_deleted(open.id);
}

void StoreSync::catch_up(OpenGame& open, Copies& copies) {
    const auto summary = store_.summary(open.id);
    if (was_lost(open, summary)) return recover_from_loss(open, copies);
    if (!summary) return;
    // Its last daemon saved it after all. Both sides then come of the bare puzzle.
    if (!open.stored) open.stored = GameRecord{Game(open.game().puzzle()), -1};
    const auto theirs = summary->is_of(*open.stored) ? std::nullopt : store_.load(open.id);
    if (auto ours = theirs ? reconcile(open, *theirs) : std::nullopt)
        copies.push_back(std::move(*ours));
    if (summary->aided) open.record.aided = open.stored->aided = true;
}

void StoreSync::recover_from_loss(OpenGame& open, Copies& copies) {
    open.stored = store_.load(open.id);
    if (const auto& theirs = open.stored) {
        if (!includes(open.game(), theirs->game, open.record.note_history))
            copies.push_back(*theirs);
        // Ours now comes after theirs, so that the daemon which wrote theirs does not fight back.
        open.record.revision = std::max(open.record.revision, theirs->revision + 1);
        open.record.lineage.absorb(theirs->lineage);
    }
    if (open.game().position().is_won()) wins_.add(open.record);

    const auto now = std::chrono::steady_clock::now();
    if (std::exchange(quiet_until_, now + std::chrono::seconds(1)) < now) {
        warn_(Message{"store.went-back"}.with("path", store_.shown_path()));
    }
}

void StoreSync::keep(const Copies& copies, const OpenGame& original) {
    for (const GameRecord& record : copies) {
        OpenGame& copy = cache_.add({.record = record});
        save(copy);
        if_store_allows([&] { store_.make_last_played(original.id); });
        warn_(Message{"store.diverged"}.with("game", copy.id));
    }
}

}  // namespace pegd
