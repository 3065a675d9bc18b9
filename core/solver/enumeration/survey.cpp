#include "core/solver/enumeration/survey.hpp"

#include <cstring>

#include "core/solver/enumeration/position_map.hpp"
#include "core/solver/search/bitboard.hpp"

namespace pegd::solver {
namespace {

constexpr std::uint8_t unwinnable = 255;

/// All that can come of one position.
template <class Word>
struct OutlookOf {
    /// The pegs that can begin a win in `fewest_moves`.
    Word best_movers = 0;
    std::uint32_t random_win_chance = 0;
    std::uint8_t fewest_moves = unwinnable;
    std::uint8_t longest_play = 0;
    /// The longest play after a losing jump, here or further along a winning line.
    std::uint8_t hidden_for = 0;
    /// A new entry of the map is all zeros, and so has this false.
    bool is_known = true;

    bool is_winnable() const { return fewest_moves != unwinnable; }
};

template <class Board>
class Surveyor {
public:
    Surveyor(const Problem& problem, std::size_t most_positions, EnumerationBudget& budget)
        : problem_(problem),
          board_(problem),
          most_positions_(most_positions),
          budget_(budget),
          outlooks_(sizeof(Outlook) / sizeof(std::uint64_t), 512, budget) {}

    std::optional<Survey> run() {
        const Pegs start = board_.pegs_of(problem_.start);
        const int jumps_left = problem_.jumps_left(problem_.start);
        const Outlook outlook = outlook_of(start, jumps_left);
        if (gave_up() || !outlook.is_winnable()) return std::nullopt;

        Survey survey{.random_win_chance = outlook.random_win_chance,
                      .hidden_for = outlook.hidden_for,
                      .par = outlook.fewest_moves};
        if (jumps_left == 0) return survey;
        board_.for_each_jump(start, [&](int jump) {
            ++survey.first_jumps;
            if (!outlook_of(board_.after(start, jump), jumps_left - 1).is_winnable()) {
                ++survey.losing_first_jumps;
            }
        });
        return survey;
    }

private:
    using Pegs = typename Board::Pegs;
    using Word = typename Board::Word;
    using Outlook = OutlookOf<Word>;

    /// Once this is true, outlooks mean nothing.
    bool gave_up() const { return outlooks_.size() > most_positions_; }

    Outlook outlook_of(const Pegs& pegs, int jumps_left) {
        if (gave_up()) return {};
        Outlook outlook;
        std::memcpy(static_cast<void*>(&outlook), outlooks_[pegs.bits()].data(), sizeof outlook);
        if (outlook.is_known) return outlook;
        outlook = work_out(pegs, jumps_left);
        std::memcpy(outlooks_[pegs.bits()].data(), &outlook, sizeof outlook);
        return outlook;
    }

    Outlook work_out(const Pegs& pegs, int jumps_left) {
        if (jumps_left == 0) {
            return problem_.is_goal(pegs.bits())
                       ? Outlook{.random_win_chance = certain, .fewest_moves = 0}
                       : Outlook{};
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
                std::max(here.hidden_for, next.is_winnable() ? next.hidden_for : next.longest_play);
            if (next.is_winnable()) count_moves_through(problem_.jumps[jump], next, here);
        });
        if (choices > 0) here.random_win_chance = chances / choices;
        return here;
    }

    /// A jump adds no move if its peg can go on to begin a shortest win.
    static void count_moves_through(IndexedJump jump, const Outlook& next, Outlook& here) {
        const int moves = next.fewest_moves + (has_bit(next.best_movers, jump.to) ? 0 : 1);
        if (moves > here.fewest_moves) return;
        if (moves < here.fewest_moves) here.best_movers = 0;
        here.fewest_moves = moves;
        here.best_movers |= Word{1} << jump.from;
    }

    const Problem& problem_;
    const Board board_;
    const std::size_t most_positions_;
    EnumerationBudget& budget_;
    PositionMap<Word> outlooks_;
};

}  // namespace

std::optional<Survey> survey_of(const Problem& problem, std::size_t most_positions,
                                EnumerationBudget& budget) {
    return with_bitboard(problem, [&]<class Board>() {
        return Surveyor<Board>(problem, most_positions, budget).run();
    });
}

}  // namespace pegd::solver
