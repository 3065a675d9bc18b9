#include "daemon/actions/table.hpp"

#include <algorithm>

#include "core/coach/lessons.hpp"
#include "core/puzzles/library.hpp"

namespace pegd::actions {
namespace {

/// What the player most likely wants next.
Controls suggestions_after_win(const Scene& scene) {
    const char* const share = is_won_daily(scene) ? "shareResult" : "share";
    Controls controls{.offers = {"next", "library", share},
                      .footer = {"next", "library", share, "keys"}};
    if (const auto par = known_par(scene.game.puzzle());
        par && shows_par(scene.game.puzzle()) && count_moves(scene.game.history()) > *par) {
        controls.offers.emplace_back("solution");
        controls.footer.insert(controls.footer.end() - 1, "solution");
    }
    return controls;
}

Controls suggestions_for(const Scene& scene) {
    switch (scene.game.position().status()) {
        case Status::won:
            return suggestions_after_win(scene);
        case Status::stuck:
            if (scene.game.history().empty())
                return {.offers = {"next", "library"}, .footer = {"next", "library", "keys"}};
            return {.offers = {"undo", "restart", "review"},
                    .footer = {"undo", "restart", "review", "keys"}};
        case Status::playing:
            break;
    }
    return {.footer = {"tap", "undo", "hint", "library", "keys"}};
}

}  // namespace

const std::vector<Action>& table() {
    static const std::vector<Action> all = [] {
        std::vector<Action> joined;
        const auto add = [&](std::string_view group, std::vector<Action> actions) {
            for (Action& action : actions) joined.emplace_back(std::move(action)).group = group;
        };
        add("play", play_actions());
        add("variations", variation_actions());
        add("notes", note_actions());
        add("coach", coach_actions());
        add("puzzles", puzzle_actions());
        add("games", game_actions());
        return joined;
    }();
    return all;
}

std::function<Outcome(ActionContext&)> show_page(PageName name, const char* action) {
    return [name, action](ActionContext& context) -> Outcome {
        const std::string argument(context.typed());
        context.pages.draw(name, argument, std::nullopt, context.page_setter(), context.search,
                           [action, argument, answer = context.answer](DrawnPage page) {
                               answer({ShowPage{std::move(page), action, argument}});
                           });
        return later;
    };
}

const Action* find_action(std::string_view id) {
    const auto found = std::ranges::find(table(), id, &Action::id);
    return found == table().end() ? nullptr : &*found;
}

Controls controls_for(const Scene& scene) {
    Controls controls = suggestions_for(scene);
    for (const Action& action : table()) {
        if (!action.applies_to(scene)) controls.unavailable.emplace_back(action.id);
        if (action.is_checked && action.is_checked(scene.aids)) {
            controls.checked.emplace_back(action.id);
        }
    }
    return controls;
}

}  // namespace pegd::actions
