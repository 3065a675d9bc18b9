#include "core/solver/search/exact_search.hpp"

namespace pegd::solver {
namespace {

constexpr std::int64_t steps_between_polls = 512;

constexpr int least_patience = 8;
constexpr int most_patience = 50;

}  // namespace

template <class Board>
ExactSearch<Board>::ExactSearch(const Problem& problem, const Board& board,
                                const Images<Word>& images, PagodaSet& pagodas, Memory& memory,
                                std::size_t room, const Budget& budget)
    : problem_(problem),
      board_(board),
      images_(images),
      pagodas_(pagodas),
      budget_(budget),
      lost_(memory, room, budget),
      steps_before_learning_(64 + problem.size() * problem.size() / 16),
      patience_(most_patience) {
    // Of the two jumps over a peg in one line, only one can be legal.
    const int pegs = count_bits(problem.start);
    branches_.resize(Board::directions / 2 * pegs * (pegs + 1) / 2);
}

template <class Board>
Verdict ExactSearch<Board>::decide(Wide pegs, std::int64_t steps) {
    Node root{board_.pegs_of(pegs), images_.of(pegs)};
    root.open = board_.legal_jumps(root.pegs);
    backwards_.clear();
    last_step_ = steps_ + steps;
    const Word key = images_.least(root.images);
    if (lost_.contains(key) || is_refuted(root, problem_.jumps_left(pegs))) return Verdict::lost;
    const Verdict verdict = search(root, problem_.jumps_left(pegs), branches_.data());
    if (verdict == Verdict::lost) lost_.insert(key);
    return verdict;
}

template <class Board>
Verdict ExactSearch<Board>::search(Node& node, int jumps_left, Branch* branches) {
    if (jumps_left == 0) {
        return problem_.is_goal(node.pegs.bits()) ? Verdict::winnable : Verdict::lost;
    }
    if (pagodas_.regional().refutes(node.pegs.bits(), jumps_left)) return Verdict::lost;
    if (++steps_ > last_step_) return Verdict::unknown;
    if (steps_ % steps_between_polls == 0 && budget_.poll()) return Verdict::unknown;

    Branch* const end = list_branches(node, branches);
    std::int64_t learn_at = steps_ + steps_before_learning_;
    std::int64_t regions_at = steps_ + pagodas_.regional().cost_of_learning() * patience_ / 100;
    Node child;
    for (const auto& [key, direction, over] : std::span(branches, end)) {
        if (node.version != pagodas_.version() && is_refuted(node, jumps_left)) break;
        if (steps_ > learn_at) {
            if (pagodas_.learn_to_refute(node.pegs.bits())) break;
            if (budget_.is_spent()) return Verdict::unknown;
            learn_at = INT64_MAX;
        }
        if (steps_ > regions_at) {
            if (tries_regions(node.pegs.bits())) break;
            if (budget_.is_spent()) return Verdict::unknown;
            regions_at = INT64_MAX;
        }
        const int jump = board_.jump_at(direction, over);
        node.losing[direction] |= bit<Word>(over);
        const bool can_go_on = enter(node, jump, child) || jumps_left == 1;
        if (!can_go_on || lost_.contains(key)) continue;

        const Verdict verdict = search(child, jumps_left - 1, end);
        if (verdict == Verdict::winnable) backwards_.push_back(jump);
        if (verdict != Verdict::lost) return verdict;
        lost_.insert(key);
    }
    return Verdict::lost;
}

/// Listing them first lets all their look-ups in `lost_` wait for memory at the same time.
template <class Board>
typename ExactSearch<Board>::Branch* ExactSearch<Board>::list_branches(Node& node, Branch* out) {
    for (int direction = 0; direction < Board::directions; ++direction) {
        for (const int over : BitsOf(node.open[direction])) {
            const int jump = board_.jump_at(direction, over);
            if (pagodas_.refutes_after(node.slack, jump)) {
                node.losing[direction] |= bit<Word>(over);
                continue;
            }
            *out = {images_.least_after(node.images, jump), direction, over};
            lost_.prefetch(out++->key);
        }
    }
    return out;
}

/// Fills in `child`, unless it has no open jump.
template <class Board>
bool ExactSearch<Board>::enter(const Node& parent, int jump, Node& child) {
    child.pegs = board_.after(parent.pegs, jump);
    const Jumps legal = board_.legal_jumps(child.pegs);
    Word any_open = 0;
    for (int direction = 0; direction < Board::directions; ++direction) {
        child.losing[direction] = legal[direction] & parent.losing[direction];
        child.open[direction] = legal[direction] & ~parent.losing[direction];
        any_open |= child.open[direction];
    }
    if (any_open == 0) return false;
    images_.play(parent.images, jump, child.images);
    pagodas_.play(parent.slack, jump, child.slack);
    child.version = parent.version;
    return true;
}

template <class Board>
bool ExactSearch<Board>::is_refuted(Node& node, int jumps_left) {
    pagodas_.weigh(node.pegs.bits(), node.slack);
    node.version = pagodas_.version();
    return pagodas_.refutes(node.slack) ||
           pagodas_.regional().refutes(node.pegs.bits(), jumps_left);
}

template <class Board>
bool ExactSearch<Board>::tries_regions(Word pegs) {
    const bool is_learnt = pagodas_.regional().learn_to_refute(pegs, budget_);
    patience_ =
        std::clamp(is_learnt ? patience_ / 2 : patience_ * 3 / 2, least_patience, most_patience);
    return is_learnt;
}

template class ExactSearch<Bitboard<Narrow, 2>>;
template class ExactSearch<Bitboard<Narrow, 3>>;
template class ExactSearch<Bitboard<Wide, 2>>;
template class ExactSearch<Bitboard<Wide, 3>>;

}  // namespace pegd::solver
