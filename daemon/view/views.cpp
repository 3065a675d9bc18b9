#include "daemon/view/views.hpp"

#include "core/coach/lessons.hpp"
#include "core/coach/par.hpp"
#include "core/puzzles/grade.hpp"
#include "core/view/cursor.hpp"
#include "daemon/os/system.hpp"
#include "daemon/search/decided.hpp"

namespace pegd {

/// Drops whatever the game has left behind since the last call.
Views::Entry& Views::entry(const OpenGame& open) {
    const auto [found, is_new] = entries_.try_emplace(open.id);
    Entry& seen = found->second;
    const Position& position = open.game().position();
    if (is_new) seen.cursor = starting_cursor(open.game());
    if (seen.position == position) return seen;

    seen.view.follow(seen.position, position);
    seen.position = position;
    for (ScopedStop* const search : {&seen.analysis, &seen.par_search, &seen.lead_search})
        search->cancel();
    seen.is_being_analysed = seen.is_being_led = false;
    seen.par_asked_after.reset();
    return seen;
}

Scene Views::scene(const OpenGame& open) {
    Scene scene{open.game(), of(open), aids_, {}, open.record.aided};
    if (open.unsaved)
        scene.warnings.push_back(Message{"store.unsaved"}.with("cause", *open.unsaved));
    // A player who has jumped has accepted the board.
    if (open.game().history().size() == open.warned_at)
        scene.warnings.insert(scene.warnings.end(), open.warnings.begin(), open.warnings.end());
    if (open.notice) scene.warnings.push_back(*open.notice);
    scene.daily_win = daily_win(open);
    if (const Game& game = open.game(); game.has_got_stuck() && !lesson_for(game.puzzle()))
        scene.fewest_pegs = games_.wins().at_once().fewest_pegs_for(game.puzzle());
    scene.place = entry(open).place;
    return scene;
}

std::optional<DailyWin> Views::daily_win(const OpenGame& open) {
    const Game& game = open.game();
    const auto wins = [&](const Variation& each) { return each.wins_from(game.puzzle().start); };
    if (game.puzzle().date.empty() && std::ranges::none_of(game.variations().all, wins)) return {};
    const std::string date = games_.wins().daily_date_of(game.puzzle());
    if (date.empty()) return {};
    const Achievements& won = games_.wins().at_once();
    const int streak = won.streak(os::today());
    if (game.position().is_won())
        return DailyWin{date, count_moves(game.history()), open.record.aided, streak};
    const Best* const best = won.best_for_daily(date);
    if (best == nullptr) return {};
    return DailyWin{date, best->moves, !best->unaided, streak};
}

void Views::move_cursor(const OpenGame& open, Hole hole) {
    open.game().position().require_hole(hole);
    entry(open).cursor = hole;
}

void Views::tap(OpenGame& open, Hole hole, std::optional<std::int64_t> revision) {
    if (of(open).jump_onto(open.game().position(), hole)) {
        const auto land = [&](Game& game) {
            // Asked again under the lock: another editor's jump may have dropped the pick.
            const auto jump = of(open).jump_onto(game.position(), hole);
            if (jump) game.jump(jump->from, jump->to);
        };
        return games_.edit(open, land, revision);
    }
    open.require_revision(revision);
    View& view = entry(open).view;
    const auto before = view.selected;
    view.toggle_pick(open.game().position(), hole);
    if (view.selected != before) announce_(open);
}

void Views::drop_pick(const OpenGame& open) {
    if (std::exchange(entry(open).view.selected, std::nullopt)) announce_(open);
}

void Views::restart(OpenGame& open, std::optional<std::int64_t> revision) {
    games_.edit(open, &Game::restart, revision);
    drop_pick(open);
}

void Views::show_hint(const OpenGame& open, ShownHint hint) {
    const View& view = of(open);
    if (Plan plan = plan_through(open.game(), hint.line_ahead()); !hint.hint.line.empty()) {
        const bool is_shortest = hint.hint.moves || (view.is_plan_shortest && plan == view.plan);
        keep_to(open, std::move(plan), is_shortest);
    }
    entry(open).view.hint = std::move(hint);
    announce_(open);
}

void Views::keep_to(const OpenGame& open, Plan plan, bool is_shortest) {
    View& view = entry(open).view;
    view.plan = std::move(plan);
    view.is_plan_shortest = is_shortest;
}

void Views::drop_hint(const OpenGame& open) {
    if (std::exchange(entry(open).view.hint, std::nullopt)) announce_(open);
}

void Views::set_aids(Aids aids) {
    if (std::exchange(aids_, aids) == aids) return;
    games_.set_aid_on(aids.any());
    if (const OpenGame* const open = games_.peek()) follow(*open);
}

void Views::show_aids_on(OpenGame& open) {
    if (aids_.any() && !open.game().position().is_won()) games_.mark_aided(open);
    analyse(open);
    lead_lesson(open);
}

void Views::follow(const OpenGame& open) {
    entry(open);
    if (games_.is_current(open)) {
        analyse(open);
        lead_lesson(open);
    }
    announce_(open);
}

void Views::follow_opening(const OpenGame& open) {
    entry(open).place.reset();
    const Puzzle& puzzle = open.game().puzzle();
    if (const Pack* const pack = sources_.pack_with(puzzle)) {
        const auto here = std::ranges::find_if(pack->puzzles, [&](const Puzzle& each) {
            return each.name == puzzle.name && each.start == puzzle.start;
        });
        if (here != pack->puzzles.end()) {
            entry(open).place = {pack->title, static_cast<int>(here - pack->puzzles.begin()) + 1,
                                 static_cast<int>(pack->puzzles.size())};
        }
    }
    find_outlook(open);
    follow(open);
}

template <class Work, class IsComplete, class Keep>
void Views::search(const OpenGame& open, const JobOptions& options, Work work,
                   IsComplete is_complete, Keep keep) {
    // A result that comes at once goes out with the change that the caller is announcing.
    const auto comes_later = std::make_shared<bool>(false);
    // The job is stopped when its entry goes, so the references to that and to the game hold.
    workers_.run(options, std::move(work), is_complete,
                 [this, &open, keep, comes_later](auto result) {
                     if (keep(std::move(result)) && *comes_later) announce_(open);
                 });
    *comes_later = true;
}

void Views::analyse(const OpenGame& open) {
    Entry& seen = entry(open);
    if (seen.view.analysis) return look_for_par(open);
    if (!aids_.any() || std::exchange(seen.is_being_analysed, true)) return;
    search(
        open,
        {.lane = Lane::aids,
         .stop = seen.analysis.restart(),
         .try_at_once = is_quick_to_search(seen.position)},
        [&solver = solver_, position = seen.position](const Budget& budget) {
            return solver.analyze(position, budget);
        },
        [](const Analysis& analysis) { return is_decided(analysis); },
        [this, &open, &seen](Analysis analysis) {
            seen.view.analysis = std::move(analysis);
            look_for_par(open);
            return true;
        });
}

void Views::look_for_par(const OpenGame& open) {
    Entry& seen = entry(open);
    const Game& game = open.game();
    if (!aids_.verdict || seen.view.analysis.value().verdict != Verdict::winnable) return;
    if (!shows_par(game.puzzle()) || !known_par(game.puzzle()) || game.position().is_won()) return;
    // It depends on the moves so far too, and another line can reach the same position.
    if (std::exchange(seen.par_asked_after, plan_through(game, {})) == plan_through(game, {}))
        return;
    seen.view.is_par_possible.reset();
    search(
        open, {.lane = Lane::background, .stop = seen.par_search.restart(), .try_at_once = true},
        [&solver = solver_, game](const Budget& budget) {
            return is_par_possible(game, solver, budget);
        },
        [](std::optional<bool> found) { return found.has_value(); },
        [&seen](std::optional<bool> found) {
            return (seen.view.is_par_possible = found).has_value();
        });
}

void Views::lead_lesson(const OpenGame& open) {
    Entry& seen = entry(open);
    if (!lesson_for(open.game().puzzle()) || std::exchange(seen.is_being_led, true)) return;
    search(
        open, {.lane = Lane::aids, .stop = seen.lead_search.restart(), .try_at_once = true},
        [&solver = solver_, game = open.game(), plan = seen.view.plan](Budget budget) {
            // A small board takes microseconds, and a busy machine should not make its text late.
            if (is_small(game.position())) budget.deadline = Budget::Clock::time_point::max();
            return hint_for(game, solver, budget, plan);
        },
        &Hint::complete,
        [&open, &seen](Hint lead) {
            if (!lead.line.empty()) seen.view.plan = plan_through(open.game(), lead.line);
            seen.view.lead = std::move(lead);
            return true;
        });
}

void Views::find_outlook(const OpenGame& open) {
    Entry& seen = entry(open);
    const Position& start = open.game().puzzle().start;
    if (seen.view.outlook || !start.goal.is_anywhere() || !classic_board_of(start)) return;
    search(
        open, {.lane = Lane::background, .stop = seen.outlook_search.restart()},
        [&solver = solver_, start](const Budget& budget) -> std::optional<Message> {
            if (solver.decide(start, budget).verdict != Verdict::lost) return std::nullopt;
            const BestEnding best = best_ending(solver, start, budget);
            return Message{best.reason ? "pane.outlook.found" : "pane.outlook"}
                .with("hole", start.holes - start.pegs)
                .with("pegs", Message{"pane.pegs"}.with("count", best.pegs));
        },
        [](const auto&) { return true; },
        [&seen](std::optional<Message> outlook) {
            return (seen.view.outlook = std::move(outlook)).has_value();
        });
}

}  // namespace pegd
