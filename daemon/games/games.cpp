#include "daemon/games/games.hpp"

#include <algorithm>
#include <chrono>
#include <random>

#include "core/game/merge.hpp"
#include "core/words/catalogue.hpp"
#include "core/words/unicode.hpp"
#include "daemon/log.hpp"

namespace pegd {
namespace {

/// Random, so that daemons need not agree on one.
std::string new_game_id() {
    constexpr std::string_view alphabet = "0123456789abcdefghjkmnpqrstvwxyz";
    std::random_device entropy;
    std::uint64_t bits = std::uniform_int_distribution<std::uint64_t>()(entropy);
    std::string id(10, ' ');
    for (char& c : id) {
        c = alphabet[bits % alphabet.size()];
        bits /= alphabet.size();
    }
    return id;
}

std::int64_t seconds_now() {
    const auto since_1970 = std::chrono::system_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::seconds>(since_1970).count();
}

NoSuchGame unknown_game(const std::string& id) {
    return NoSuchGame(Message{"game.unknown"}.with("game", excerpt(id)));
}

/// For what can wait: if the store is in trouble, the next save will say so.
void if_store_allows(const std::function<void()>& action) {
    try {
        action();
    } catch (const StoreError& error) {
        log::debug(Catalogue::english().say(error.message()));
    }
}

/// Tells the client about a game if, by the end of the scope, it would look different. That holds
/// when a request is refused too, since another daemon's change may have come in meanwhile.
class ChangeNotice {
public:
    ChangeNotice(OpenGame& open, const Games::Hooks& hooks)
        : open_(open), hooks_(hooks), before_(appearance()) {}
    ~ChangeNotice() {
        if (appearance() != before_) hooks_.changed(open_);
    }

private:
    std::pair<std::int64_t, std::string> appearance() const {
        return {open_.record.revision, open_.unsaved ? open_.unsaved->id : ""};
    }

