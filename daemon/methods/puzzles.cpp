#include "core/puzzles/library.hpp"
#include "core/view/pages.hpp"
#include "daemon/methods/methods.hpp"
#include "daemon/session.hpp"
#include "daemon/wire/params.hpp"
#include "daemon/wire/values.hpp"

namespace pegd {
namespace {

using rpc::Json;

Json list_puzzles(const Achievements& won, const Catalogue& words) {
    Json puzzles = Json::array();
    for (const Pack& pack : packs()) {
        for (const Puzzle& puzzle : pack.puzzles) {
            const Best* const best = won.best_for(puzzle);
            Json& json = puzzles.emplace_back(wire::puzzle_heading(puzzle, words));
            json["pack"] = pack.id;
            json["packTitle"] = words.say(pack.title);
            json["summary"] = words.say(summary_of(puzzle));
            json["holes"] = puzzle.start.holes.size();
            json["pegs"] = puzzle.start.pegs.size();
            json["solved"] = best != nullptr;
            if (best != nullptr)
                json["best"] = {{"moves", best->moves}, {"unaided", best->unaided}};
        }
    }
    return {{"puzzles", std::move(puzzles)}};
}

struct Tally {
    int total = 0;
    int solved = 0;
    int unaided = 0;
    int at_par = 0;

    void count(const Puzzle& puzzle, const Best* best) {
        ++total;
        if (best == nullptr) return;
        ++solved;
        if (best->unaided) ++unaided;
        if (puzzle.par && best->moves <= *puzzle.par) ++at_par;
    }

    Message sentence() const {
        return Message{"progress.solved"}
            .with("total", total)
            .with("solved", solved)
            .with("unaided", unaided)
            .with("par", at_par);
    }

    Json json() const {
        return {{"total", total}, {"solved", solved}, {"unaided", unaided}, {"atPar", at_par}};
    }
};

Json progress(const Achievements& won, const Catalogue& words) {
    Tally overall;
    Json by_pack = Json::array();
    for (const Pack& pack : packs()) {
        Tally tally;
        for (const Puzzle& puzzle : pack.puzzles) {
            const Best* const best = won.best_for(puzzle);
            tally.count(puzzle, best);
            overall.count(puzzle, best);
        }
        by_pack.emplace_back(tally.json())
            .update({{"pack", pack.id},
                     {"title", words.say(pack.title)},
                     {"text", words.say(tally.sentence())}});
    }
    const int streak = won.streak(os::today());
    const Paragraph text{overall.sentence(), Message{"progress.streak"}.with("count", streak)};

    Json json = overall.json();
    json.update({{"packs", std::move(by_pack)}, {"streak", streak}, {"text", words.say(text)}});
    return json;
}

}  // namespace

void add_puzzle_methods(Session& session) {
    session.router.on("puzzle/list", [&](const wire::WordParams& p) {
        return list_puzzles(session.games.achievements_at_hand(), session.client.words(p.locale));
    });
    session.router.on("player/progress", [&](const wire::WordParams& p) {
        return progress(session.games.achievements(), session.client.words(p.locale));
    });
}

}  // namespace pegd
