#include "daemon/games/saved_games.hpp"

#include <algorithm>

#include "core/game/merge.hpp"
#include "core/text/puzzle_text.hpp"

namespace pegd {
namespace {

/// The last played first.
std::vector<const OpenGame*> pending_in(const GameCache& cache) {
    std::vector<const OpenGame*> pending;
    for (const OpenGame& open : cache) {
        if (open.is_pending()) pending.push_back(&open);
    }
    std::ranges::stable_sort(pending, std::greater(), &OpenGame::queued_as);
    return pending;
}

std::optional<std::string> latest_game(GameStore& store, const GameCache& cache,
                                       const PuzzleQuery& query,
                                       const std::function<bool(const GameRecord&)>& accept) {
    const std::vector<const OpenGame*> pending = pending_in(cache);
    for (const OpenGame* const open : pending) {
        if (open->game().puzzle().start != query.puzzle.start) continue;
        const GameRecord record = open->record_to_save();
        if (query.takes(record) && accept(record)) return open->id;
    }
    std::optional<std::string> id;
    if_store_allows([&] {
        id = store.latest(query, [&](const std::string& found, const GameRecord& record) {
            return std::ranges::count(pending, found, &OpenGame::id) == 0 && accept(record);
        });
    });
    return id;
}

/// The title is part of the hash, so `imported` is given the saved game's title first.
bool began_as(const GameRecord& record, Game imported) {
    if (record.origin.empty()) return false;
    imported.set_puzzle(record.game.puzzle());
    return record.origin == origin_of(std::move(imported));
}

bool is_exported_as(const Game& game, const Game& imported) {
    return game.line() == imported.line() && game.position() == imported.position() &&
           includes(game, imported);
}

}  // namespace

GamePage list_games(GameStore& store, const GameCache& cache, const GameQuery& query) {
    GamePage page = store.list(query);
    std::vector<ListedGame> ours;
    for (const OpenGame* const open : pending_in(cache)) {
        std::erase_if(page.games, [&](const ListedGame& listed) { return listed.id == open->id; });
        if (!query.cursor && query.takes(open->record))
            ours.push_back({open->id, open->record_to_save()});
    }
    page.games.insert(page.games.begin(), ours.begin(), ours.end());
    return page;
}

std::string origin_of(Game game) {
    if (game.is_blank()) return "";
    game.set_credits({});
    // FNV-1a, since it is stored and must never change.
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const unsigned char byte : write_game(game)) hash = (hash ^ byte) * 0x100000001b3;
    return std::to_string(hash);
}

std::optional<std::string> game_to_resume(GameStore& store, const GameCache& cache,
                                          const Game& wanted) {
    const Puzzle& puzzle = wanted.puzzle();
    const bool brings_jumps = !wanted.variations().all.empty();
    auto played = latest_game(store, cache, {puzzle}, [&](const GameRecord& record) {
        return !brings_jumps || began_as(record, wanted) || is_exported_as(record.game, wanted);
    });
    if (played || !wanted.is_blank()) return played;
    // Looking at a puzzle again should not add a row each time.
    return latest_game(store, cache, {puzzle, /*touched=*/false},
                       [&](const GameRecord& record) { return record.game.puzzle() == puzzle; });
}

Standings standings_of(const Library& library, GameStore& store, const GameCache& cache,
                       Wins& wins) {
    std::vector<std::string> keys;
    for (const Pack& pack : library.packs) {
        for (const Puzzle& puzzle : pack.puzzles) keys.push_back(puzzle_key(puzzle));
    }
    Standings standings{wins.at_hand()};
    if_store_allows([&] { standings.under_way = store.puzzles_under_way(keys); });
    std::set<std::string> seen;
    for (const OpenGame* const open : pending_in(cache)) {
        const std::string key = puzzle_key(open->game().puzzle());
        if (!open->record.is_touched() || !seen.insert(key).second) continue;
        standings.under_way.erase(key);
        if (open->record.is_under_way()) standings.under_way.insert(key);
    }
    return standings;
}

}  // namespace pegd
