#include "daemon/view/coach.hpp"

#include <algorithm>

#include "core/coach/lessons.hpp"
#include "core/coach/par.hpp"
#include "daemon/search/decided.hpp"

namespace pegd {
namespace {

bool have_same_jumps(const Game& a, const Game& b) {
    return std::ranges::equal(a.history(), b.history());
}

Message why_not_rewound(const Game& game, const Hint& hint) {
    if (game.position().is_won()) return Message{"rewind.won"};
    return hint.verdict == Verdict::winnable ? Message{"pane.verdict-winnable"}
                                             : Message{"rewind.nowhere"};
}

/// For a hint or a review. Only a client that has set a limit is told which to raise.
auto naming_settings(const SearchRequest& request) {
    return [has_limit = request.time_limit.has_value(), name = request.time_limit_name](auto help) {
        if (has_limit && help.shortage)
            help.explanation.push_back(Message(*help.shortage).with("setting", name));
        return help;
    };
}

}  // namespace

void Coach::find_hint(const OpenGame& open, Aim aim, const SearchRequest& request,
                      std::function<void(Hint)> done) {
    // A player who is following a win gets the same one again, with no search.
    const Plan& followed = views_.of(open).plan;
    const bool quick = !followed.empty() || !plan_taught_for(open.game().puzzle()).empty() ||
                       aim == Aim::par || is_quick_to_search(open.game().position());
    searches_.run(
        request, {Lane::player, Message{"work.hint"}, quick},
        [game = open.game(), followed, aim, named = naming_settings(request)](
            Solver& solver, const Budget& budget) {
            return named(hint_for(game, solver, budget, followed, aim));
        },
        &Hint::complete, std::move(done));
}

void Coach::plan(const OpenGame& open, const SearchRequest& request,
                 std::function<void(const Hint&)> done) {
    // A win that was chosen for its few moves is no plan to remember.
    if (views_.of(open).is_plan_shortest) views_.keep_to(open, {});
    find_hint(open, Aim::plan, request,
              [this, id = open.id, asked = open.game(), done = std::move(done)](const Hint& hint) {
                  OpenGame* const now = games_.peek(id);
                  if (now != nullptr && !asked.position().is_won()) {
                      games_.mark_aided(*now);
                      if (!hint.line.empty()) views_.keep_to(*now, plan_through(asked, hint.line));
                  }
                  done(hint);
              });
}

void Coach::hint(const OpenGame& open, Aim aim, bool gentle, const SearchRequest& request,
                 std::function<void(const ShownHint&)> done) {
    find_hint(open, aim, request,
              [this, gentle, id = open.id, asked = open.game(), done = std::move(done)](Hint hint) {
                  const ShownHint shown{std::move(hint), gentle};
                  if (OpenGame* const now = games_.peek(id)) {
                      if (!asked.position().is_won()) games_.mark_aided(*now);
                      if (have_same_jumps(now->game(), asked)) views_.show_hint(*now, shown);
                  }
                  done(shown);
              });
}

void Coach::rewind(const OpenGame& open, std::optional<std::int64_t> revision,
                   const SearchRequest& request, std::function<void(const OpenGame&)> done) {
    open.require_revision(revision);
    find_hint(open, Aim::win, request,
              [this, revision, id = open.id, asked = open.game(),
               done = std::move(done)](const Hint& hint) {
                  OpenGame& now = games_.find(id);
                  const auto undo = hint.undo ? hint.undo : hint.undo_at_most;
                  if (!undo) throw EndOfHistory(why_not_rewound(asked, hint));
                  const auto go_back = [&](Game& game) {
                      if (!have_same_jumps(game, asked)) throw StaleRevision(now.record.revision);
                      game.undo(*undo);
                  };
                  games_.edit(now, go_back, revision);
                  games_.mark_aided(now);
                  done(now);
              });
}

void Coach::shortest_finish(const Game& game, const SearchRequest& request,
                            std::function<void(const Solution&)> done) {
    searches_.run(
        request, {Lane::player, Message{"work.solve"}, true},
        [game](Solver& solver, const Budget& budget) {
            return pegd::shortest_finish(game, solver, budget);
        },
        [](const Solution& solution) { return is_decided(solution); }, std::move(done));
}

void Coach::review(const OpenGame& open, const SearchRequest& request,
                   std::function<void(const Review&)> done) {
    const bool quick = is_quick_to_search(open.game().puzzle().start);
    searches_.run(
        request, {Lane::player, Message{"work.review"}, quick},
        [game = open.game(), named = naming_settings(request)](Solver& solver,
                                                               const Budget& budget) {
            return named(review_of(game, solver, budget));
        },
        &Review::complete,
        [this, id = open.id, done = std::move(done)](const Review& review) {
            // Naming the jump that would have won is as good as a hint.
            OpenGame* const reviewed = games_.peek(id);
            if (reviewed != nullptr && (review.loss || review.undo_at_most))
                games_.mark_aided(*reviewed);
            done(review);
        });
}

}  // namespace pegd
