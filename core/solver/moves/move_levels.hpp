#pragma once

#include <atomic>
#include <deque>
#include <optional>
#include <vector>

#include "core/solver/enumeration/position_map.hpp"
#include "core/solver/moves/move_costs.hpp"
#include "core/solver/proofs/pagoda_set.hpp"

namespace pegd::solver {

/// One end of a search for the fewest moves. Level n has the positions that whole moves reach from
/// this end at a cost of n, less some that pagoda functions refute or that a lower level has.
template <class Word>
class MoveLevels {
public:
    /// A move from this end's level `near` to a position that the other end has in level `far`.
    struct Bridge {
        Word from;
        Word to;
        int cost;
        int near;
        int far;
    };

    /// `roots` are where this end is, as the problem's own pegs. It adds to `work` the
    /// positions that it expands.
    MoveLevels(const Problem& problem, const MoveCosts& costs, std::vector<Wide> roots,
               std::atomic<std::size_t>& work, EnumerationBudget& budget);

    int levels() const { return static_cast<int>(levels_.size()); }
    std::size_t size() const { return levels_.back().size(); }
    std::size_t bytes() const;

    /// `held_elsewhere` is the memory that the other end holds.
    void add_level(std::size_t held_elsewhere);

    /// A move that joins the ends at the least total cost that their levels cannot show by
    /// themselves. If there is none, and was none before, every win costs more.
    std::optional<Bridge> find_bridge(const MoveLevels& other);

    Path move_over(const Bridge& bridge);

    /// Whether the first level has this position, as the other end sees it.
    bool is_free_to_reach(Wide pegs) const {
        return levels_.front().contains(static_cast<Word>(pegs) ^ flip_);
    }

    /// The jumps from a root to a position in that level. `other` knows how to undo a move.
    Path path_to(Word pegs, int level, MoveLevels& other) const;

private:
    using Step = MoveStep<Word>;

    /// Calls `visit(pegs, cost)` for each move that costs from `least` to `most`. Its jumps are
    /// then in `move_`. It passes over those that `pagodas` refute.
    template <class Visit>
    void for_each_move(Word pegs, int least, int most, PagodaSet& pagodas, Visit visit);
    template <class Visit>
    void go_on(Word pegs, int hole, int jumps_left, const Slack& slack, PagodaSet& pagodas,
               Visit& visit);

    void learn_now_and_then(Word pegs);
    void add_pending(std::size_t to_leave);

    const Problem& problem_;
    const MoveCosts& costs_;
    const std::vector<Wide> roots_;
    std::atomic<std::size_t>& work_;
    EnumerationBudget& budget_;
    /// Turns this end's pegs into the other's.
    const Word flip_;
    std::vector<std::vector<Step>> steps_;
    PagodaSet pagodas_;
    std::size_t expanded_ = 0;
    Path move_;
    /// Positions on their way into the last level. Waiting here hides the wait for memory.
    std::vector<Word> pending_;
    std::deque<PositionMap<Word>> levels_;
};

extern template class MoveLevels<Narrow>;
extern template class MoveLevels<Wide>;

}  // namespace pegd::solver
