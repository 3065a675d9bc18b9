#include "core/solver/search/beam_search.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace pegd::solver {
namespace {

/// The score of one side of a hole on the patch's perimeter.
constexpr int side_score = 4;

/// Room for the jumps of an average node in one direction. If there are more, the worst nodes go
/// unexpanded.
constexpr std::size_t candidates_per_direction = 5;

/// Narrower beams are over before a linear program would pay.
constexpr std::size_t width_worth_pagodas = 1024;

constexpr std::size_t nodes_between_polls = 1024;

/// For each hole, its score as part of the patch, before neighbours hide some of its sides.
std::vector<int> hole_scores(const Problem& problem, Wide focus, double pull) {
    double row = 0;
    double column = 0;
    for (const int hole : BitsOf(focus)) {
        row += problem.holes[hole].row();
        column += problem.holes[hole].column();
    }
    row /= count_bits(focus);
    column /= count_bits(focus);

    const int sides = static_cast<int>(problem.lattice.directions().size());
    std::vector<int> scores;
    scores.reserve(problem.holes.size());
    for (const Hole hole : problem.holes) {
        const double spread =
            problem.lattice.squared_length(hole.row() - row, hole.column() - column);
        scores.push_back(sides * side_score + std::lround(pull * spread));
    }
    return scores;
}

}  // namespace

template <class Board>
BeamSearch<Board>::BeamSearch(const Problem& problem, const Board& board,
                              const Images<Word>& images, PagodaSet& pagodas, const Plan& plan,
                              const Budget& budget)
    : problem_(problem),
      board_(board),
      images_(images),
      pagodas_(pagodas),
      budget_(budget),
      plan_(plan),
      width_(plan.width),
      aim_(board.pegs_of(plan.aim)) {
    const std::vector<int> scores = hole_scores(problem, plan.focus, plan.pull);
    // A peg where the aim has one takes that hole out of the patch, however far from the focus.
    const auto filling = [&](int hole) {
        return has_bit(plan.aim, hole) ? -Board::directions * side_score : scores[hole];
    };
    if (plan.moves.costs != nullptr) steps_ = plan.moves.costs->template steps<Word>(problem);
    weight_change_.reserve(problem.jumps.size());
    for (const auto [from, over, to] : problem.jumps) {
        weight_change_.push_back(filling(to) - filling(from) - filling(over));
    }
}

template <class Board>
bool BeamSearch<Board>::reserve(Wide pegs, Memory& memory) {
    const std::size_t depth = problem_.jumps_left(pegs);
    const std::size_t candidates =
        width_ * Board::directions * candidates_per_direction + problem_.jumps.size();
    const std::pair<Block*, std::size_t> needs[] = {
        {&nodes_, 2 * width_ * sizeof(Node)},
        {&found_, candidates * sizeof(Candidate)},
        {&sorted_, candidates * sizeof(Candidate)},
        {&seen_, 4 * std::bit_ceil(width_) * sizeof(std::uint64_t)},
        {&links_, depth * width_ * sizeof(Link)},
    };
    std::size_t total = 0;
    for (const auto& [block, bytes] : needs) {
        total += bytes;
        if (total > memory.share() || !(*block = memory.try_allocate(bytes, budget_))) return false;
    }
    return true;
}

template <class Board>
std::optional<Path> BeamSearch<Board>::run(std::span<const Wide> roots) {
    const int jumps = problem_.jumps_left(roots.front());
    std::span<Node> layer = nodes_.as<Node>().first(std::min(roots.size(), width_));
    for (std::size_t i = 0; i < layer.size(); ++i) layer[i] = {board_.pegs_of(roots[i]), 0};
    for (int depth = 0; depth < jumps && !layer.empty(); ++depth) {
        layer = select(best_first(expand(layer)), layer, depth);
    }
    for (std::size_t node = 0; node < layer.size(); ++node) {
        if (problem_.is_goal(layer[node].pegs.bits())) return trace(node, jumps);
    }
    return std::nullopt;
}

template <class Board>
auto BeamSearch<Board>::expand(std::span<const Node> layer) -> std::span<Candidate> {
    const std::span<Candidate> room = found_.as<Candidate>();
    std::size_t found = 0;
    for (std::uint32_t parent = 0; parent < layer.size(); ++parent) {
        if (found + problem_.jumps.size() > room.size()) break;
        if (parent % nodes_between_polls == 0 && budget_.poll()) return {};
        const Node node = layer[parent];
        board_.for_each_jump(node.pegs, [&](int jump) {
            const Node next = after(node, jump);
            if (next.cost > plan_.moves.most_cost) return;
            const int hidden_sides = 2 * board_.count_neighbours(next.pegs ^ aim_);
            room[found++] = {next.weight - hidden_sides * side_score,
                             {parent, static_cast<std::uint32_t>(jump)}};
        });
    }
    return room.first(found);
}

