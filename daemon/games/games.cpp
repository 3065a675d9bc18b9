#include "daemon/games/games.hpp"

#include <algorithm>
#include <chrono>

#include "core/text/puzzle_text.hpp"
#include "core/words/unicode.hpp"
#include "daemon/storage/backup.hpp"

namespace pegd {
namespace {

std::int64_t seconds_now() {
    const auto since_1970 = std::chrono::system_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::seconds>(since_1970).count();
}

NoSuchGame unknown_game(const std::string& id) {
    return NoSuchGame(Message{"game.unknown"}.with("game", excerpt(id)));
}

/// FNV-1a, since it is stored and must never change.
std::string hash_of_text(std::string_view text) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const unsigned char byte : text) hash = (hash ^ byte) * 0x100000001b3;
    return std::to_string(hash);
}

GameRecord first_record(Game game) {
    // A game that arrives with jumps made may have had any help.
    const bool aided = !game.variations().all.empty();
    Game uncredited = game;
    uncredited.set_credits({});
    std::string origin = game.is_blank() ? "" : hash_of_text(write_game(uncredited));
    return {.game = std::move(game),
            .aided = aided,
            .played_at = seconds_now(),
            .origin = std::move(origin)};
}

/// Announces a game if, by the end of the scope, its State differs. That holds when a request is
/// refused too, since another daemon's change may have come in meanwhile.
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

}  // namespace

Games::Games(GameStore& store, Wins& wins, GameEvents events)
    : store_(store),
      wins_(wins),
      events_(std::move(events)),
      sync_(store, cache_, wins, events_.warn) {}

OpenGame& Games::start(Game game) {
    return begin(first_record(std::move(game)));
}

OpenGame& Games::begin(GameRecord record) {
    OpenGame& open = admit({.record = std::move(record)});
    sync_.save(open);
    return make_current(open);
}

OpenGame& Games::resume(Game game) {
    GameRecord record = first_record(std::move(game));
    const auto id = latest_game(store_, cache_, record);
    record.is_unlisted = record.game.is_blank();
    if (!id) return begin(std::move(record));

    OpenGame& found = open(id);
    // Its file may have been given another title or other credits since.
    const Puzzle& now = record.game.puzzle();
    const Puzzle& then = found.game().puzzle();
    const bool has_new_title = !now.title.empty() && now.title != then.title;
    const bool has_new_credits = now.credits != Credits{} && now.credits != then.credits;
    if (has_new_title) edit(found, [&](Game& old) { old.set_title(now.title); });
    if (has_new_credits) edit(found, [&](Game& old) { old.set_credits(now.credits); });
    return found;
}

OpenGame& Games::start_afresh(const OpenGame& old) {
    Game game(old.game().puzzle());
    for (const auto& [hole, note] : old.game().notes()) game.set_note(hole, note.mark, note.text);
    // It counts as touched, so that it is the one to be resumed.
    return begin({.game = std::move(game),
                  .revision = 1,
                  .played_at = seconds_now(),
                  .origin = old.record.origin});
}

OpenGame& Games::restore(const std::string& id) {
    const auto here = std::ranges::find(deleted_here_, id, &OpenGame::id);
    if (here != deleted_here_.end()) {
        OpenGame& back = recover(*here);
        deleted_here_.erase(here);
        return back;
    }
    if (store_.is_deleted(id)) {
        if (!store_.may_write()) throw StoreError(Message{"store.not-saving"});
        if (store_.undelete(id)) return open(id);
    }
    throw NoSuchGame(Message{"game.not-deleted"}.with("game", excerpt(id)));
}

OpenGame& Games::open(const Id& id) {
    OpenGame& open = find(id ? *id : last_played());
    if (store_.may_write()) if_store_allows([&] { store_.make_last_played(open.id); });
    return make_current(open);
}

OpenGame& Games::open_last_or_first() {
    try {
        return open(std::nullopt);
    } catch (const NoSuchGame&) {
        // A first game, then.
    } catch (const StoreError& error) {
        events_.warn(error.message());
    }
    const Achievements won = wins_.at_hand();
    return start(
        Game(next_puzzle(nullptr, [&](const Puzzle& each) { return !won.best_for(each); })));
}

