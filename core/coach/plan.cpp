#include "core/coach/plan.hpp"

#include <algorithm>
#include <set>

namespace pegd {
namespace {

using Rest = std::optional<std::vector<Jump>>;

/// The plan in every way that its start can be turned or mirrored without changing.
std::vector<Plan> mirror_images_of(const Plan& plan, const Position& start) {
    std::vector<Plan> images;
    if (plan.empty()) return images;
    for (const Symmetry& turned : start.lattice.symmetries_of(start.holes)) {
        if (turned.keeps(start.holes) && turned.keeps(start.pegs) &&
            turned.keeps(start.goal.diamonds())) {
            images.push_back(turned(plan));
        }
    }
    return images;
}

/// Jumps, `count` of them, that lead from one position to the pegs of another.
bool add_way_to(const HoleSet& pegs, const Position& from, int count, std::vector<Jump>& line) {
    // A jump changes three holes, so it can put no more than three right.
    if ((from.pegs ^ pegs).size() > 3 * count) return false;
    if (count == 0) return true;
    for (const Jump jump : from.legal_jumps()) {
        line.push_back(jump);
        if (add_way_to(pegs, from.after(jump), count - 1, line)) return true;
        line.pop_back();
    }
    return false;
}

/// Joins the plan at its position `ahead` jumps on.
Rest rejoin(const Plan& plan, const Game& game, int ahead) {
    const std::size_t meeting = game.history().size() + ahead;
    if (meeting > plan.size()) return std::nullopt;
    Position there = game.puzzle().start;
    for (const Jump jump : std::span(plan).first(meeting)) there = there.after(jump);
    // The holes in which a purge that is under way differs from its end: block and catalyst.
    constexpr int most_differences = 10;
    std::vector<Jump> rest;
    if ((there.pegs ^ game.position().pegs).size() > most_differences) return std::nullopt;
    if (!add_way_to(there.pegs, game.position(), ahead, rest)) return std::nullopt;
    rest.insert(rest.end(), plan.begin() + static_cast<std::ptrdiff_t>(meeting), plan.end());
    return rest;
}

/// Puts `jumps` into a legal order, as near to their own as it can.
bool put_in_order(std::span<Jump> jumps, const Position& position, std::set<HoleSet>& dead_ends) {
    constexpr std::size_t most_tries = 200;
    if (jumps.empty()) return true;
    if (dead_ends.size() == most_tries || !dead_ends.insert(position.pegs).second) return false;
    for (auto next = jumps.begin(); next != jumps.end(); ++next) {
        if (!position.allows(*next)) continue;
        std::rotate(jumps.begin(), next, next + 1);
        if (put_in_order(jumps.subspan(1), position.after(jumps.front()), dead_ends)) return true;
        std::rotate(jumps.begin(), jumps.begin() + 1, next + 1);
    }
    return false;
}

/// For a game that has made only jumps of the plan, in any order.
Rest reorder(const Plan& plan, const Game& game) {
    std::vector<bool> is_played(plan.size());
    std::size_t next = 0;
    for (const Jump jump : game.history()) {
        // A plan may have the same jump twice, and the likelier one follows the last jump.
        std::size_t tried = 0;
        for (; tried < plan.size() && (is_played[next] || plan[next] != jump); ++tried)
            next = (next + 1) % plan.size();
        if (tried == plan.size()) return std::nullopt;
        is_played[next] = true;
    }
    // A purge that the player has begun early is finished first.
    const auto begun = purge_ahead(plan, next, game.position().lattice);
    std::vector<Jump> rest;
    for (const bool is_begun : {true, false}) {
        for (std::size_t i = 0; i < plan.size(); ++i) {
            const bool is_in_it = begun && begun->first <= std::min(i, next) && i < begun->end;
            if (!is_played[i] && is_in_it == is_begun) rest.push_back(plan[i]);
        }
    }
    std::set<HoleSet> dead_ends;
    return put_in_order(rest, game.position(), dead_ends) ? Rest(rest) : std::nullopt;
}

}  // namespace

Plan plan_through(const Game& game, std::span<const Jump> rest) {
    Plan plan(game.history().begin(), game.history().end());
    plan.insert(plan.end(), rest.begin(), rest.end());
    return plan;
}

Rest rest_of_plan(std::span<const Plan> plans, const Game& game) {
    std::vector<Plan> images;
    for (const Plan& plan : plans)
        std::ranges::move(mirror_images_of(plan, game.puzzle().start), std::back_inserter(images));
    for (const Plan& image : images) {
        if (Rest rest = rejoin(image, game, 0)) return rest;
    }
    for (const Plan& image : images) {
        if (Rest rest = reorder(image, game)) return rest;
    }
    constexpr int longest_purge = 6;
    for (int ahead = 1; ahead < longest_purge; ++ahead) {
        for (const Plan& image : images) {
            if (Rest rest = rejoin(image, game, ahead)) return rest;
        }
    }
    return std::nullopt;
}

Rest exact_rest_of(const Plan& plan, const Game& game) {
    for (const Plan& image : mirror_images_of(plan, game.puzzle().start)) {
        const auto [played, next] = std::ranges::mismatch(game.history(), image);
        if (played == game.history().end()) return std::vector(next, image.end());
    }
    return std::nullopt;
}

std::vector<PlanStep> steps_of(std::span<const Jump> line, Lattice lattice) {
    const std::vector<Purge> purges = purges_in(line, lattice);
    std::vector<PlanStep> steps;
    for (std::size_t next = 0; next < line.size(); next += steps.back().jumps.size()) {
        const auto purge = std::ranges::find(purges, next, &Purge::first);
        const bool is_purge = purge != purges.end();
        const auto jumps = line.subspan(next, is_purge ? purge->end - next : 1);
        steps.push_back({{jumps.begin(), jumps.end()}});
        if (is_purge) steps.back().purge = *purge;
    }
    return steps;
}

}  // namespace pegd
