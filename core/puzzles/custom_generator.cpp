// Undoes jumps from one peg, as the plain generator does. One random walk seldom gets far on a full
// board or keeps a solution unique, so after many dead ends it walks a beam of positions instead.
// As there, every constant and the order of every draw decide which puzzle a seed gives.

#include "core/puzzles/custom_generator.hpp"

#include <algorithm>

#include "core/board/refusal.hpp"
#include "core/puzzles/generator.hpp"
#include "core/puzzles/grade.hpp"
#include "core/puzzles/library.hpp"
#include "core/puzzles/shapes.hpp"
#include "core/words/catalogue.hpp"

namespace pegd {
namespace {

constexpr int most_attempts = 5000;
/// After so many, what was only the generator's own preference gives way.
constexpr int choosy_attempts = 64;
constexpr int dead_ends_before_widening = 12;
constexpr std::size_t widest_beam = 1024;

class CustomGenerator {
public:
    CustomGenerator(std::string_view seed, const Requirements& wanted, Solver& solver,
                    const Budget& budget)
        : dice_(seed, -1), wanted_(wanted), solver_(solver), budget_(budget) {}

    Puzzle generate() {
        for (int attempt = 0; attempt < most_attempts; ++attempt) {
            const bool is_choosy = attempt < choosy_attempts;
            int pegs = wanted_.pegs ? *wanted_.pegs
                                    : draw_peg_count(wanted_.difficulty.value_or(3), dice_);
            Puzzle puzzle = wanted_.board ? *wanted_.board : board_for(pegs);
            if (!wanted_.pegs) pegs = std::min(pegs, puzzle.start.holes.size() - 1);
            if (!wanted_.pegs && !is_choosy) pegs = 2 + dice_.below(pegs - 1);
            const auto start = start_on(puzzle.start, pegs);
            if (!start) continue;
            const auto survey = bounded_survey(*start);
            const int difficulty = survey ? difficulty_of(*survey) : hardest;
            if (difficulty != wanted_.difficulty.value_or(difficulty)) continue;
            if (is_choosy && survey && !is_worth_playing(*survey, pegs)) continue;
            return {.start = *start, .title = puzzle.title, .difficulty = difficulty};
        }
        give_up();
    }

private:
    [[noreturn]] static void give_up() { throw BadPuzzle(Message{"generator.none-found"}); }

    Puzzle board_for(int pegs) {
        const std::vector<const Shape*> fitting = shapes_for(pegs);
        if (fitting.empty()) return named_puzzle("english");
        const Shape* const shape = dice_.one_of(fitting);
        return {{dice_.one_of(shape->boards)}, Catalogue::english().say(shape->name())};
    }

    /// Nothing at a dead end.
    std::optional<Position> start_on(const Position& board, int pegs) {
        const std::vector<Jump> jumps = board.possible_jumps();
        const Hole diamond = dice_.one_of(jumps).to;
        std::vector beam{board.with_pegs({diamond}).with_goal(Goal{diamond})};
        for (int count = 1; count < pegs && !beam.empty(); ++count) beam = earlier(beam, jumps);
        if (!beam.empty()) return dice_.one_of(beam);
        if (++dead_ends_ % dead_ends_before_widening == 0)
            width_ = std::min(4 * width_, widest_beam);
        return std::nullopt;
    }

    /// The beam, one jump earlier. What comes before a position with two solutions has two as well,
    /// so those are dropped at once.
    std::vector<Position> earlier(const std::vector<Position>& beam,
                                  const std::vector<Jump>& jumps) {
        std::vector<std::pair<int, Position>> ranked;
        for (const Position& position : beam) {
            for (const Jump jump : jumps) {
                if (!position.can_undo(jump)) continue;
                const Position before = position.before(jump);
                const int luck = dice_.below(width_ == 1 ? 1000 : 8);
                ranked.emplace_back(luck + room_in(before, jumps), before);
            }
        }
        std::ranges::stable_sort(ranked, std::greater(), &std::pair<int, Position>::first);
        std::vector<Position> kept;
        for (const auto& [rank, position] : ranked) {
            if (budget_.is_spent()) give_up();
            const bool is_new = std::ranges::count(kept, position.pegs, &Position::pegs) == 0;
            if (is_new && (!wanted_.unique || is_unique(position))) kept.push_back(position);
            if (kept.size() == width_) break;
        }
        return kept;
    }

    /// Only empty holes that lie side by side can be filled.
    static int room_in(const Position& position, const std::vector<Jump>& jumps) {
        return static_cast<int>(std::ranges::count_if(jumps, [&](Jump jump) {
            return !position.pegs.contains(jump.from) && !position.pegs.contains(jump.over);
        }));
    }

    /// To pass over a position that was too slow to count would tie the seed to the machine.
    bool is_unique(const Position& position) {
        const auto solutions = solver_.count_distinct(position, budget_).solutions;
        if (!solutions) give_up();
        return solutions == "1";
    }

    Dice dice_;
    const Requirements& wanted_;
    Solver& solver_;
    const Budget& budget_;
    std::size_t width_ = 1;
    int dead_ends_ = 0;
};

}  // namespace

Puzzle generate_custom(std::string_view seed, const Requirements& wanted, Solver& solver,
                       const Budget& budget) {
    const Position& largest = (wanted.board ? *wanted.board : named_puzzle("english")).start;
    if (largest.possible_jumps().empty()) throw BadPuzzle(Message{"generator.no-jump"});
    const int most = largest.holes.size() - 1;
    if (wanted.pegs && (*wanted.pegs < 2 || *wanted.pegs > most)) {
        throw BadPuzzle(Message{wanted.board ? "generator.bad-pegs" : "generator.needs-board"}
                            .with("most", most)
                            .with("pegs", *wanted.pegs));
    }
    return CustomGenerator(seed, wanted, solver, budget).generate();
}

}  // namespace pegd
