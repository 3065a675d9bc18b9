#include "tests/bench/solver/hard.hpp"

#include "tests/bench/solver/rig.hpp"

namespace pegd::test {
namespace {

using namespace std::chrono_literals;

std::vector<Case> cases_on(const std::string& board, const std::string& file) {
    std::vector<Case> cases = cases_in(file);
    std::erase_if(cases, [&](const Case& one) { return one.board != board; });
    return cases;
}

/// Each from a cold start. `moves` gets those of each win, proven or not.
Timings shorten_all(const std::vector<Case>& cases, std::chrono::seconds limit,
                    const EngineOptions& options = {}, std::vector<int>* moves = nullptr) {
    return time_each(cases, [&](const Case& one) {
        const Solution best =
            Rig(options).engine.solve_in_fewest_moves(one.position, Budget::lasting(limit));
        const int found = count_moves(best.jumps);
        const int fewest = one.moves.value_or(found);
        require(wins(one.position, best.jumps) && (best.reason ? found >= fewest : found == fewest),
                one.position);
        if (moves != nullptr) moves->push_back(found);
        return !best.reason;
    });
}

}  // namespace

void english_moves() {
    const Timings timings = shorten_all(cases_on("english", "classic-moves.jsonl"), 60s);
    row("English central game, fewest moves proven", duration(timings.seconds.front()));
    row("The 21 English problems, the same", timings.summary());
    row("6×6, the same", shorten_all(cases_on("6x6", "classic-moves.jsonl"), 60s).summary());
}

void endgame_moves() {
    const Timings timings = shorten_all(cases_in("endgame-moves.jsonl"), 10s);
    row("endgame-moves.jsonl, the same", timings.tally() + "; median " +
                                             duration(timings.percentile(50)) + ", p95 " +
                                             duration(timings.percentile(95)));
}

void french_moves() {
    std::vector<int> moves;
    const Timings timings = shorten_all(cases_on("french", "classic-moves.jsonl"), 10s,
                                        {.memory = std::size_t{2} << 30}, &moves);
    std::string found;
    for (const int each : moves) found += ' ' + std::to_string(each);
    row("The 10 French problems, the same, 10 s each, `--memory 2G`", timings.summary(),
        "moves found:" + found);
}

void real_play() {
    for (const std::string board : {"french", "3322", "diamond41", "wiegleb"}) {
        Rig rig;
        const Timings timings = time_each(cases_on(board, "play.jsonl"), [&](const Case& one) {
            const Analysis analysis = rig.engine.analyze(one.position, Budget::lasting(1s));
            const bool can_tell =
                one.verdict != Verdict::unknown && analysis.verdict != Verdict::unknown;
            require(!can_tell || analysis.verdict == one.verdict, one.position);
            return std::ranges::count(analysis.jumps, Verdict::unknown, &JudgedJump::verdict) == 0;
        });
        row("play.jsonl, " + board + ", every jump judged, 1 s each", timings.summary());
    }
}

}  // namespace pegd::test
