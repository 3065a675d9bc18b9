#include "core/view/game_pane.hpp"
#include "daemon/methods/methods.hpp"
#include "daemon/wire/values.hpp"

namespace pegd {
namespace {

using rpc::Field;
using rpc::Json;
using wire::GameVersion;

struct RenderParams : wire::SearchParams, wire::Layout {
    explicit RenderParams(const Field& params) : SearchParams(params), Layout(params) {}
};

struct PageParams : RenderParams {
    explicit PageParams(const Field& params)
        : RenderParams(params),
          page(params["page"].one_of<PageName>({{"guide", PageName::guide},
                                                {"review", PageName::review},
                                                {"plan", PageName::plan},
                                                {"variations", PageName::variations},
                                                {"notes", PageName::notes},
                                                {"lessons", PageName::lessons},
                                                {"puzzles", PageName::puzzles},
                                                {"packs", PageName::packs},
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

void render_page(const GameApi& api, Pages& pages, const PageParams& params,
                 const rpc::PendingReply& reply) {
    pages.draw(params.page, "", params.game, {api.client.words(params.locale), params.window},
               params.request(api.client, reply),
               [reply, encoding = params.encoding](const DrawnPage& page) {
                   reply->succeed(wire::pane(page.lines, encoding, page.about));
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

void add_pane_methods(rpc::Router& router, const GameApi& api, Pages& pages) {
    router.on("game/render", [&](const RenderParams& p) { return render_game(api, p); });
    router.on("page/render", [&](const PageParams& p, const rpc::PendingReply& reply) {
        render_page(api, pages, p, reply);
    });
    router.on("aids/set", [&](const Field& params) { return set_aids(api.views, params); });
}

}  // namespace pegd
