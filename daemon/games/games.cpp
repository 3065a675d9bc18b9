#include "daemon/games/games.hpp"

#include <algorithm>
#include <chrono>

#include "core/words/unicode.hpp"

namespace pegd {
namespace {

std::int64_t seconds_now() {
    const auto since_1970 = std::chrono::system_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::seconds>(since_1970).count();
}

NoSuchGame unknown_game(const std::string& id) {
    return NoSuchGame(Message{"game.unknown"}.with("game", excerpt(id)));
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
    // A game that arrives with jumps made may have had any help.
    const bool aided = !game.history().empty();
    OpenGame& open = admit({.record = {std::move(game), 0, aided, seconds_now()}});
    sync_.save(open);
    return make_current(open);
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
    return start(Game(wins_.next_unsolved("")));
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
    for (GamePage page = store_.list(1, std::nullopt); !page.games.empty();
         page = page.next ? store_.list(1, page.next) : GamePage{}) {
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
    const ChangeNotice notice(open, events_);
    sync_.save(open, [&] {
        open.require_revision(revision);
        Game next = open.game();
        change(next);
        if (next == open.game()) return;

        const bool wins = next.position().is_won() && !open.game().position().is_won();
        open.record = {std::move(next), open.record.revision + 1, open.record.aided, seconds_now()};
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
    if (cache_.empty() || !store_.may_write()) return;
    bool others_wrote = false;
    if_store_allows([&] { others_wrote = store_.has_changed(); });

    bool store_works = true;
    for (OpenGame& open : cache_) {
        const ChangeNotice notice(open, events_);
        if (open.unsaved && store_works) {
            sync_.save(open);
            store_works = !open.unsaved || open.unsaved->id == "store.bad-game";
        } else if (others_wrote) {
            sync_.refresh(open);
        }
    }
    // Another daemon may have taken back the win of the game on show.
    set_aid_on(aid_is_on_);
}

void Games::close(const Id& id) {
    OpenGame& open = find(id);
    if (open.unsaved) sync_.save(open);
    drop(open.id);
}

void Games::remove(const std::string& id) {
    const OpenGame* const open = cache_.find(id);
    const bool only_here = open != nullptr && !open->stored;
    if (!only_here && !store_.may_write()) {
        if (!store_.summary(id)) throw unknown_game(id);
        throw StoreError(Message{"store.not-saving"});
    }
    if (!only_here && !store_.remove(id) && open == nullptr) throw unknown_game(id);
    drop(id);
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the caller's may go with the game.
void Games::drop(std::string id) {
    if (id == current_) current_.clear();
    cache_.remove(id);
    events_.closed(id);
}

GamePage Games::list(int limit, std::optional<std::int64_t> cursor) {
    GamePage page = store_.list(limit, cursor);
    std::vector<ListedGame> ours;
    for (const OpenGame& open : cache_) {
        if (!open.is_ahead_of_store()) continue;
        std::erase_if(page.games, [&](const ListedGame& listed) { return listed.id == open.id; });
        if (!cursor) ours.push_back({open.id, open.record});
    }
    page.games.insert(page.games.begin(), ours.begin(), ours.end());
    return page;
}

}  // namespace pegd
