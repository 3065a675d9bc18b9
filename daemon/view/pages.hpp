#pragma once

#include "core/puzzles/tally.hpp"
#include "core/view/typesetter.hpp"
#include "daemon/library/graded_library.hpp"
#include "daemon/view/coach.hpp"
#include "daemon/wire/pane.hpp"

namespace pegd {

enum class PageName { guide, review, plan, variations, notes, lessons, puzzles, packs, progress };

struct DrawnPage {
    Lines lines;
    /// The game that it shows, if any.
    std::optional<wire::GameVersion> about;
    /// Set if it shows results. See `Wins::standings`.
    std::optional<std::int64_t> standings;
};

/// Gathers what each page needs, and draws it, for `page/render` and for the actions alike.
class Pages {
public:
    Pages(Games& games, Coach& coach, GradedLibrary& library)
        : games_(games), coach_(coach), library_(library) {}

    /// `argument` is "answer" or "all" to unfold a review, "all" for the variations too, the number
    /// of the variation to unfold towards, or the id of one of the packs. Some pages take a search,
    /// so `done` may come after the call has returned.
    void draw(PageName name, std::string_view argument, const Games::Id& game,
              const Typesetter& setter, const SearchRequest& request,
              const std::function<void(DrawnPage)>& done);

    /// For any list of puzzles. `use` is called once the player's own have had time to be graded.
    void with_standings(const SearchRequest& request,
                        const std::function<void(const Library&, const Standings&)>& use);

private:
    Games& games_;
    Coach& coach_;
    GradedLibrary& library_;
};

}  // namespace pegd
