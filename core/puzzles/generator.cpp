// Every constant here, and the order of every draw, decides which puzzle a seed gives. Seeds are
// shared and must keep their puzzles, so a better generator would have to be a second one.

#include "core/puzzles/generator.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <stdexcept>

#include "core/board/refusal.hpp"
#include "core/puzzles/grade.hpp"
#include "core/puzzles/library.hpp"
#include "core/puzzles/shapes.hpp"
#include "core/solver/engine.hpp"
#include "core/words/catalogue.hpp"
#include "core/words/dates.hpp"
#include "core/words/unicode.hpp"

namespace pegd {
namespace {

struct PegRange {
    int fewest;
    int most;
};

constexpr std::array<PegRange, hardest> pegs_by_difficulty{
    {{3, 5}, {5, 7}, {6, 9}, {8, 11}, {10, 12}}};
constexpr std::array difficulty_from_monday{2, 2, 3, 3, 4, 4, 5};

/// Grading is nearly all the work, so a candidate with more positions than this is passed over.
constexpr std::size_t most_positions_graded = 5000;
/// Without a few tries at each shape, those that suit a level best would crowd out the rest.
constexpr int candidates_per_shape = 24;
constexpr int walks_per_candidate = 24;

/// What a candidate sets out to be, so that the rarer kinds of start turn up often enough.
enum class Flavour { plain, symmetric, peg_on_diamond };
constexpr std::array flavours{Flavour::plain, Flavour::plain, Flavour::symmetric,
                              Flavour::symmetric, Flavour::peg_on_diamond};

bool has_flavour(const Position& start, Flavour flavour) {
    if (flavour == Flavour::symmetric) {
        return std::ranges::count_if(images_of(start), [&](const Position& image) {
                   return image.holes == start.holes && image.pegs == start.pegs;
               }) > 1;
    }
    const bool on_diamond = !(start.pegs & start.goal.diamonds()).empty();
    return on_diamond == (flavour == Flavour::peg_on_diamond);
}

/// Undoes random jumps from a win, so the result can be won. Nothing at a dead end.
std::optional<Position> walk_back(Position position, const std::vector<Jump>& jumps, int pegs,
                                  Dice& dice) {
    std::vector<Jump> undoable;
    while (position.pegs.size() < pegs) {
        undoable.clear();
        for (const Jump jump : jumps) {
            if (position.can_undo(jump)) undoable.push_back(jump);
        }
        if (undoable.empty()) return std::nullopt;
        position = position.before(dice.one_of(undoable));
    }
    return position;
}

std::optional<Position> candidate_on(const Shape& shape, int pegs, Dice& dice) {
    const HoleSet holes = dice.one_of(shape.boards);
    const Flavour flavour = dice.one_of(flavours);
    const std::vector<Jump> jumps = Lattice{}.jumps_on(holes);
    for (int walk = 0; walk < walks_per_candidate; ++walk) {
        const Hole diamond = dice.one_of(holes);
        const auto start = walk_back({holes, {diamond}, Goal{diamond}}, jumps, pegs, dice);
        if (start && has_flavour(*start, flavour)) return start;
    }
    return std::nullopt;
}

/// So few positions fit in the small blocks that no memory budget counts. A seed's puzzle thus
/// depends on no setting and on no other search.
std::optional<Survey> survey_of_candidate(const Position& start) {
    if (!is_small(start)) return std::nullopt;
    return Engine().survey(start, most_positions_graded, {.at_once = true});
}

/// Ends soon, since a good share of the candidates fit for every count of pegs that is allowed.
Puzzle first_that_fits(int difficulty, int pegs, Dice& dice) {
    const std::vector<const Shape*> fitting = shapes_for(pegs);
    const Shape* shape = nullptr;
    for (int tries = 0;; ++tries) {
        if (tries % candidates_per_shape == 0) shape = dice.one_of(fitting);
        const auto start = candidate_on(*shape, pegs, dice);
        if (!start) continue;
        const auto measured = survey_of_candidate(*start);
        if (measured && difficulty_of(*measured) == difficulty &&
            is_worth_playing(*measured, pegs)) {
            return {.start = *start,
                    .title = Catalogue::english().say(shape->name()),
                    .difficulty = difficulty,
                    .par = measured->par};
        }
    }
}

PegRange peg_range(int difficulty) {
    if (difficulty < easiest || difficulty > hardest) {
        throw BadPuzzle{Message{"generator.bad-difficulty"}.with("difficulty", difficulty)};
    }
    return pegs_by_difficulty[difficulty - easiest];
}

int daily_difficulty(std::chrono::sys_days day) {
    return difficulty_from_monday[std::chrono::weekday{day}.iso_encoding() - 1];
}

std::string daily_seed(std::string_view date) {
    return "daily " + std::string(date);
}

}  // namespace

std::vector<const Shape*> shapes_for(int pegs) {
    std::vector<const Shape*> fitting;
    for (const Shape& shape : shapes()) {
        const int holes = shape.boards.front().size();
        if (holes >= pegs + 3 && holes <= 2 * pegs + 6) fitting.push_back(&shape);
    }
    return fitting;
}

bool is_worth_playing(const Survey& survey, int pegs) {
    if (pegs >= 4 && survey.random_win_chance == certain) return false;
    return difficulty_of(survey) == easiest || survey.first_jumps >= 2;
}

int draw_peg_count(int difficulty, Dice& dice) {
    const PegRange range = peg_range(difficulty);
    return range.fewest + dice.below(range.most - range.fewest + 1);
}

Puzzle generate(std::string_view seed, int difficulty) {
    Dice dice(seed, difficulty);
    const int pegs = draw_peg_count(difficulty, dice);
    return first_that_fits(difficulty, pegs, dice);
}

Puzzle generate_with_pegs(std::string_view seed, int difficulty, int pegs) {
    const PegRange range = peg_range(difficulty);
    if (pegs < (difficulty == easiest ? 2 : range.fewest) || pegs > range.most) {
        throw std::invalid_argument("that many pegs do not suit that difficulty");
    }
    Dice dice(seed, difficulty);
    return first_that_fits(difficulty, pegs, dice);
}

std::optional<Position> start_leading_to(const Position& won, int pegs, std::string_view seed) {
    Dice dice(seed, 0);
    return walk_back(won, won.possible_jumps(), pegs, dice);
}

Puzzle daily_puzzle(std::string_view iso_date) {
    const auto date = read_iso_date(iso_date);
    if (!date) throw BadPuzzle{Message{"generator.bad-date"}.with("date", excerpt(iso_date))};
    Puzzle puzzle = generate(daily_seed(iso_date), daily_difficulty(*date));
    puzzle.date = iso_date;
    puzzle.title = Catalogue::english().say(title_of(puzzle));
    return puzzle;
}

std::optional<Puzzle> find_daily(const Position& start, std::chrono::sys_days earliest,
                                 std::chrono::sys_days latest) {
    if (shape_of(start) == nullptr) return std::nullopt;
    const auto measured = survey_of_candidate(start);
    for (auto day = latest; measured && day >= earliest; day -= std::chrono::days{1}) {
        // The level and the number of pegs rule out most days, and cost nothing to find.
        const int difficulty = daily_difficulty(day);
        Dice dice(daily_seed(iso_date(day)), difficulty);
        if (difficulty != difficulty_of(*measured)) continue;
        if (draw_peg_count(difficulty, dice) != start.pegs.size()) continue;
        if (Puzzle puzzle = daily_puzzle(iso_date(day)); puzzle.start == start) return puzzle;
    }
    return std::nullopt;
}

}  // namespace pegd
