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
        : SearchParams(params), source(wire::read_source(params)) {}

    std::optional<Source> source;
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
    void ask(const PositionParams& params, const PendingReply& reply, Message title,
             Question question) const {
        using Result = std::invoke_result_t<Question, Solver&, Position, Budget>;
        Paragraph warnings;
        const Position position = params.source ? sources.position_of(*params.source, &warnings)
                                                : games.find(params.game).game().position();
        searches.run(
            params.request(client, reply),
            {Lane::script, std::move(title), is_quick_to_search(position)},
            [question, position](Solver& solver, const Budget& budget) {
                return std::invoke(question, solver, position, budget);
            },
            [](const Result& result) { return is_decided(result); },
            [reply, warnings, &setting = client.time_limit_name,
             &words = client.words(params.locale)](const Result& result) {
                Json json = fields_of(result);
                if (result.reason)
                    json["reason"] = words.say(Message(*result.reason).with("setting", setting));
                wire::put_warnings(json, warnings, words);
                reply->succeed(json);
            });
    }

    const Client& client;
    Games& games;
    Sources& sources;
    Searches& searches;
};

}  // namespace

void add_position_methods(rpc::Router& router, const Client& client, Games& games, Sources& sources,
                          Searches& searches) {
    const PositionQueries queries{client, games, sources, searches};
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
