#pragma once

#include <list>
#include <string>
#include <vector>

#include "daemon/games/open_game.hpp"

namespace pegd {

/// The games in memory, the most recently used first. A game stays at its address until it goes.
class GameCache {
public:
    static constexpr std::size_t capacity = 256;

    /// Gives it an id if it has none.
    OpenGame& add(OpenGame open);
    void remove(const std::string& id);

    /// Null if it is not here.
    OpenGame* find(const std::string& id);
    void mark_used(const OpenGame& open);

    /// Drops the least recently used until another fits, and gives their ids. It spares `kept`,
    /// and for as long as it can, those that exist nowhere else.
    std::vector<std::string> make_room(const std::string& kept);

    bool empty() const { return games_.empty(); }
    auto begin() { return games_.begin(); }
    auto end() { return games_.end(); }

private:
    std::list<OpenGame> games_;
};

}  // namespace pegd
