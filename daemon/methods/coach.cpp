#include "core/coach/guide.hpp"
#include "core/words/strings.hpp"
#include "core/words/unicode.hpp"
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
        : SearchParams(params),
          gentle(params["gentle"].boolean_or(false)),
          aim(params["par"].boolean_or(false) ? Aim::par : Aim::win) {}

    bool gentle;
    Aim aim;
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
    const auto line = [&](const Paragraph& sentences) {
        return sanitize_for_display(words.say(sentences));
    };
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

Json purge_result(const Purge& purge) {
    return {{"id", purge.id}, {"clears", purge.block}, {"catalyst", purge.catalyst}};
}

Json plan_result(const Hint& hint, Lattice lattice, const Catalogue& words) {
    Json json{{"verdict", hint.verdict}, {"steps", Json::array()}};
    for (const auto& [jumps, purge] : steps_of(hint.line, lattice)) {
        Json& step = json["steps"].emplace_back(Json{{"jumps", wire::jumps(jumps)}});
        if (purge) step["purge"] = purge_result(*purge);
    }
    if (hint.verdict != Verdict::winnable) json["reason"] = words.say(hint.explanation);
    if (hint.why_lost) wire::put_cause(json, *hint.why_lost);
    return json;
}

Json hint_result(const ShownHint& shown, const Catalogue& words) {
    const Hint& hint = shown.hint;
    Json json{{"verdict", hint.verdict},
              {"jumps", wire::jumps(shown.jumps_shown())},
              {"explanation", words.say(shown.explanation())}};
    wire::put(json, "undo", hint.undo);
    wire::put(json, "undoAtMost", hint.undo_at_most);
    if (hint.why_lost) wire::put_cause(json, *hint.why_lost);
    if (!hint.line.empty()) json["peg"] = hint.line.front().from;
    if (hint.technique && !shown.gentle) json["technique"] = id_of(*hint.technique);
    if (const Purge* const purge = shown.purge()) json["purge"] = purge_result(*purge);
    wire::put(json, "moves", hint.moves);
    return json;
}

Json evidence_result(const Evidence& evidence) {
    Json json{{"kind", id_of(evidence.kind)}};
    for (const auto& [hole, weight] : evidence.weights) json["weights"][hole.name()] = weight;
    if (evidence.kind != Evidence::Kind::weights) json["holes"] = evidence.holes;
    if (evidence.kind == Evidence::Kind::ending)
        json.update({{"jumps", evidence.jumps}, {"proven", evidence.is_best}});
    return json;
}

Json review_result(const Review& review, const Catalogue& words) {
    Json json{{"start", review.start},
              {"jumps", review.jumps},
              {"explanation", words.say(review.explanation)}};
    wire::put(json, "undoAtMost", review.undo_at_most);
    for (std::size_t i = 0; i < review.jumps.size(); ++i)
        wire::put(json["jumps"][i], "fewestMoves", review.fewest_moves[i + 1]);
    if (const auto& loss = review.loss) {
        Json& first_lost = json["jumps"][loss->index];
        json["jumps"][review.jumps.size() - loss->undo]["better"] = loss->better;
        first_lost["evidence"] = evidence_result(loss->evidence);
        if (const auto& region = loss->region) {
            first_lost["never"] = {{"empty", region->never.empty},
                                   {"filled", region->never.filled}};
        }
        if (review.is_vague()) return json;
        json["undo"] = loss->undo;
        first_lost.update({{"mistake", id_of(loss->mistake)}, {"holes", loss->concerned}});
    }
    return json;
}

}  // namespace

void add_coach_methods(rpc::Router& router, const GameApi& api, Coach& coach) {
    router.on("game/hint", [&](const HintParams& p, const PendingReply& reply) {
        coach.hint(api.games.find(p.game), p.aim, p.gentle, p.request(api.client, reply),
                   [reply, &words = api.client.words(p.locale)](const ShownHint& shown) {
                       reply->succeed(hint_result(shown, words));
                   });
    });
    router.on("game/plan", [&](const SearchParams& p, const PendingReply& reply) {
        const OpenGame& open = api.games.find(p.game);
        coach.plan(
            open, p.request(api.client, reply),
            [reply, lattice = open.game().position().lattice, &words = api.client.words(p.locale)](
                const Hint& hint) { reply->succeed(plan_result(hint, lattice, words)); });
    });
    router.on("game/rewind", [&](const RewindParams& p, const PendingReply& reply) {
        coach.rewind(
            api.games.find(p.game), p.revision, p.request(api.client, reply),
            [&api, p, reply](const OpenGame& open) { reply->succeed(api.state(open, p)); });
    });
    router.on("game/review", [&](const SearchParams& p, const PendingReply& reply) {
        coach.review(api.games.find(p.game), p.request(api.client, reply),
                     [reply, &words = api.client.words(p.locale)](const Review& review) {
                         reply->succeed(review_result(review, words));
                     });
    });
    router.on("game/describe", [&](const DescribeParams& p) {
        const Game& game = api.games.find(p.game).game();
        return Json{{"text", describe(game, p, api.client.words(p.locale))}};
    });
}

}  // namespace pegd
