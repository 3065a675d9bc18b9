#include "daemon/games/saved_games.hpp"

#include <algorithm>

namespace pegd {
namespace {

bool is_same_puzzle(const GameRecord& record, const GameRecord& wanted) {
    if (!wanted.origin.empty()) return record.origin == wanted.origin;
    const Puzzle& ours = record.game.puzzle();
    const Puzzle& theirs = wanted.game.puzzle();
    return ours.start == theirs.start && ours.name == theirs.name && ours.date == theirs.date;
}

}  // namespace

GamePage list_games(GameStore& store, const GameCache& cache, const GameQuery& query) {
    GamePage page = store.list(query);
    std::vector<ListedGame> ours;
    for (const OpenGame& open : cache) {
        if (!open.is_ahead_of_store()) continue;
        std::erase_if(page.games, [&](const ListedGame& listed) { return listed.id == open.id; });
        if (!query.cursor && query.takes(open.record)) ours.push_back({open.id, open.record});
    }
    page.games.insert(page.games.begin(), ours.begin(), ours.end());
    return page;
}

std::optional<std::string> latest_game(GameStore& store, const GameCache& cache,
                                       const GameRecord& wanted) {
    for (const bool touched : {true, false}) {
        for (const OpenGame& open : cache) {
            const bool fits =
                open.record.is_touched() == touched && is_same_puzzle(open.record, wanted);
            if (fits && open.is_ahead_of_store()) return open.id;
        }
        std::optional<std::string> id;
        if_store_allows([&] { id = store.latest_like(wanted, touched); });
        if (id) return id;
    }
    return std::nullopt;
}

Standings standings_of(GameStore& store, const GameCache& cache, Wins& wins) {
    std::map<std::string, bool> is_under_way;
    // The first game that is seen of a puzzle is its latest.
    const auto see = [&](const GameRecord& record) {
        const Game& game = record.game;
        is_under_way.emplace(game.puzzle().name, !game.is_blank() && !game.position().is_won());
    };
    for (const OpenGame& open : cache) {
        if (open.is_ahead_of_store() && open.record.is_touched()) see(open.record);
    }
    if_store_allows([&] { std::ranges::for_each(store.latest_of_each_name(), see); });

    Standings standings{wins.at_hand()};
    for (const auto& [name, under_way] : is_under_way) {
        if (under_way) standings.under_way.insert(name);
    }
    return standings;
}

}  // namespace pegd
