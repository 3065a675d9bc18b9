#pragma once

#include <list>
#include <string>
#include <vector>

#include "daemon/games/open_game.hpp"

namespace pegd {

/// Ids are random, so that daemons need not coordinate them.
std::string random_id();

/// The games in memory, the most recently used first. A game keeps its address until it is removed.
class GameCache {
public:
    static constexpr std::size_t capacity = 256;
    static constexpr std::size_t most_unsaved = 4096;

    /// Adds the game, and gives it an id if it has none.
    OpenGame& add(OpenGame open);
    void remove(const std::string& id);

    /// Null if the game is not in memory.
    OpenGame* find(const std::string& id);
    void mark_used(const OpenGame& open);

    /// Drops the least recently used games until another fits, and returns their ids. It spares
    /// `kept`, and games that are waiting to be saved. Throws `PastLimit` if too many are waiting.
    std::vector<std::string> make_room(const std::string& kept);

    bool empty() const { return games_.empty(); }
    auto begin() { return games_.begin(); }
    auto end() { return games_.end(); }
    auto begin() const { return games_.begin(); }
    auto end() const { return games_.end(); }
    auto rbegin() { return games_.rbegin(); }
    auto rend() { return games_.rend(); }

private:
    std::list<OpenGame> games_;
};

}  // namespace pegd
