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
    if (const Purge* const purge = shown.purge()) {
        json["purge"] = {{"id", purge->id},
                         {"clears", purge->block},
                         {"catalyst", HoleSet{purge->peg, purge->hole}}};
    }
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
    if (const auto& losing = review.losing) {
        json["undo"] = losing->undo;
        json["jumps"][losing->index].update({{"mistake", id_of(losing->mistake)},
                                             {"holes", losing->concerned},
                                             {"better", losing->better},
                                             {"evidence", evidence_result(losing->evidence)}});
    }
    return json;
}

}  // namespace

void add_coach_methods(rpc::Router& router, const GameApi& api, Coach& coach) {
    router.on("game/hint", [&](const HintParams& p, const PendingReply& reply) {
        coach.hint(api.games.find(p.game), p.gentle, p.request(api.client, reply),
                   [reply, &words = api.client.words(p.locale)](const ShownHint& shown) {
                       reply->succeed(hint_result(shown, words));
                   });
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
