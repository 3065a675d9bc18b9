#pragma once

#include "core/coach/review.hpp"
#include "daemon/view/views.hpp"
#include "daemon/wire/searches.hpp"

namespace pegd {

/// The help that takes a search. Play goes on meanwhile, so each `done` may come after the game has
/// moved on, or before the call returns.
class Coach {
public:
    Coach(Games& games, Views& views, Searches& searches)
        : games_(games), views_(views), searches_(searches) {}

    /// Puts a hint on show, unless a jump has been made by the time that it is found.
    void hint(const OpenGame& open, Aim aim, bool gentle, const SearchRequest& request,
              std::function<void(const ShownHint&)> done);

    /// A whole win from here, made of purges where it can be. Later hints keep to it.
    void plan(const OpenGame& open, const SearchRequest& request,
              std::function<void(const Hint&)> done);

    /// Takes jumps back until the game is proven winnable. It fails if a jump overtakes it.
    void rewind(const OpenGame& open, std::optional<std::int64_t> revision,
                const SearchRequest& request, std::function<void(const OpenGame&)> done);

    /// The rest of `game` in the fewest moves, or in as few as the time allows.
    void shortest_finish(const Game& game, const SearchRequest& request,
                         std::function<void(const Solution&)> done);

    void review(const OpenGame& open, const SearchRequest& request,
                std::function<void(const Review&)> done);

private:
    void find_hint(const OpenGame& open, Aim aim, const SearchRequest& request,
                   std::function<void(Hint)> done);

    Games& games_;
    Views& views_;
    Searches& searches_;
};

}  // namespace pegd
