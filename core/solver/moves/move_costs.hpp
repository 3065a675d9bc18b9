#pragma once

#include <array>
#include <vector>

#include "core/solver/problem.hpp"

namespace pegd::solver {

/// A jump, as the peg that makes it sees it.
template <class Word>
struct MoveStep {
    bool is_legal_in(Word pegs) const { return (pegs & touched) == needed; }

    Word touched;
    Word needed;
    int jump;
    int last_hole;
};

/// What each move wastes.
///
/// A Merson region is a set of holes that no jump can cross from outside: a corner, two holes on an
/// edge, a 2 by 2 block. Once it is full, only a move that starts in it can open it. Take some that
/// do not overlap. A move then opens at most one, where it starts, and fills at most one, where it
/// ends. It costs 1 if it opens none, and 1 more if it fills one. So the moves of any win are its
/// costs plus the regions that are full at the start, and the cheapest win is the shortest.
///
/// A move that is under way at the start goes on for nothing, and its peg is in no region.
///
/// It speaks of a problem's own pegs, so those of a reversed problem are the real empty holes.
class MoveCosts {
public:
    /// For a position that no jump has led to.
    static constexpr int nobody = -1;

    /// Chooses the regions, as many as it can find that are full at the start. `mover` is the
    /// peg whose move is under way.
    explicit MoveCosts(const Problem& problem, int mover = nobody);

    /// The same costs for a `Problem::reversed`.
    MoveCosts reversed(const Problem& problem) const {
        MoveCosts other = *this;
        other.flip_ = problem.all_holes();
        return other;
    }

    /// The moves of a win that costs nothing.
    int least_moves() const { return least_moves_; }

    /// The moves of a win, less one that was under way.
    int moves_of(const Problem& problem, const Path& win) const {
        return count_moves(problem.jumps_of(win)) - (problem.jumps[win[0]].from == mover_ ? 1 : 0);
    }

    /// Where the moving peg is before and after a jump, in the order that the problem is played.
    int first_hole(IndexedJump jump) const { return is_reversed() ? jump.to : jump.from; }
    int last_hole(IndexedJump jump) const { return is_reversed() ? jump.from : jump.to; }

    /// The problem's jumps, by their first holes.
    template <class Word>
    std::vector<std::vector<MoveStep<Word>>> steps(const Problem& problem) const {
        std::vector<std::vector<MoveStep<Word>>> found(problem.size());
        for (int index = 0; index < std::ssize(problem.jumps); ++index) {
            const IndexedJump jump = problem.jumps[index];
            const auto touched = static_cast<Word>(jump.touched());
            found[first_hole(jump)].push_back(
                {touched, touched ^ bit<Word>(jump.to), index, last_hole(jump)});
        }
        return found;
    }

    /// The holes with real pegs.
    template <class Word>
    Word movers(Word pegs) const {
        return pegs ^ static_cast<Word>(flip_);
    }

    template <class Word>
    int of_starting(Word pegs, int hole) const {
        return is_free_to_leave(pegs, hole) == is_reversed() ? 1 : 0;
    }

    /// The holes for which `of_starting` is nothing, all at once.
    template <class Word>
    Word free_starts(Word pegs) const {
        const Word real = movers(pegs);
        Word holes = 0;
        for (const Wide each : regions_) {
            const auto region = static_cast<Word>(each);
            holes |= (real & region) == region ? region : 0;
        }
        if ((real & (real - 1)) == 0) holes = 0;
        if (mover_ != nobody && real == static_cast<Word>(start_)) holes |= bit<Word>(mover_);
        return is_reversed() ? ~holes : holes;
    }

    template <class Word>
    int of_ending(Word pegs, int hole) const {
        return 1 - of_starting(pegs, hole);
    }

private:
    bool is_reversed() const { return flip_ != 0; }

    /// One last peg fills no region, since it need never leave.
    template <class Word>
    bool is_free_to_leave(Word pegs, int hole) const {
        const Word real = movers(pegs);
        if (hole == mover_ && real == static_cast<Word>(start_)) return true;
        const auto region = static_cast<Word>(region_of_[hole]);
        return (real & region) == region && (real & (real - 1)) != 0;
    }

    std::vector<Wide> regions_;
    /// All ones, which is never full, for a hole that is in none.
    std::array<Wide, max_holes> region_of_;
    Wide start_;
    int mover_;
    Wide flip_ = 0;
    int least_moves_ = 0;
};

}  // namespace pegd::solver