/// A counting sort, since the scores are small whole numbers.
template <class Board>
auto BeamSearch<Board>::best_first(std::span<const Candidate> candidates) -> std::span<Candidate> {
    if (candidates.empty()) return {};
    int best = candidates[0].score;
    int worst = best;
    for (const Candidate candidate : candidates) {
        best = std::min(best, candidate.score);
        worst = std::max(worst, candidate.score);
    }
    score_starts_.assign(worst - best + 1, 0);
    for (const Candidate candidate : candidates) ++score_starts_[candidate.score - best];
    std::exclusive_scan(score_starts_.begin(), score_starts_.end(), score_starts_.begin(), 0U);

    const std::span<Candidate> sorted = sorted_.as<Candidate>().first(candidates.size());
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        if ((i + 1) % (64 * nodes_between_polls) == 0 && budget_.poll()) return {};
        sorted[score_starts_[candidates[i].score - best]++] = candidates[i];
    }
    return sorted;
}

template <class Board>
auto BeamSearch<Board>::select(std::span<const Candidate> candidates, std::span<const Node> layer,
                               int depth) -> std::span<Node> {
    const std::span<Node> next = nodes_.as<Node>().subspan(depth % 2 == 0 ? width_ : 0, width_);
    const std::span<Link> links = links_.as<Link>().subspan(depth * width_, width_);
    // Earlier layers have more pegs, so what they left here matches nothing.
    const std::span<std::uint64_t> seen = seen_.as<std::uint64_t>();
    const int shift = 64 - std::countr_zero(seen.size());

    std::size_t kept = 0;
    std::size_t tried = 0;
    for (const auto [score, link] : candidates) {
        if (++tried % nodes_between_polls == 0 && budget_.poll()) return {};
        const Node node = after(layer[link.parent], link.jump);
        const std::uint64_t key = key_of(node);
        if (std::exchange(seen[key >> shift], key) == key) continue;
        if (width_ >= width_worth_pagodas && is_hopeless(node.pegs.bits(), kept)) continue;
        next[kept] = node;
        links[kept] = link;
        if (++kept == width_) break;
    }
    return next.first(kept);
}

template <class Board>
inline auto BeamSearch<Board>::after(const Node& node, int jump) const -> Node {
    Node next{board_.after(node.pegs, jump), node.weight + weight_change_[jump]};
    if (plan_.moves.costs != nullptr) charge_for_moves(node, jump, next);
    return next;
}

/// A move is paid for as soon as it is known to be over, so that a peg which can go on ranks
/// higher.
template <class Board>
void BeamSearch<Board>::charge_for_moves(const Node& before, int jump, Node& node) const {
    const MoveCosts& costs = *plan_.moves.costs;
    const Word pegs = node.pegs.bits();
    const int first = costs.first_hole(problem_.jumps[jump]);
    const int last = costs.last_hole(problem_.jumps[jump]);
    int cost = before.mover == first ? 0 : costs.of_starting(before.pegs.bits(), first);
    const auto end_move = [&](Word then, int hole) {
        cost += costs.of_ending(then, hole);
        node.weight += plan_.moves.of_move;
    };
    if (before.mover != first && before.mover != MoveCosts::nobody) {
        end_move(before.pegs.bits(), before.mover);
    }
    bool can_go_on = false;
    for (const MoveStep<Word>& step : steps_[last]) can_go_on |= step.is_legal_in(pegs);
    if (!can_go_on) end_move(pegs, last);
    node.mover = can_go_on ? last : MoveCosts::nobody;
    node.cost = before.cost + cost;
    node.weight += cost * plan_.moves.of_cost;
}

/// The same for mirror images. A collision only costs the beam a position.
template <class Board>
std::uint64_t BeamSearch<Board>::key_of(const Node& node) const {
    Word least = node.pegs.bits();
    std::size_t turn = 0;
    if (problem_.symmetries.size() > 1) {
        const auto images = images_.of(least);
        least = images_.least(images);
        if (node.mover != MoveCosts::nobody)
            turn = std::ranges::find(images, least) - images.begin();
    }
    if (node.mover == MoveCosts::nobody) return hash(least);
    return hash(hash(least) + problem_.symmetries[turn](problem_.holes[node.mover]).cell());
}

/// Now and then it tries to learn a new pagoda function, and goes on while that succeeds.
template <class Board>
bool BeamSearch<Board>::is_hopeless(Word pegs, std::size_t kept) {
    Slack slack;
    pagodas_.weigh(pegs, slack);
    RegionalSet& regional = pagodas_.regional();
    if (pagodas_.refutes(slack) || regional.refutes(pegs, problem_.jumps_left(pegs))) return true;
    const std::size_t interval = problem_.size() * problem_.size() / 4 + 1;
    if (kept % interval != 0 || budget_.is_spent()) return false;
    if (pagodas_.learn_to_refute(pegs)) return true;
    kept_since_regions_ += interval;
    if (kept_since_regions_ < 2 * regional.cost_of_learning()) return false;
    kept_since_regions_ = 0;
    return regional.learn_to_refute(pegs, budget_);
}

template <class Board>
Path BeamSearch<Board>::trace(std::size_t node, int depth) const {
    Path path(depth);
    while (depth-- > 0) {
        const Link link = links_.as<Link>()[depth * width_ + node];
        path[depth] = link.jump;
        node = link.parent;
    }
    return path;
}

template class BeamSearch<Bitboard<Narrow, 2>>;
template class BeamSearch<Bitboard<Narrow, 3>>;
template class BeamSearch<Bitboard<Wide, 2>>;
template class BeamSearch<Bitboard<Wide, 3>>;

}  // namespace pegd::solver
