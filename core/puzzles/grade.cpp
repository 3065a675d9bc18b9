#include "core/puzzles/grade.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <span>
#include <vector>

namespace pegd {
namespace {

/// One bit for each hole of a small board, in reading order.
using PegBits = std::uint32_t;

/// All that can come of one arrangement of pegs.
struct Outlook {
    static constexpr std::uint8_t never = 0xff;

    /// None in a free slot of the table.
    PegBits pegs = 0;
    std::uint32_t random_win_chance = 0;
    /// The pegs that can open a win in the fewest moves.
    PegBits openers = 0;
    std::uint8_t fewest_moves = never;
    std::uint8_t longest_play = 0;
    /// The longest play after a losing jump, here or further along a winning line.
    std::uint8_t hidden_for = 0;

    bool is_winnable() const { return fewest_moves != never; }
};

/// Visits every position that can come of a start, once.
class Survey {
public:
    Survey(const Position& start, std::size_t most_positions)
        : holes_(start.holes),
          finishes_(bits_of(start.goal.is_anywhere() ? start.holes : start.goal.diamonds())),
          most_positions_(most_positions) {
        for (const Jump jump : start.possible_jumps()) {
            steps_.push_back({bits_of({jump.from}), bits_of({jump.from, jump.over}),
                              bits_of({jump.from, jump.over, jump.to})});
        }
    }

    Outlook outlook_of(const Position& position) {
        return outlook_of(bits_of(position.pegs), position.jumps_left());
    }

    /// Once this is true, outlooks mean nothing.
    bool gave_up() const { return positions_ > most_positions_; }

private:
    struct Step {
        PegBits from;
        PegBits needed;
        PegBits touched;
    };

    PegBits bits_of(const HoleSet& some) const {
        PegBits bits = 0;
        int place = 0;
        for (const Hole hole : holes_) bits |= PegBits{some.contains(hole)} << place++;
        return bits;
    }

    Outlook outlook_of(PegBits pegs, int jumps_left) {
        if (const Outlook& known = slot_for(pegs); known.pegs == pegs || gave_up()) return known;
        const Outlook outlook = work_out(pegs, jumps_left);
        if (++positions_ > table_.size() / 2) grow();
        return slot_for(pegs) = outlook;
    }

    Outlook work_out(PegBits pegs, int jumps_left) {
        if (jumps_left == 0)
            return (pegs & ~finishes_) == 0 ? Outlook{pegs, certain, 0, 0} : Outlook{pegs};

        // Gathered without branching, which is much faster than testing each in the loop below.
        std::array<const Step*, Lattice::max_axes * max_small_holes + 1> legal;
        std::size_t choices = 0;
        for (const Step& step : steps_) {
            legal[choices] = &step;
            choices += (pegs & step.touched) == step.needed;
        }

        Outlook here{pegs};
        std::uint64_t chances = 0;
        for (const Step* step : std::span(legal).first(choices)) {
            const Outlook next = outlook_of(pegs ^ step->touched, jumps_left - 1);
            chances += next.random_win_chance;
            here.longest_play = std::max<int>(here.longest_play, next.longest_play + 1);
            here.hidden_for =
                std::max(here.hidden_for, next.is_winnable() ? next.hidden_for : next.longest_play);
            if (next.is_winnable()) count_moves_through(*step, next, here);
        }
        if (choices > 0) here.random_win_chance = chances / choices;
        return here;
    }

    static void count_moves_through(const Step& step, const Outlook& next, Outlook& here) {
        // Of the three holes, only the landing one has a peg now.
        const bool same_peg_goes_on = (next.openers & step.touched) != 0;
        const int moves = next.fewest_moves + (same_peg_goes_on ? 0 : 1);
        if (moves > here.fewest_moves) return;
        here.openers = (moves == here.fewest_moves ? here.openers : 0) | step.from;
        here.fewest_moves = moves;
    }

    Outlook& slot_for(PegBits pegs) {
        const std::size_t mask = table_.size() - 1;
        std::size_t index = (pegs * 0x9e3779b97f4a7c15ULL >> 32) & mask;
        while (table_[index].pegs != 0 && table_[index].pegs != pegs) index = (index + 1) & mask;
        return table_[index];
    }

    void grow() {
        std::vector<Outlook> old(table_.size() * 2);
        old.swap(table_);
        for (const Outlook& outlook : old) {
            if (outlook.pegs != 0) slot_for(outlook.pegs) = outlook;
        }
    }

    HoleSet holes_;
    PegBits finishes_;
    std::size_t most_positions_;
    std::size_t positions_ = 0;
    std::vector<Step> steps_;
    std::vector<Outlook> table_ = std::vector<Outlook>(1024);
};

/// The effort is the number of random games for one win, raised by the share of first jumps that
/// lose and by how long a mistake can stay hidden.
int difficulty_of(const Grade& grade) {
    static constexpr std::array<std::uint64_t, hardest - easiest> least_effort{8, 50, 400, 3000};
    if (grade.first_jumps == 0) return easiest;
    const std::uint64_t effort =
        std::uint64_t{certain} * (grade.first_jumps + grade.losing_first_jumps) *
        (grade.hidden_for + 2) /
        (std::max<std::uint64_t>(grade.random_win_chance, 1) * grade.first_jumps * 2);
    return easiest + std::ranges::count_if(least_effort, [&](auto bar) { return effort >= bar; });
}

}  // namespace

bool is_small(const Position& position) {
    constexpr int classic_triangle = 15;
    const int holes = position.holes.size();
    if (position.lattice == Lattice::triangular && holes <= classic_triangle) return true;
    return holes <= max_small_holes && position.pegs.size() <= max_small_pegs;
}

std::optional<Grade> grade(const Position& position) {
    return grade_within(position, std::numeric_limits<std::size_t>::max());
}

std::optional<Grade> grade_within(const Position& position, std::size_t most_positions) {
    if (!is_small(position)) return std::nullopt;
    Survey survey(position, most_positions);
    const Outlook start = survey.outlook_of(position);
    if (survey.gave_up() || !start.is_winnable()) return std::nullopt;

    Grade result{.par = start.fewest_moves,
                 .random_win_chance = start.random_win_chance,
                 .hidden_for = start.hidden_for};
    for (const Jump jump : position.legal_jumps()) {
        ++result.first_jumps;
        if (!survey.outlook_of(position.after(jump)).is_winnable()) ++result.losing_first_jumps;
    }
    result.difficulty = difficulty_of(result);
    return result;
}

}  // namespace pegd