    OpenGame& open_;
    const Games::Hooks& hooks_;
    std::pair<std::int64_t, std::string> before_;
};

}  // namespace

void require_revision(const OpenGame& open, std::optional<std::int64_t> revision) {
    if (revision && *revision != open.record.revision) throw StaleRevision(open.record.revision);
}

Games::Games(const std::filesystem::path& folder, Hooks hooks)
    : hooks_(std::move(hooks)), store_(folder, hooks_.saves) {}

OpenGame& Games::start(Game game) {
    make_room();
    // A game that arrives with jumps made may have had any help.
    const bool aided = !game.history().empty();
    OpenGame& open = admit(new_game_id(), {std::move(game), 0, aided, seconds_now()});
    current_ = open.id;
    save(open);
    hooks_.changed(open);
    return open;
}

OpenGame& Games::open(const Id& id) {
    OpenGame& open = find(id ? *id : last_played());
    current_ = open.id;
    if (hooks_.saves()) if_store_allows([&] { store_.make_last_played(open.id); });
    hooks_.changed(open);
    return open;
}

std::string Games::last_played() {
    if (const OpenGame* open = peek(current_); open != nullptr && open->is_ahead_of_store()) {
        return open->id;
    }
    std::optional<Message> damage;
    for (GamePage page = store_.list(1, std::nullopt); !page.games.empty();
         page = page.next ? store_.list(1, page.next) : GamePage{}) {
        const ListedGame& listed = page.games.front();
        if (std::holds_alternative<GameRecord>(listed.content)) {
            if (damage) hooks_.warn(*damage);
            return listed.id;
        }
        if (!damage) damage = std::get<Message>(listed.content);
    }
    if (damage) throw StoreError(*damage);
    throw NoSuchGame(Message{"game.none-saved"});
}

OpenGame* Games::peek(const Id& id) {
    const auto found = std::ranges::find(games_, id ? id : current_, &OpenGame::id);
    return found == games_.end() ? nullptr : &*found;
}

OpenGame& Games::find(const Id& id) {
    if (!id && !current_) throw NoSuchGame(Message{"game.none-yet"});
    const std::string wanted = id ? *id : *current_;
    const auto found = std::ranges::find(games_, wanted, &OpenGame::id);
    if (found == games_.end()) {
        const auto record = store_.load(wanted);
        if (!record) throw unknown_game(wanted);
        make_room();
        OpenGame& open = admit(wanted, *record);
        open.stored = record;
        return open;
    }

    games_.splice(games_.begin(), games_, found);
    const ChangeNotice notice(*found, hooks_);
    if (hooks_.saves()) if_store_allows([&] { catch_up(*found); });
    return *found;
}

OpenGame& Games::admit(std::string id, GameRecord record) {
    return games_.emplace_front(std::move(id), std::move(record));
}

/// Spares the current game, and for as long as it can, those that exist nowhere else.
void Games::make_room() {
    while (games_.size() >= max_open_games) {
        const auto oldest_that = [&](auto is_dispensable) {
            return std::find_if(games_.rbegin(), games_.rend(), [&](const OpenGame& open) {
                return open.id != current_ && is_dispensable(open);
            });
        };
        auto oldest = oldest_that([](const OpenGame& open) { return !open.unsaved; });
        if (oldest == games_.rend()) oldest = oldest_that([](const OpenGame&) { return true; });
        games_.erase(std::next(oldest).base());
    }
}

void Games::edit(OpenGame& open, std::optional<std::int64_t> revision,
                 const std::function<void(Game&)>& change) {
    const ChangeNotice notice(open, hooks_);
    save(open, [&] {
        require_revision(open, revision);
        apply(open, change);
    });
}

void Games::apply(OpenGame& open, const std::function<void(Game&)>& change) {
    GameRecord next = open.record;
    change(next.game);
    if (next.game == open.game()) return;
    ++next.revision;
    next.played_at = seconds_now();

    // A script that saves nothing may win without end, so only what can be listed is kept for it.
    const Puzzle& puzzle = next.game.puzzle();
    const bool counts = hooks_.saves() || !puzzle.name.empty() || !puzzle.date.empty();
    if (counts && next.game.position().is_won() && !open.game().position().is_won()) {
        unsaved_wins_.add_win(next.game, !next.aided);
    }
    open.become(std::move(next));
}

void Games::mark_aided(OpenGame& open) {
    if (std::exchange(open.record.aided, true)) return;
    const ChangeNotice notice(open, hooks_);
    save(open);
}

/// Runs `first` exactly once: under the store's lock if that can be had, and without it if not.
void Games::save(OpenGame& open, const std::function<void()>& first) {
    auto run_first = [pending = first]() mutable {
        if (pending) std::exchange(pending, nullptr)();
    };
    if (!hooks_.saves()) return run_first();
    try {
        store_.transaction([&] {
            catch_up(open);
            run_first();
            if (open.is_ahead_of_store()) store_.save(open.id, open.record);
            store_.add(unsaved_wins_);
        });
        open.stored = open.record;
        open.unsaved.reset();
        unsaved_wins_ = {};
    } catch (const StoreError& error) {
        run_first();
        if (!open.is_ahead_of_store()) return;
        if (!open.unsaved) log::warning(Catalogue::english().say(error.message()));
        open.unsaved = error.message();
    }
}

void Games::catch_up(OpenGame& open) {
    const auto summary = open.stored ? store_.summary(open.id) : std::nullopt;
    if (!summary) return;
    if (summary->revision != open.stored->revision) {
        if (auto theirs = store_.load(open.id)) reconcile(open, std::move(*theirs));
    }
    if (summary->aided) open.record.aided = open.stored->aided = true;
}

void Games::reconcile(OpenGame& open, GameRecord theirs) {
    GameRecord next = theirs;
    next.aided = theirs.aided || open.record.aided;
    if (open.record.revision != open.stored->revision) {
        // Both sides have moved on, which happens only while we cannot save.
        next.revision = std::max(theirs.revision, open.record.revision) + 1;
        if (auto merged = merge(open.stored->game, open.game(), theirs.game)) {
            next.game = std::move(*merged);
        } else {
            OpenGame& copy = admit(new_game_id(), open.record);
            copy.unsaved = open.unsaved;
            hooks_.warn(Message{"store.diverged"}.with("game", copy.id));
        }
    }
    open.stored = std::move(theirs);
    open.become(std::move(next));
}

void Games::sync() {
    if (games_.empty() || !hooks_.saves()) return;
    bool others_wrote = false;
    if_store_allows([&] { others_wrote = store_.has_changed(); });

    bool store_works = true;
    for (OpenGame& open : games_) {
        const ChangeNotice notice(open, hooks_);
        if (open.unsaved && store_works) {
            save(open);
            store_works = !open.unsaved || open.unsaved->id == "store.bad-game";
        } else if (others_wrote) {
            if_store_allows([&] { catch_up(open); });
        }
    }
}

void Games::close(const Id& id) {
    OpenGame& open = find(id);
    if (open.unsaved) save(open);
    if (open.id == current_) current_.reset();
    games_.remove_if([&](const OpenGame& each) { return &each == &open; });
}

void Games::remove(const std::string& id) {
    const OpenGame* const open = peek(id);
    const bool only_here = open != nullptr && !open->stored;
    if (!only_here && !hooks_.saves()) {
        if (!store_.summary(id)) throw unknown_game(id);
        throw StoreError(Message{"store.not-saving"});
    }
    if (!only_here && !store_.remove(id) && open == nullptr) throw unknown_game(id);
    if (id == current_) current_.reset();
    games_.remove_if([&](const OpenGame& each) { return &each == open; });
}

GamePage Games::list(int limit, std::optional<std::int64_t> cursor) {
    GamePage page = store_.list(limit, cursor);
    std::vector<ListedGame> ours;
    for (const OpenGame& open : games_) {
        if (!open.is_ahead_of_store()) continue;
        std::erase_if(page.games, [&](const ListedGame& listed) { return listed.id == open.id; });
        if (!cursor) ours.push_back({open.id, open.record});
    }
    page.games.insert(page.games.begin(), ours.begin(), ours.end());
    return page;
}

Achievements Games::achievements() {
    Achievements all = store_.achievements();
    all.add(unsaved_wins_);
    return all;
}

Achievements Games::achievements_at_hand() {
    Achievements all = unsaved_wins_;
    if_store_allows([&] { all = achievements(); });
    return all;
}

}  // namespace pegd
