#include "daemon/view/views.hpp"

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
    seen.analysis.cancel();
    seen.is_being_analysed = false;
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
    entry(open).view.hint = std::move(hint);
    announce_(open);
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
}

void Views::follow(const OpenGame& open) {
    entry(open);
    if (games_.is_current(open)) analyse(open);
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
    follow(open);
}

void Views::analyse(const OpenGame& open) {
    Entry& seen = entry(open);
    if (!aids_.any() || seen.view.analysis || std::exchange(seen.is_being_analysed, true)) return;

    // A result that comes at once goes out with the change that the caller is announcing.
    const auto comes_later = std::make_shared<bool>(false);
    workers_.run(
        {.lane = Lane::aids,
         .stop = seen.analysis.restart(),
         .try_at_once = is_quick_to_search(seen.position)},
        [&solver = solver_, position = seen.position](const Budget& budget) {
            return solver.analyze(position, budget);
        },
        [](const Analysis& analysis) { return is_decided(analysis); },
        // A jump or the game's end stops the job, so both references still hold.
        [this, &open, &seen, comes_later](Analysis analysis) {
            seen.view.analysis = std::move(analysis);
            if (*comes_later) announce_(open);
        });
    *comes_later = true;
}

}  // namespace pegd
