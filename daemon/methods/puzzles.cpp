#include "core/puzzles/library.hpp"
#include "core/puzzles/tally.hpp"
#include "core/view/pages.hpp"
#include "daemon/methods/methods.hpp"
#include "daemon/os/system.hpp"
#include "daemon/wire/values.hpp"

namespace pegd {
namespace {

using rpc::Json;

Json list_puzzles(const Library& library, const Standings& standings, const Catalogue& words) {
    Json puzzles = Json::array();
    for (const Pack& pack : library.packs) {
        for (const Puzzle& puzzle : pack.puzzles) {
            const Best* const best = standings.won.best_for(puzzle);
            Json& json = puzzles.emplace_back(wire::puzzle_heading(puzzle, words));
            json["pack"] = pack.id;
            json["packTitle"] = words.say(pack.title);
            json["summary"] = words.say(summary_of(puzzle));
            json["holes"] = puzzle.start.holes.size();
            json["pegs"] = puzzle.start.pegs.size();
            json["solved"] = best != nullptr;
            json["atPar"] = standings.is_at_par(puzzle);
            json["underWay"] = standings.is_under_way(puzzle);
            wire::put(json, "fewestPegs", standings.won.fewest_pegs_for(puzzle));
            if (best != nullptr)
                json["best"] = {{"moves", best->moves}, {"unaided", best->unaided}};
        }
    }
    Json list{{"puzzles", std::move(puzzles)}};
    wire::put_warnings(list, library.problems, words);
    return list;
}

Json counts_of(const Tally& tally) {
    return {{"total", tally.total},
            {"solved", tally.solved},
            {"unaided", tally.unaided},
            {"atPar", tally.at_par}};
}

Json progress(const Library& library, const Achievements& won, const Catalogue& words) {
    Json json = counts_of(Tally::of_library(library, won));
    for (const Pack& pack : library.packs) {
        const Tally tally = Tally().add(pack.puzzles, won);
        json["packs"]
            .emplace_back(counts_of(tally))
            .update({{"pack", pack.id},
                     {"title", words.say(pack.title)},
                     {"text", words.say(tally.sentence())}});
    }
    json["streak"] = won.streak(os::today());
    json["text"] = words.say(progress_report(library, won, os::today()));
    return json;
}

}  // namespace

void add_puzzle_methods(rpc::Router& router, const Client& client, Wins& wins, Pages& pages,
                        GradedLibrary& library) {
    router.on("puzzle/list", [&](const wire::SearchParams& p, const rpc::PendingReply& reply) {
        pages.with_standings(p.request(client, reply),
                             [reply, &words = client.words(p.locale)](const Library& graded,
                                                                      const Standings& standings) {
                                 reply->succeed(list_puzzles(graded, standings, words));
                             });
    });
    router.on("player/progress", [&](const wire::WordParams& p, const rpc::PendingReply& reply) {
        library.grade([reply, won = wins.all(), &words = client.words(p.locale)](
                          const Library& graded) { reply->succeed(progress(graded, won, words)); });
    });
    router.on("puzzle/folder", [&](const wire::WordParams&) {
        return Json{{"path", library.folder().string()}};
    });
}

}  // namespace pegd
