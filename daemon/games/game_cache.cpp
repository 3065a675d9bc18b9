#include "daemon/games/game_cache.hpp"

#include <algorithm>
#include <cassert>
#include <random>

namespace pegd {

std::string random_id() {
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

OpenGame& GameCache::add(OpenGame open) {
    if (open.id.empty()) open.id = random_id();
    assert(find(open.id) == nullptr);
    return games_.emplace_front(std::move(open));
}

void GameCache::remove(const std::string& id) {
    games_.remove_if([&](const OpenGame& open) { return open.id == id; });
}

OpenGame* GameCache::find(const std::string& id) {
    const auto found = std::ranges::find(games_, id, &OpenGame::id);
    return found == games_.end() ? nullptr : &*found;
}

void GameCache::mark_used(const OpenGame& open) {
    const auto found = std::ranges::find(games_, open.id, &OpenGame::id);
    assert(found != games_.end());
    games_.splice(games_.begin(), games_, found);
}

std::vector<std::string> GameCache::make_room(const std::string& kept) {
    std::vector<std::string> dropped;
    while (games_.size() >= capacity) {
        const auto oldest = std::find_if(games_.rbegin(), games_.rend(), [&](const OpenGame& open) {
            return open.id != kept && open.queued_as == 0;
        });
        if (oldest == games_.rend() && games_.size() < most_unsaved) break;
        if (oldest == games_.rend()) {
            throw PastLimit(Message{"store.too-many-unsaved"}.with("limit", most_unsaved),
                            most_unsaved);
        }
        dropped.push_back(oldest->id);
        games_.erase(std::next(oldest).base());
    }
    return dropped;
}

}  // namespace pegd
