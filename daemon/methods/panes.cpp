#include "core/view/game_pane.hpp"
#include "core/view/pages.hpp"
#include "core/view/spoken.hpp"
#include "daemon/methods/answering.hpp"
#include "daemon/methods/methods.hpp"
#include "daemon/wire/pane.hpp"
#include "daemon/wire/values.hpp"

namespace pegd {
namespace {

using rpc::Field;
using rpc::Json;

Window read_window(const Field& params) {
    constexpr Field::Range cells{1, Window::unbounded};
    return {
        .width = params["width"].integer_or(Window::unbounded, cells),
        .height = params["height"].integer_or(Window::unbounded, cells),
        .charset = params["charset"].one_of_or(
            Charset::unicode, {{"unicode", Charset::unicode}, {"ascii", Charset::ascii}}),
        .ambiguous_width = params["ambiguousWidth"].integer_or(1, {1, 2}),
        .wraps_text = params["wrap"].boolean_or(true),
    };
}

struct RenderParams : wire::SearchParams {
    explicit RenderParams(const Field& params)
        : SearchParams(params),
          window(read_window(params)),
          encoding(params["encoding"].one_of_or(
              Encoding::utf16, {{"utf-8", Encoding::utf8}, {"utf-16", Encoding::utf16}})),
          spoken(params["spoken"].boolean_or(false)) {}

    Window window;
    Encoding encoding;
    bool spoken;
};

enum class Page { guide, review, lessons, puzzles };

struct PageParams : RenderParams {
    explicit PageParams(const Field& params)
        : RenderParams(params),
          page(params["page"].one_of<Page>({{"guide", Page::guide},
                                            {"review", Page::review},
                                            {"lessons", Page::lessons},
                                            {"puzzles", Page::puzzles}})) {}

    Page page;
};

Json as_drawn(const OpenGame& open) {
    return {{"game", open.id}, {"revision", open.record.revision}};
}

/// What a screen reader needs besides the pane: a label for each hole, and the news.
void add_spoken(Json& pane, const Scene& scene, const Catalogue& words) {
    for (Json& entry : pane["holes"]) {
        const Hole hole = Hole::parse(entry["hole"].get<std::string>()).value();
        entry["label"] = harmless(words.say(spoken_label(scene, hole)));
    }
    pane["announcement"] = harmless(words.say(announcement(scene)));
}

Json render_game(Session& session, const RenderParams& params) {
    OpenGame& open = session.games.find(params.game);
    session.lookahead.update_aids(open);
    const Catalogue& words = session.client.words(params.locale);
    Scene scene{open.game(), open.view, session.client.aids};
    if (open.unsaved) scene.warning = Message{"store.unsaved"}.with("cause", *open.unsaved);

    Json pane =
        wire::pane(draw_game(scene, {words, params.window}), params.encoding, as_drawn(open));
    if (params.spoken) add_spoken(pane, scene, words);
    return pane;
}

void render_page(Session& session, const PageParams& params, const rpc::PendingReply& reply) {
    const Catalogue& words = session.client.words(params.locale);
    const Typesetter setter(words, params.window);
    const auto answer = [reply, encoding = params.encoding](const Lines& lines, const Json& game) {
        reply->succeed(wire::pane(lines, encoding, game));
    };

    if (params.page == Page::lessons || params.page == Page::puzzles) {
        const Achievements won = session.games.achievements_at_hand();
        const auto is_solved = [&](const Puzzle& puzzle) {
            return won.best_for(puzzle) != nullptr;
        };
        const auto draw = params.page == Page::lessons ? draw_lessons : draw_puzzles;
        return answer(draw(is_solved, setter), Json::object());
    }
    const OpenGame& open = session.games.find(params.game);
    if (params.page == Page::guide) return answer(draw_guide(open.game(), setter), as_drawn(open));
    start_review(session, open, params, reply,
                 [answer, setter, game = open.game(), drawn = as_drawn(open)](
                     const Review& review) { answer(draw_review(game, review, setter), drawn); });
}

Json set_aids(Session& session, const Field& params) {
    Aids& aids = session.client.aids;
    const Aids before = aids;
    aids = {.verdict = params["verdict"].boolean_or(before.verdict),
            .safe_landings = params["safeLandings"].boolean_or(before.safe_landings)};
    OpenGame* const open = session.games.peek(std::nullopt);
    if (open != nullptr && aids != before) session.changed(*open);
    return {{"verdict", aids.verdict}, {"safeLandings", aids.safe_landings}};
}

}  // namespace

void add_pane_methods(Session& session) {
    rpc::Router& router = session.router;
    router.on("game/render", [&](const RenderParams& p) { return render_game(session, p); });
    router.on("page/render", [&](const PageParams& p, const rpc::PendingReply& reply) {
        render_page(session, p, reply);
    });
    router.on("aids/set", [&](const Field& params) { return set_aids(session, params); });
}

}  // namespace pegd
