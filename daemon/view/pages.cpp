#include "daemon/view/pages.hpp"

#include "core/view/pages.hpp"
#include "core/view/variations_page.hpp"
#include "daemon/os/system.hpp"

namespace pegd {

void Pages::draw(PageName name, const Games::Id& game, const Typesetter& setter,
                 const SearchRequest& request, const std::function<void(DrawnPage)>& done) {
    const auto draw_game_with = [&](Lines (*draw_page)(const Game&, const Typesetter&)) {
        const OpenGame& open = games_.find(game);
        done({draw_page(open.game(), setter), wire::GameVersion(open)});
    };
    switch (name) {
        case PageName::guide:
            return draw_game_with(draw_guide);
        case PageName::variations:
            return draw_game_with(draw_variations);
        case PageName::lessons:
            return done({draw_lessons(games_.standings(), setter)});
        case PageName::puzzles:
            return done({draw_puzzles(library_.graded(), games_.standings(), setter)});
        case PageName::progress:
            return done(
                {draw_progress(library_.graded(), games_.standings(), os::today(), setter)});
        case PageName::review:
            break;
    }
    const OpenGame& open = games_.find(game);
    coach_.review(open, request,
                  [done, setter, reviewed = open.game(),
                   version = wire::GameVersion(open)](const Review& review) {
                      done({draw_review(reviewed, review, setter), version});
                  });
}

}  // namespace pegd
