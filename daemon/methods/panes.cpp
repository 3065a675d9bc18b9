#include "core/view/game_pane.hpp"
#include "core/view/pages.hpp"
#include "daemon/methods/methods.hpp"
#include "daemon/os/system.hpp"
#include "daemon/wire/values.hpp"

namespace pegd {
namespace {

using rpc::Field;
using rpc::Json;
using wire::GameVersion;

struct RenderParams : wire::SearchParams, wire::Layout {
    explicit RenderParams(const Field& params) : SearchParams(params), Layout(params) {}
};

enum class PageName { guide, review, lessons, puzzles, progress };

struct PageParams : RenderParams {
    explicit PageParams(const Field& params)
        : RenderParams(params),
          page(params["page"].one_of<PageName>({{"guide", PageName::guide},
                                                {"review", PageName::review},
                                                {"lessons", PageName::lessons},
                                                {"puzzles", PageName::puzzles},
                                                {"progress", PageName::progress}})) {}

    PageName page;
};

Json render_game(const GameApi& api, const RenderParams& params) {
    OpenGame& open = api.games.find(params.game);
    api.views.show_aids_on(open);
    const Catalogue& words = api.client.words(params.locale);
    const Scene scene = api.views.scene(open);
    Json pane =
        wire::pane(draw_game(scene, {words, params.window}), params.encoding, GameVersion(open));
    if (params.spoken) wire::add_spoken(pane, scene, words);
    return pane;
}

void render_page(const GameApi& api, Coach& coach, GradedLibrary& library, const PageParams& params,
                 const rpc::PendingReply& reply) {
    const Typesetter setter(api.client.words(params.locale), params.window);
    if (params.page != PageName::guide && params.page != PageName::review) {
        const Standings standings = api.games.standings();
        const Lines lines = params.page == PageName::lessons ? draw_lessons(standings, setter)
                            : params.page == PageName::puzzles
                                ? draw_puzzles(library.graded(), standings, setter)
                                : draw_progress(library.graded(), standings, os::today(), setter);
        return reply->succeed(wire::pane(lines, params.encoding, {}));
    }
    const OpenGame& open = api.games.find(params.game);
    const auto answer = [reply, encoding = params.encoding,
                         drawn = GameVersion(open)](const Lines& lines) {
        reply->succeed(wire::pane(lines, encoding, drawn));
    };
    if (params.page == PageName::guide) return answer(draw_guide(open.game(), setter));
    coach.review(open, params.request(api.client, reply),
                 [answer, setter, game = open.game()](const Review& review) {
                     answer(draw_review(game, review, setter));
                 });
}

Json set_aids(Views& views, const Field& params) {
    const Aids& aids = views.aids();
    views.set_aids({.verdict = params["verdict"].boolean_or(aids.verdict),
                    .safe_landings = params["safeLandings"].boolean_or(aids.safe_landings),
                    .tried = aids.tried});
    return {{"verdict", aids.verdict}, {"safeLandings", aids.safe_landings}};
}

}  // namespace

void add_pane_methods(rpc::Router& router, const GameApi& api, Coach& coach,
                      GradedLibrary& library) {
    router.on("game/render", [&](const RenderParams& p) { return render_game(api, p); });
    router.on("page/render", [&](const PageParams& p, const rpc::PendingReply& reply) {
        render_page(api, coach, library, p, reply);
    });
    router.on("aids/set", [&](const Field& params) { return set_aids(api.views, params); });
}

}  // namespace pegd
