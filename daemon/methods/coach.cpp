#include "core/coach/guide.hpp"
#include "core/words/strings.hpp"
#include "core/words/unicode.hpp"
#include "daemon/methods/answering.hpp"
#include "daemon/methods/methods.hpp"
#include "daemon/wire/values.hpp"

namespace pegd {
namespace {

using rpc::Field;
using rpc::Json;
using rpc::PendingReply;
using wire::SearchParams;

struct HintParams : SearchParams {
    explicit HintParams(const Field& params)
        : SearchParams(params), gentle(params["gentle"].boolean_or(false)) {}

    bool gentle;
};

struct RewindParams : SearchParams {
    explicit RewindParams(const Field& params)
        : SearchParams(params), revision(wire::read_revision(params)) {}

    std::optional<std::int64_t> revision;
};

int read_column(const Field& field) {
    const std::string letter = field.is_string() ? ascii_lower(field.string()) : "";
    if (letter.size() != 1 || letter[0] < 'a' || letter[0] > 'z') field.reject("a column's letter");
    return letter[0] - 'a';
}

struct DescribeParams : wire::GameParams {
    explicit DescribeParams(const Field& params)
        : GameParams(params),
          row(params["row"].optional(&Field::integer, Field::Range{1, grid_size})),
          column(params["column"].optional(read_column)),
          hole(params["hole"].optional(wire::read_hole)) {
        params.at_most_one_of({"row", "column", "hole"});
    }

    std::optional<int> row;
    std::optional<int> column;
    std::optional<Hole> hole;
};

std::string describe(const Game& game, const DescribeParams& params, const Catalogue& words) {
    const auto line = [&](const Paragraph& sentences) { return harmless(words.say(sentences)); };
    if (params.row) return line(describe_row(game, *params.row - 1));
    if (params.column) return line(describe_column(game, *params.column));
    if (params.hole) return line(describe_hole(game, *params.hole));

    std::string text;
    for (const GuideSection& section : guide_to(game)) {
        if (!text.empty()) text += '\n';
        if (section.heading) text += line({*section.heading}) + '\n';
        for (const Paragraph& paragraph : section.paragraphs) text += line(paragraph) + '\n';
    }
    return text;
}

void start_hint(Session& session, const OpenGame& open, const SearchParams& params,
                const PendingReply& reply, std::function<void(Hint)> done) {
    // A player who is following a hint gets the same line again, with no search.
    const auto ahead = open.view.hint ? open.view.hint->line_ahead() : std::span<const Jump>();
    const bool quick = !ahead.empty() || is_quick_to_search(open.game().position());
    session.workers.run(
        answering(session, params, reply, {Lane::player, Message{"work.hint"}, quick}),
        [&engine = session.engine, game = open.game(),
         line = std::vector(ahead.begin(), ahead.end())](const Budget& budget) {
            return hint_for(game, engine, budget, line);
        },
        &Hint::complete, std::move(done));
}

Json hint_result(const ShownHint& shown, const Catalogue& words) {
    const Hint& hint = shown.hint;
    Json json{{"verdict", hint.verdict},
              {"jumps", wire::jumps(shown.jumps_shown())},
              {"explanation", words.say(shown.explanation())}};
    wire::put(json, "undo", hint.undo);
    if (!hint.line.empty()) json["peg"] = hint.line.front().from;
    if (hint.technique && !shown.gentle) json["technique"] = id_of(*hint.technique);
    return json;
}

void give_hint(Session& session, const HintParams& params, const PendingReply& reply) {
    const OpenGame& open = session.games.find(params.game);
    start_hint(session, open, params, reply,
               [&session, params, reply, id = open.id, asked = open.game()](Hint hint) {
                   const ShownHint shown{std::move(hint), params.gentle};
                   if (OpenGame* const now = session.games.peek(id)) {
                       if (!asked.position().is_won()) session.games.mark_aided(*now);
                       // The player may have jumped meanwhile. The reply is still true of the
                       // position that was asked about, but the pane has moved on.
                       if (std::ranges::equal(now->game().history(), asked.history())) {
                           now->view.hint = shown;
                           session.changed(*now);
                       }
                   }
                   reply->succeed(hint_result(shown, session.client.words(params.locale)));
               });
}

void rewind(Session& session, const RewindParams& params, const PendingReply& reply) {
    const OpenGame& open = session.games.find(params.game);
    require_revision(open, params.revision);
    start_hint(
        session, open, params, reply,
        [&session, params, reply, id = open.id, asked = open.record.revision](const Hint& hint) {
            OpenGame& now = session.games.find(id);
            if (!hint.undo) {
                const bool winnable = hint.verdict == Verdict::winnable;
                throw EndOfHistory(winnable ? Message{"pane.verdict-winnable"}
                                            : Message{"rewind.nowhere"});
            }
            session.games.edit(now, asked, [&](Game& game) { game.undo(*hint.undo); });
            session.games.mark_aided(now);
            reply->succeed(wire::state(now, session.client.words(params.locale)));
        });
}

Json review_result(const Review& review, const Catalogue& words) {
    Json json{{"start", review.start},
              {"jumps", review.jumps},
              {"explanation", words.say(review.explanation)}};
    if (const auto& losing = review.losing) {
        json["undo"] = losing->undo;
        json["jumps"][losing->index].update({{"mistake", id_of(losing->mistake)},
                                             {"holes", losing->concerned},
                                             {"better", losing->better}});
    }
    return json;
}

}  // namespace

void add_coach_methods(Session& session) {
    rpc::Router& router = session.router;
    router.on("game/hint", [&](const HintParams& p, const PendingReply& reply) {
        give_hint(session, p, reply);
    });
    router.on("game/rewind",
              [&](const RewindParams& p, const PendingReply& reply) { rewind(session, p, reply); });
    router.on("game/review", [&](const SearchParams& p, const PendingReply& reply) {
        start_review(session, session.games.find(p.game), p, reply,
                     [reply, &words = session.client.words(p.locale)](const Review& review) {
                         reply->succeed(review_result(review, words));
                     });
    });
    router.on("game/describe", [&](const DescribeParams& p) {
        const Game& game = session.games.find(p.game).game();
        return Json{{"text", describe(game, p, session.client.words(p.locale))}};
    });
}

}  // namespace pegd
