#include "daemon/methods/methods.hpp"
#include "daemon/search/decided.hpp"
#include "daemon/wire/values.hpp"

namespace pegd {
namespace {

using rpc::Field;
using rpc::Json;
using rpc::PendingReply;

struct PositionParams : wire::SearchParams {
    explicit PositionParams(const Field& params)
        : SearchParams(params),
          source(wire::read_source(params)),
          variant(wire::read_variant(params)) {}

    std::optional<Source> source;
    /// Without a Source, it changes a copy of the game.
    Variant variant;
};

struct SolveParams : PositionParams {
    explicit SolveParams(const Field& params)
        : PositionParams(params), fewest_moves(params["fewestMoves"].boolean_or(false)) {}

    bool fewest_moves;
};

struct CountParams : PositionParams {
    explicit CountParams(const Field& params)
        : PositionParams(params), distinct(params["distinct"].boolean_or(false)) {}

    bool distinct;
};

Json fields_of(const Solution& solution) {
    Json json{{"verdict", solution.verdict}, {"jumps", solution.jumps}};
    if (solution.verdict == Verdict::winnable) {
        json[is_decided(solution) ? "moves" : "movesAtMost"] = count_moves(solution.jumps);
    }
    return json;
}

Json fields_of(const Analysis& analysis) {
    return {{"verdict", analysis.verdict}, {"jumps", analysis.jumps}};
}

Json fields_of(const SolutionCount& count) {
    Json json = Json::object();
    wire::put(json, "solutions", count.solutions);
    return json;
}

Json fields_of(const LastHoles& found) {
    return {{"holes", found.holes}, {"undecided", found.undecided}};
}

Json fields_of(const BestEnding& best) {
    return {{"pegs", best.pegs}, {"jumps", best.jumps}, {"proven", is_decided(best)}};
}

/// Answers with what `question` makes of the position as it is now.
struct PositionQueries {
    template <class Question>
    void ask(const PositionParams& params, const PendingReply& reply, const Message& title,
             Question question) const {
        using Result = std::invoke_result_t<Question, Solver&, Position, Budget>;
        const SearchRequest request = params.request(client, reply);
        with_position(params, request,
                      [&searches = source_api.searches, request, title, question](
                          const Position& position, const Paragraph& warnings) {
                          searches.run(
                              request, {Lane::script, title, is_quick_to_search(position)},
                              [question, position](Solver& solver, const Budget& budget) {
                                  return std::invoke(question, solver, position, budget);
                              },
                              [](const Result& result) { return is_decided(result); },
                              [request, warnings](const Result& result) {
                                  answer(request, fields_of(result), result.reason, warnings);
                              });
                      });
    }

    void with_position(const PositionParams& params, const SearchRequest& request,
                       const std::function<void(const Position&, const Paragraph&)>& use) const {
        if (!params.source) {
            const Game& game = games.find(params.game).game();
            return use(params.variant.changes_anything() ? varied(game, params.variant).position()
                                                         : game.position(),
                       {});
        }
        source_api.prepare(*params.source, /*wants_par=*/false, request,
                           [&sources = source_api.sources, use](const Source& source) {
                               Paragraph warnings;
                               const Position position = sources.position_of(source, &warnings);
                               use(position, warnings);
                           });
    }

    static void answer(const SearchRequest& request, Json json,
                       const std::optional<Message>& reason, const Paragraph& warnings) {
        if (reason) {
            json["reason"] =
                request.words.say(Message(*reason).with("setting", request.time_limit_name));
            if (json.value("verdict", "") == "lost") wire::put_cause(json, *reason);
        }
        wire::put_warnings(json, warnings, request.words);
        request.reply->succeed(json);
    }

    const Client& client;
    Games& games;
    const SourceApi& source_api;
};

}  // namespace

void add_position_methods(rpc::Router& router, const Client& client, Games& games,
                          const SourceApi& source_api) {
    const PositionQueries queries{client, games, source_api};
    router.on("position/solve", [=](const SolveParams& p, const PendingReply& reply) {
        queries.ask(p, reply, Message{"work.solve"},
                    p.fewest_moves ? &Solver::solve_in_fewest_moves : &Solver::solve);
    });
    router.on("position/analyze", [=](const PositionParams& p, const PendingReply& reply) {
        queries.ask(p, reply, Message{"work.analyze"}, &Solver::analyze);
    });
    router.on("position/count", [=](const CountParams& p, const PendingReply& reply) {
        queries.ask(p, reply, Message{"work.count"},
                    p.distinct ? &Solver::count_distinct : &Solver::count);
    });
    router.on("position/finishes", [=](const PositionParams& p, const PendingReply& reply) {
        queries.ask(p, reply, Message{"work.finishes"}, last_holes);
    });
    router.on("position/best", [=](const PositionParams& p, const PendingReply& reply) {
        queries.ask(p, reply, Message{"work.best"}, best_ending);
    });
}

}  // namespace pegd
