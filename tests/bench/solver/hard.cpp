#include "tests/bench/solver/hard.hpp"

#include "core/coach/verdict_history.hpp"
#include "core/puzzles/library.hpp"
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

template <class Items>
auto one_of(const Items& items, std::mt19937& random) {
    return items[random() % items.size()];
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

void midgame_moves() {
    for (const std::string name : {"triangle", "english"}) {
        std::mt19937 random(1);
        Rig rig;
        const Position start = named_puzzle(name).start;
        rig.engine.prepare_table(start, {});
        std::vector<std::pair<Position, Hole>> reached;
        for (int game = 0; game < 8; ++game) {
            for (Position now = start; !now.is_won(); now = reached.back().first) {
                std::vector<JudgedJump> jumps = rig.engine.analyze(now, {}).jumps;
                std::erase_if(jumps, [](JudgedJump each) { return each.verdict == Verdict::lost; });
                const Jump jump = one_of(jumps, random).jump;
                reached.emplace_back(now.after(jump), jump.to);
            }
        }
        const Timings timings = time_each(reached, [&](const auto& each) {
            const Solution rest = rig.engine.finish_in_fewest_moves(each.first, each.second, {});
            require(wins(each.first, rest.jumps), each.first);
            return !rest.reason;
        });
        row("`" + name + "`, the same after each jump of 8 random wins", timings.summary());
    }
}

void short_wins() {
    const std::pair<std::string, Position> starts[] = {
        {"`square6`", named_puzzle("square6").start},
        {"`3322`", named_puzzle("3322").start},
        {"`wiegleb`", named_puzzle("wiegleb").start},
        {"Triangle of 36, a3 empty",
         {triangle(8), triangle(8) - HoleSet{hole("a3")}, {}, Lattice::triangular}}};
    for (const auto& [name, start] : starts) {
        std::string found;
        for (const int way : {0, 3}) {
            const Position position = turned(start, way);
            const Solution best =
                Rig().engine.solve_in_fewest_moves(position, Budget::lasting(10s));
            require(wins(position, best.jumps), position);
            found += (way == 0 ? "" : "; turned: ") + std::to_string(count_moves(best.jumps)) +
                     (best.reason ? " moves" : " moves, proven");
        }
        row(name + ", the shortest win found in 10 s", found);
    }
}

void random_games() {
    for (const std::string name : {"3322", "wiegleb"}) {
        std::mt19937 random(1);
        std::vector<Game> games(20, Game(named_puzzle(name)));
        for (Game& game : games) {
            while (game.position().status() == Status::playing) {
                const Jump jump = one_of(game.position().legal_jumps(), random);
                game.jump(jump.from, jump.to);
            }
        }
        std::vector<Position> open;
        const Timings reviews = time_each(games, [&](const Game& game) {
            Rig rig;
            const VerdictHistory judged = judge_history(game, {}, rig.engine, Budget::lasting(10s));
            const auto winnable = std::ranges::count(judged.verdicts, Verdict::winnable);
            open.insert(open.end(), judged.positions.begin(), judged.positions.begin() + winnable);
            return judged.losing_jump().has_value();
        });
        row("`" + name + "`, random games, the jump that lost named, 10 s each", reviews.summary());
        const Timings analyses = time_each(open, [](const Position& position) {
            const Analysis analysis = Rig().engine.analyze(position, Budget::lasting(1s));
            require(analysis.verdict != Verdict::lost, position);
            return !analysis.reason;
        });
        row("Their winnable positions, every jump judged, 1 s each", analyses.summary());
    }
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
