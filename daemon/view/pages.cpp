#include "daemon/view/pages.hpp"

#include "core/text/scanning.hpp"
#include "core/view/note_list.hpp"
#include "core/view/pages.hpp"
#include "core/view/variations_page.hpp"
#include "daemon/os/system.hpp"

namespace pegd {
namespace {

std::optional<int> focus_of(std::string_view argument, const Variations& variations) {
    if (argument == "all") return std::nullopt;
    if (argument.empty()) return variations.current;
    for (const Variation& each : variations.all) {
        if (std::to_string(each.id) == argument) return each.id;
    }
    throw Refusal(Message{"variation.unknown"}.with("number", excerpt(argument)));
}

ReviewParts parts_named(std::string_view argument) {
    ReviewParts parts;
    for (std::string_view word; !(word = text::take_word(argument)).empty();) {
        if (word != "answer" && word != "all") throw Refusal(Message{"told.review-all"});
        (word == "all" ? parts.every_jump : parts.answer) = true;
    }
    return parts;
}

}  // namespace

void Pages::with_standings(const SearchRequest& request,
                           const std::function<void(const Library&, const Standings&)>& use) {
    const auto standings = std::make_shared<const Standings>(games_.standings(library_.current()));
    library_.grade(
        request.guarded([use, standings](const Library& library) { use(library, *standings); }));
}

void Pages::draw(PageName name, std::string_view argument, const Games::Id& game,
                 const Typesetter& setter, const SearchRequest& request,
                 const std::function<void(DrawnPage)>& done) {
    const auto draw_game_with = [&](const auto& draw_page) {
        const OpenGame& open = games_.find(game);
        done({draw_page(open.game(), setter), wire::GameVersion(open)});
    };
    const auto draw_results = [&](auto draw_page) {
        with_standings(request, [this, draw_page, done](const Library& library,
                                                        const Standings& standings) {
            done({.lines = draw_page(library, standings), .standings = games_.wins().standings()});
        });
    };
    switch (name) {
        case PageName::guide:
            return draw_game_with(draw_guide);
        case PageName::variations:
            return draw_game_with([&](const Game& shown, const Typesetter&) {
                return draw_variations(shown, focus_of(argument, shown.variations()), setter);
            });
        case PageName::notes:
            return draw_game_with(draw_notes);
        case PageName::lessons:
            return draw_results([setter](const Library&, const Standings& standings) {
                return draw_lessons(standings, setter);
            });
        case PageName::puzzles:
            return draw_results([setter](const Library& library, const Standings& standings) {
                return draw_puzzles(library, standings, setter);
            });
        case PageName::packs:
            return draw_results([setter, id = std::string(argument)](const Library& library,
                                                                     const Standings& standings) {
                return id.empty() ? draw_packs(library, standings, os::today(), setter)
                                  : draw_pack(pack_named(id, library), standings, setter);
            });
        case PageName::progress:
            return draw_results([setter](const Library& library, const Standings& standings) {
                return draw_progress(library, standings, os::today(), setter);
            });
        case PageName::plan: {
            const OpenGame& open = games_.find(game);
            return coach_.plan(open, request,
                               [done, setter, planned = open.game(),
                                version = wire::GameVersion(open)](const Hint& hint) {
                                   done({draw_plan(planned, hint, setter), version});
                               });
        }
        case PageName::review:
            break;
    }
    const ReviewParts parts = parts_named(argument);
    const OpenGame& open = games_.find(game);
    coach_.review(open, request,
                  [done, setter, parts, reviewed = open.game(),
                   version = wire::GameVersion(open)](const Review& review) {
                      done({draw_review(reviewed, review, parts, setter), version});
                  });
}

}  // namespace pegd