OpenGame& Games::recover(OpenGame unsaved) {
    if (cache_.find(unsaved.id) != nullptr) drop(unsaved.id);
    OpenGame& open = admit(std::move(unsaved));
    if (open.game().position().is_won()) wins_.add(open.record);
    sync_.save(open);
    return make_current(open);
}

OpenGame& Games::admit(OpenGame open) {
    for (const std::string& id : cache_.make_room(current_)) events_.closed(id);
    return cache_.add(std::move(open));
}

OpenGame& Games::make_current(OpenGame& open) {
    current_ = open.id;
    if (shows_aid(open) && !std::exchange(open.record.aided, true)) sync_.save(open);
    events_.opened(open);
    return open;
}

std::string Games::last_played() {
    if (const OpenGame* open = peek(); open != nullptr && open->is_ahead_of_store())
        return open->id;
    std::optional<Message> damage;
    for (GamePage page = store_.list({1}); !page.games.empty();
         page = page.next ? store_.list({1, page.next}) : GamePage{}) {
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
        const ChangeNotice notice(*open, events_);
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
        record.note_history.record(open.game().notes(), record.game.notes());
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
    const ChangeNotice notice(open, events_);
    sync_.save(open, [&] {
        open.require_revision(revision);
        GameRecord next = open.record;
        change(next);
        if (next.game == open.game()) return;

        const bool wins = next.game.position().is_won() && !open.game().position().is_won();
        ++next.revision;
        next.played_at = seconds_now();
        open.record = std::move(next);
        if (shows_aid(open)) open.record.aided = true;
        if (wins) wins_.add(open.record);
    });
}

void Games::mark_aided(OpenGame& open) {
    if (std::exchange(open.record.aided, true)) return;
    const ChangeNotice notice(open, events_);
    sync_.save(open);
}

void Games::set_aid_on(bool is_on) {
    aid_is_on_ = is_on;
    if (OpenGame* const open = peek(); open != nullptr && shows_aid(*open)) mark_aided(*open);
}

bool Games::shows_aid(const OpenGame& open) const {
    return aid_is_on_ && is_current(open) && !open.game().position().is_won();
}

void Games::sync() {
    if (!store_.may_write()) return;
    if (cache_.empty() && wins_.unsaved().empty()) return;
    bool others_wrote = false;
    if_store_allows([&] { others_wrote = store_.has_changed(); });

    bool store_works = true;
    // The oldest first, so that what is saved keeps its order.
    for (auto each = cache_.rbegin(); each != cache_.rend(); ++each) {
        OpenGame& open = *each;
        const ChangeNotice notice(open, events_);
        if (open.unsaved && store_works) {
            sync_.save(open);
            store_works = !open.unsaved || open.unsaved->id == "store.bad-game";
        } else if (others_wrote) {
            sync_.refresh(open);
        }
    }
    if (store_works && !wins_.unsaved().empty()) if_store_allows([&] { wins_.save(); });
    // Another daemon may have taken back the win of the game on show.
    set_aid_on(aid_is_on_);
}

void Games::save_or_rescue() {
    store_.be_patient();
    sync();
    const auto is_unsaved = [](const OpenGame& open) { return open.unsaved.has_value(); };
    if (!store_.may_write() || store_.path().empty()) return;
    if (wins_.unsaved().empty() && std::ranges::none_of(cache_, is_unsaved)) return;
    if_store_allows([&] {
        rescue(store_.path().parent_path(), [&](GameStore& aside) {
            for (auto each = cache_.rbegin(); each != cache_.rend(); ++each) {
                if (each->unsaved) aside.save(each->id, each->record);
            }
            aside.add(wins_.unsaved());
        });
    });
}

void Games::close(const Id& id) {
    OpenGame& open = find(id);
    if (open.unsaved) sync_.save(open);
    if (!open.unsaved) return drop(open.id);
    if (is_current(open)) current_.clear();
}

std::vector<ListedGame> Games::remove(const std::vector<std::string>& ids) {
    std::vector<OpenGame> only_here;
    std::vector<std::string> in_store;
    for (const std::string& id : ids) {
        OpenGame* const open = cache_.find(id);
        // What can be brought back should be the game as it now is.
        if (open != nullptr && open->unsaved) sync_.save(*open);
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
        if (!store_.may_write()) throw StoreError(Message{"store.not-saving"});
        store_.transaction([&] {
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
