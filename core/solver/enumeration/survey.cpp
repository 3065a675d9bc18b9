#include "core/solver/enumeration/survey.hpp"

#include <bit>

#include "core/solver/enumeration/position_map.hpp"
#include "core/solver/search/bitboard.hpp"

namespace pegd::solver {
namespace {

/// All that can come of one position.
struct Outlook {
    std::uint32_t random_win_chance = 0;
    std::uint8_t longest_play = 0;
    /// The longest play after a losing jump, here or further along a winning line.
    std::uint8_t hidden_for = 0;
    bool is_winnable = false;
    /// So that none is all zeros, as a new entry of the map is.
    bool is_known = true;
};

template <class Board>
class Surveyor {
public:
    Surveyor(const Problem& problem, std::size_t most_positions, EnumerationBudget& budget)
        : problem_(problem),
          board_(problem),
          most_positions_(most_positions),
          budget_(budget),
          outlooks_(1, 512, budget) {}

    std::optional<Survey> run() {
        const Pegs start = board_.pegs_of(problem_.start);
        const int jumps_left = problem_.jumps_left(problem_.start);
        const Outlook outlook = outlook_of(start, jumps_left);
        if (gave_up() || !outlook.is_winnable) return std::nullopt;

        Survey survey{.random_win_chance = outlook.random_win_chance,
                      .hidden_for = outlook.hidden_for};
        if (jumps_left == 0) return survey;
        board_.for_each_jump(start, [&](int jump) {
            ++survey.first_jumps;
            if (!outlook_of(board_.after(start, jump), jumps_left - 1).is_winnable) {
                ++survey.losing_first_jumps;
            }
        });
        return survey;
    }

private:
    using Pegs = typename Board::Pegs;

    /// Once this is true, outlooks mean nothing.
    bool gave_up() const { return outlooks_.size() > most_positions_; }

    Outlook outlook_of(const Pegs& pegs, int jumps_left) {
        if (gave_up()) return {};
        if (const std::uint64_t known = outlooks_[pegs.bits()][0]) {
            return std::bit_cast<Outlook>(known);
        }
        const Outlook outlook = work_out(pegs, jumps_left);
        outlooks_[pegs.bits()][0] = std::bit_cast<std::uint64_t>(outlook);
        return outlook;
    }

    Outlook work_out(const Pegs& pegs, int jumps_left) {
        if (jumps_left == 0) {
            return problem_.is_goal(pegs.bits()) ? Outlook{certain, 0, 0, true} : Outlook{};
        }
        budget_.step();
        Outlook here;
        std::uint64_t chances = 0;
        std::uint64_t choices = 0;
        board_.for_each_jump(pegs, [&](int jump) {
            const Outlook next = outlook_of(board_.after(pegs, jump), jumps_left - 1);
            ++choices;
            chances += next.random_win_chance;
            here.longest_play = std::max<int>(here.longest_play, next.longest_play + 1);
            here.hidden_for =
                std::max(here.hidden_for, next.is_winnable ? next.hidden_for : next.longest_play);
            here.is_winnable |= next.is_winnable;
        });
        if (choices > 0) here.random_win_chance = chances / choices;
        return here;
    }

    const Problem& problem_;
    const Board board_;
    const std::size_t most_positions_;
    EnumerationBudget& budget_;
    PositionMap<typename Board::Word> outlooks_;
};

}  // namespace

std::optional<Survey> survey_of(const Problem& problem, std::size_t most_positions,
                                EnumerationBudget& budget) {
    return with_bitboard(problem, [&]<class Board>() {
        return Surveyor<Board>(problem, most_positions, budget).run();
    });
}

}  // namespace pegd::solver
