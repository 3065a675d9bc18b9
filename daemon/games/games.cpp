#include "daemon/games/games.hpp"

#include <algorithm>
#include <chrono>

#include "core/words/dates.hpp"
#include "core/words/unicode.hpp"
#include "daemon/os/system.hpp"
#include "daemon/store/backup.hpp"

namespace pegd {
namespace {

std::int64_t seconds_now() {
    const auto since_1970 = std::chrono::system_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::seconds>(since_1970).count();
}

NoSuchGame unknown_game(const std::string& id) {
    return NoSuchGame(Message{"game.unknown"}.with("game", excerpt(id)));
}

GameRecord first_record(Game game) {
    // A game that is imported with jumps counts as aided, since we cannot know how they were found.
    const bool aided = !game.variations().all.empty();
    std::string origin = origin_of(game);
    return {.game = std::move(game),
            .aided = aided,
            .played_at = seconds_now(),
            .origin = std::move(origin)};
}

/// A notice for the player, if the change dropped a variation to make room for a new one.
std::optional<Message> notice_of_change(const Game& before, const Game& after) {
    const auto& dropped = after.variations().dropped;
    if (dropped == before.variations().dropped) return std::nullopt;
    for (const DroppedVariation& gone : dropped) {
        if (!gone.was_crowded_out || std::ranges::count(before.variations().dropped, gone) > 0)
            continue;
        return Message{"variation.crowded-out"}
            .with("limit", max_variations)
            .with("number", gone.variation.id);
    }
    return std::nullopt;
}

/// Whether the puzzle that the player opened adds to the saved one's details, or differs from them.
bool has_other_heading(const Puzzle& wanted, const Puzzle& saved) {
    return !wanted.name.empty() || !wanted.date.empty() ||
           (!wanted.title.empty() && wanted.title != saved.title) ||
           (wanted.credits != Credits{} && wanted.credits != saved.credits);
}

}  // namespace

Games::Games(GameStore& store, Wins& wins, GameEvents events, std::function<MayWait()> may_wait)
    : store_(store),
      wins_(wins),
      events_(std::move(events)),
      sync_(store, cache_, wins, events_, std::move(may_wait)) {}

OpenGame& Games::start(Game game) {
    return begin(first_record(std::move(game)));
}

OpenGame& Games::begin(GameRecord record) {
    return make_current(admit({.record = std::move(record)}));
}

OpenGame& Games::resume(Game game) {
    const auto id = game_to_resume(store_, cache_, game);
    if (!id) {
        GameRecord record = first_record(std::move(game));
        record.is_unlisted = true;
        return begin(std::move(record));
    }
    OpenGame& found = find(id);
    found.show_as_saved();
    if (has_other_heading(game.puzzle(), found.game().puzzle())) found.show_as(game.puzzle());
    if (found.record.origin != origin_of(game)) add_missing_notes(found, game);
    return make_current(found);
}

/// A note that the player has written or cleared stays as it is.
void Games::add_missing_notes(OpenGame& open, const Game& from) {
    if (from.notes().empty() && from.jump_notes().empty()) return;
    const NoteHistory& history = open.record.note_history;
    edit(open, [&](Game& game) {
        for (const auto& [hole, note] : from.notes()) {
            if (!game.notes().contains(hole) && !history.remembers(hole, note))
                game.set_note(hole, note);
        }
        for (const auto& [line, text] : from.jump_notes()) {
            if (!game.jump_notes().contains(line) && !history.remembers(line, text))
                game.set_jump_note(line, text);
        }
    });
}

OpenGame& Games::resume_by_code(Game game) {
    const auto id = game_to_resume(store_, cache_, Game(Puzzle{game.puzzle().start}));
    if (!id || !find(id).record.is_touched()) return resume(std::move(game));
    OpenGame& found = find(id);
    found.show_as_saved();
    if (found.game().puzzle().date > iso_date(os::today())) found.show_as(game.puzzle());
    return make_current(found);
}

OpenGame& Games::start_afresh(OpenGame& old) {
    if (old.game().variations().all.empty()) {
        if (!old.record.aided || shows_aid(old)) return old;
        const ChangeNotice notice(old, events_);
        old.record.aided = false;
        ++old.record.revision;
        sync_.enqueue(old);
        return old;
    }
    Game game(old.game().puzzle());
    game.copy_notes_from(old.game());
    return begin({.game = std::move(game),
                  .played_at = seconds_now(),
                  .origin = old.record.origin,
                  .is_fresh_start = true});
}

OpenGame& Games::restore(const std::string& id) {
    const auto here = std::ranges::find(deleted_here_, id, &OpenGame::id);
    if (here != deleted_here_.end()) {
        OpenGame& back = recover(*here);
        deleted_here_.erase(here);
        return back;
    }
    bool is_back = false;
    if (store_.is_deleted(id)) sync_.write([&] { is_back = store_.undelete(id); });
    if (is_back) return open(id);
    throw NoSuchGame(Message{"game.not-deleted"}.with("game", excerpt(id)));
}

OpenGame& Games::open(const Id& id) {
    OpenGame& open = find(id ? *id : last_played());
    if (id) open.show_as_saved();
    return make_current(open);
}

OpenGame& Games::open_last_or_first() {
    try {
        return open(std::nullopt);
    } catch (const NoSuchGame&) {
        // There is no game to go back to, so start a first one.
    } catch (const StoreError& error) {
        events_.warn(error.message());
    }
    const Achievements& won = wins_.at_hand();
    return start(
        Game(next_puzzle(nullptr, [&](const Puzzle& each) { return !won.best_for(each); })));
}

OpenGame& Games::recover(OpenGame unsaved) {
    if (cache_.find(unsaved.id) != nullptr) drop(unsaved.id);
    OpenGame& open = admit(std::move(unsaved));
    wins_.add(open.record);
    return make_current(open);
}

OpenGame& Games::admit(OpenGame open) {
    for (const std::string& id : cache_.make_room(current_)) events_.closed(id);
    return cache_.add(std::move(open));
}

OpenGame& Games::make_current(OpenGame& open) {
    current_ = open.id;
    if (shows_aid(open)) open.record.aided = true;
    sync_.enqueue(open);
    events_.opened(open);
    return open;
}

std::string Games::last_played() {
    if (const OpenGame* open = peek(); open != nullptr && open->is_pending()) return open->id;
    std::optional<Message> damage;
    const auto list_from = [&](std::optional<std::int64_t> cursor) {
        return store_.may_write() ? list({1, cursor}) : store_.list({1, cursor});
    };
    for (GamePage page = list_from({}); !page.games.empty();
         page = page.next ? list_from(page.next) : GamePage{}) {
        const ListedGame& listed = page.games.front();
        if (std::holds_alternative<GameRecord>(listed.content)) {
            if (damage) events_.warn(*damage);
            return listed.id;
        }
        if (!damage) damage = std::get<Message>(listed.content);
    }
    if (damage) throw StoreError(*damage);
    throw NoSuchGame(Message{"game.none-saved"});
}

OpenGame& Games::find(const Id& id) {
    if (OpenGame* const open = peek(id)) {
        cache_.mark_used(*open);
        open->is_closed = false;
        sync_.refresh(*open);
        return *open;
    }
    if (!id) throw NoSuchGame(Message{"game.none-yet"});
    const auto record = store_.load(*id);
    if (!record) throw unknown_game(*id);
    return admit({.id = *id, .record = *record, .stored = record});
}

void Games::edit(OpenGame& open, const std::function<void(Game&)>& change,
                 std::optional<std::int64_t> revision) {
    const auto change_and_record = [&](GameRecord& record) {
        change(record.game);
        record.note_history.record(open.game(), record.game);
    };
    revise(open, change_and_record, revision);
}

void Games::step_notes(OpenGame& open, void (NoteHistory::*step)(Game&),
                       std::optional<std::int64_t> revision) {
    revise(
        open, [step](GameRecord& record) { (record.note_history.*step)(record.game); }, revision);
}

void Games::revise(OpenGame& open, const std::function<void(GameRecord&)>& change,
                   std::optional<std::int64_t> revision) {
    sync_.prepare(open, /*must_be_exact=*/revision.has_value());
    open.require_revision(revision);
    GameRecord next = open.record;
    change(next);
    if (next.game == open.game()) {
        // The change may repeat one that is not yet saved, and its reply must wait for that.
        if (open.queued_as != 0) sync_.enqueue(open);
        return;
    }
    const bool has_moved = next.game.position() != open.game().position();
    ++next.revision;
    next.played_at = seconds_now();
    open.notice = notice_of_change(open.game(), next.game);
    open.record = std::move(next);
    if (shows_aid(open)) open.record.aided = true;
    if (has_moved) wins_.add(open.record);
    sync_.enqueue(open);
    events_.changed(open);
}

void Games::mark_aided(OpenGame& open) {
    if (!std::exchange(open.record.aided, true)) sync_.enqueue(open);
}

void Games::set_aid_on(bool is_on) {
    aid_is_on_ = is_on;
    if (OpenGame* const open = peek(); open != nullptr && shows_aid(*open)) mark_aided(*open);
}

bool Games::shows_aid(const OpenGame& open) const {
    return aid_is_on_ && is_current(open) && !open.game().position().is_won();
}

void Games::poll() {
    sync_.poll();
    // Another daemon may have undone the winning jump of the current game.
    set_aid_on(aid_is_on_);
}

void Games::show_in_editors(OpenGame& open) {
    sync_.write([&] { store_.ask_to_show(open.id); });
    sync_.enqueue(open);
}

void Games::open_what_is_shown() {
    try {
        if (const auto id = sync_.take_game_to_show()) open(id);
    } catch (const Refusal& refusal) {
        events_.warn(refusal.message());
    }
}

void Games::save_or_rescue() {
    sync_.finish();
    const Batch unsaved = sync_.unsaved();
    const std::filesystem::path& path = store_.file().path();
    if (!store_.may_write() || path.empty()) return;
    if (!unsaved.games.empty() || !unsaved.achievements.empty())
        if_store_allows([&] { rescue(path.parent_path(), unsaved); });
}

void Games::close(const Id& id) {
    OpenGame& open = find(id);
    if (open.queued_as == 0) return drop(open.id);
    open.is_closed = true;
    sync_.enqueue(open);
    if (is_current(open)) current_.clear();
}

std::vector<ListedGame> Games::remove(const std::vector<std::string>& ids) {
    // Save the latest changes first, so that restoring the game brings them back too.
    const auto is_queued = [&](const std::string& id) {
        return cache_.find(id) != nullptr && cache_.find(id)->queued_as != 0;
    };
    if (std::ranges::any_of(ids, is_queued)) sync_.flush();

    std::vector<OpenGame> only_here;
    std::vector<std::string> in_store;
    for (const std::string& id : ids) {
        const OpenGame* const open = cache_.find(id);
        if (open != nullptr && !open->stored) {
            only_here.push_back(*open);
        } else if (open != nullptr || store_.summary(id)) {
            in_store.push_back(id);
        } else {
            throw unknown_game(id);
        }
    }

    std::vector<ListedGame> removed;
    if (!in_store.empty()) {
        sync_.write([&] {
            store_.forget_old_deletions();
            for (const std::string& id : in_store) {
                // Another daemon may have deleted it first.
                const OpenGame* const open = cache_.find(id);
                auto listed = store_.remove(id);
                if (!listed && open != nullptr) listed = {id, open->record};
                if (listed) removed.push_back(std::move(*listed));
            }
        });
    }
    for (OpenGame& open : only_here) {
        removed.push_back({open.id, open.record});
        deleted_here_.push_front(std::move(open));
        if (deleted_here_.size() > GameCache::capacity) deleted_here_.pop_back();
    }
    for (const std::string& id : ids) drop(id);
    return removed;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the caller's may go with the game.
void Games::drop(std::string id) {
    if (id == current_) current_.clear();
    cache_.remove(id);
    events_.closed(id);
}

GamePage Games::list(const GameQuery& query) {
    if (query.which != GameQuery::Which::deleted) return list_games(store_, cache_, query);
    GamePage page = store_.list(query);
    if (query.cursor) return page;
    auto place = page.games.begin();
    for (const OpenGame& open : deleted_here_)
        place = page.games.insert(place, {open.id, open.record}) + 1;
    return page;
}

}  // namespace pegd
