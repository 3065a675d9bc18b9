#pragma once

#include <map>

#include "core/view/scene.hpp"
#include "daemon/library/source.hpp"
#include "daemon/search/scoped_stop.hpp"
#include "daemon/search/workers.hpp"
#include "daemon/view/prompt.hpp"

namespace pegd {

/// What this client sees of its games besides the games themselves: the cursor, the picked peg, the
/// hint on show and the aids. None of it is in the store.
class Views {
public:
    /// `announce` is called whenever a game's pane would look different.
    using Announce = std::function<void(const OpenGame&)>;

    Views(Games& games, Sources& sources, Workers& workers, Solver& solver, Announce announce)
        : games_(games),
          sources_(sources),
          workers_(workers),
          solver_(solver),
          announce_(std::move(announce)) {}

    const View& of(const OpenGame& open) { return entry(open).view; }
    Scene scene(const OpenGame& open);

    Hole cursor(const OpenGame& open) { return entry(open).cursor; }
    /// Throws `IllegalJump` if the board has no such hole.
    void move_cursor(const OpenGame& open, Hole hole);

    /// Lands the picked peg if it can land there, and otherwise picks a peg or drops the pick.
    void tap(OpenGame& open, Hole hole, std::optional<std::int64_t> revision = std::nullopt);
    void drop_pick(const OpenGame& open);
    /// At the start already no jump is taken back, but the pick is still dropped.
    void restart(OpenGame& open, std::optional<std::int64_t> revision = std::nullopt);

    void show_hint(const OpenGame& open, ShownHint hint);
    /// Makes later hints keep to this win.
    void keep_to(const OpenGame& open, Plan plan, bool is_shortest = false);
    void drop_hint(const OpenGame& open);

    const Aids& aids() const { return aids_; }
    void set_aids(Aids aids);
    /// For a game that is drawn though it is not the current one, which has them anyway.
    void show_aids_on(OpenGame& open);

    // For the events of `Games`.
    void follow(const OpenGame& open);
    void follow_opening(const OpenGame& open);
    void forget(const std::string& id) { entries_.erase(id); }

    /// The last prompt about a note or a name, until it is answered.
    std::optional<Prompt> prompt;
    /// The mark that the player chose last, which the key for marking sets.
    std::string mark = "!";

private:
    struct Entry {
        /// The one that the rest is about.
        Position position;
        Hole cursor;
        View view;
        bool is_being_analysed = false;
        bool is_being_led = false;
        std::optional<std::vector<Jump>> par_asked_after;
        ScopedStop analysis;
        ScopedStop par_search;
        ScopedStop lead_search;
        ScopedStop outlook_search;
        /// Looked up each time that the game is opened, and not for each drawing.
        std::optional<PlaceInPack> place;
    };

    Entry& entry(const OpenGame& open);
    std::optional<DailyWin> daily_win(const OpenGame& open);

    // Each of these starts a search for a part of the view, unless that has it or needs none.
    void analyse(const OpenGame& open);
    void look_for_par(const OpenGame& open);
    void lead_lesson(const OpenGame& open);
    void find_outlook(const OpenGame& open);

    /// Runs `work`, and gives its result to `keep`, which returns whether the view has changed.
    template <class Work, class IsComplete, class Keep>
    void search(const OpenGame& open, const JobOptions& options, Work work, IsComplete is_complete,
                Keep keep);

    Games& games_;
    Sources& sources_;
    Workers& workers_;
    Solver& solver_;
    Announce announce_;
    Aids aids_;
    std::map<std::string, Entry> entries_;
};

}  // namespace pegd
