// Hints, aids, and the pages that explain the game.

#include "core/view/pages.hpp"
#include "daemon/actions/table.hpp"

namespace pegd::actions {
namespace {

constexpr Condition is_unwon{[](const Scene& s) { return !s.game.position().is_won(); },
                             "coach.won"};
constexpr Condition has_jumps{[](const Scene& s) { return !s.game.history().empty(); },
                              "told.no-jumps"};
constexpr Condition is_under_way{
    [](const Scene& s) { return has_jumps.holds(s) && is_unwon.holds(s); }, "told.no-way-back"};

auto give_hint(Aim aim, bool gentle) {
    return [aim, gentle](ActionContext& context) -> Outcome {
        context.coach.hint(context.open(), aim, gentle, context.search,
                           [answer = context.answer](const auto&) { answer({}); });
        return later;
    };
}

Outcome rewind_game(ActionContext& context) {
    context.coach.rewind(context.open(), std::nullopt, context.search,
                         [answer = context.answer](const auto&) { answer({}); });
    return later;
}

Outcome describe(ActionContext& context) {
    const Hole hole = context.hole();
    return effect(Tell{describe_hole(context.open().game(), hole)});
}

/// Takes out what a new player needs. The four directions share an entry, and their other keys
/// share one that goes back among the rest.
KeyGroup take_essential_keys(std::vector<KeyBinding>& bindings) {
    KeyGroup group{Message{"keys.essential"}};
    const auto take = [&](std::initializer_list<std::string_view> actions, const char* label) {
        std::vector<std::string> first_keys;
        std::vector<std::string> other_keys;
        for (const std::string_view action : actions) {
            const auto bound = std::ranges::find(bindings, action, &KeyBinding::action);
            if (bound == bindings.end()) continue;
            const std::vector<std::string>& keys = bound->help.keys;
            if (label == nullptr) group.entries.push_back(bound->help);
            first_keys.push_back(keys.front());
            other_keys.insert(other_keys.end(), keys.begin() + 1, keys.end());
            bindings.erase(bound);
        }
        if (label == nullptr) return;
        if (!first_keys.empty()) group.entries.push_back({first_keys, Message{label}});
        if (!other_keys.empty())
            bindings.push_back({std::string(*actions.begin()), {other_keys, Message{label}}});
    };
    take({"left", "down", "up", "right"}, "keys.move");
    take({"tap"}, nullptr);
    take({"jumpLeft", "jumpDown", "jumpUp", "jumpRight"}, "keys.jump");
    for (const char* action : {"undo", "restart", "hint", "review", "next", "library", "close"})
        take({action}, nullptr);
    return group;
}

Outcome show_keys(ActionContext& context) {
    std::vector<KeyBinding> bindings = context.screen.viewport().keys;
    std::vector groups{take_essential_keys(bindings)};
    for (const char* name : {"play", "coach", "puzzles", "games", "notes", "variations", "own"}) {
        KeyGroup& group = groups.emplace_back(KeyGroup{Message{"keys." + std::string(name)}});
        for (const auto& [id, help] : bindings) {
            const Action* const action = find_action(id);
            if ((action != nullptr ? action->group : "own") == name) group.entries.push_back(help);
        }
    }
    return effect(ShowPage{{draw_keys(groups, context.page_setter())}, "keys"});
}

Outcome cancel_searches(ActionContext& context) {
    context.stop_searches();
    return done();
}

}  // namespace

std::function<Outcome(ActionContext&)> toggle_aid(bool Aids::*aid, const char* label) {
    return [aid, label](ActionContext& context) {
        Aids aids = context.views.aids();
        aids.*aid = !(aids.*aid);
        context.views.set_aids(aids);
        return told(Message{std::string(label) + (aids.*aid ? ".on" : ".off")});
    };
}

std::vector<Action> coach_actions() {
    return {
        {.id = "hint",
         .summary = "Show up to three jumps of a win",
         .keys = {"t", "t"},
         .applies = is_unwon,
         .menu = "toolbar",
         .icon = "lightbulb",
         .run = give_hint(Aim::win, false)},
        {.id = "gentleHint",
         .summary = "Show only which peg to move",
         .keys = {"T", "shift+t"},
         .applies = is_unwon,
         .menu = "more",
         .run = give_hint(Aim::win, true)},
        {.id = "parHint",
         .summary = "Show up to three jumps of the win that takes the fewest moves",
         .keys = {"gP", "shift+w"},
         .applies = is_unwon,
         .menu = "more",
         .run = give_hint(Aim::par, false)},
        {.id = "plan",
         .summary = "Show a whole win as numbered blocks of pegs to clear",
         .keys = {"gL", "shift+g"},
         .applies = is_unwon,
         .menu = "more",
         .takes_keys = true,
         .run = show_page(PageName::plan, "plan")},
        {.id = "review",
         .summary = "Find the jump that lost, or those that cost a move; `answer` shows what would "
                    "have won, and `all` lists every jump",
         .keys = {"r", "r"},
         .argument = {"[answer] [all]"},
         .applies = has_jumps,
         .menu = "more",
         .takes_keys = true,
         .run = show_page(PageName::review, "review")},
        {.id = "rewind",
         .summary = "Go back to where you could win",
         .keys = {"U", "shift+u"},
         .applies = is_under_way,
         .menu = "more",
         .holds_others = true,
         .run = rewind_game},
        {.id = "verdict",
         .summary = "Toggle: can I still win?",
         .keys = {"gv", "v"},
         .is_checked = [](const Aids& aids) { return aids.verdict; },
         .menu = "more",
         .needs_game = false,
         .run = toggle_aid(&Aids::verdict, "told.verdict")},
        {.id = "safeLandings",
         .summary = "Toggle: which landings still win?",
         .keys = {"gl", "shift+v"},
         .is_checked = [](const Aids& aids) { return aids.safe_landings; },
         .menu = "more",
         .needs_game = false,
         .run = toggle_aid(&Aids::safe_landings, "told.safe-landings")},
        {.id = "guide",
         .summary = "The game in words",
         .keys = {"go", "g"},
         .menu = "toolbar",
         .icon = "book",
         .takes_keys = true,
         .run = show_page(PageName::guide, "guide")},
        {.id = "describe",
         .summary = "One hole in words, with its whole note",
         .keys = {"gd", "d"},
         .argument = {"[HOLE]"},
         .menu = "hole",
         .run = describe},
        {.id = "keys",
         .summary = "List the keys as they are mapped",
         .keys = {"g?", "shift+/"},
         .menu = "more",
         .takes_keys = true,
         .needs_game = false,
         .run = show_keys},
        {.id = "cancel",
         .summary = "Stop the searches that are running",
         .keys = {"<C-c>", "c"},
         .gesture = "interrupt",
         .palette = "never",
         .anywhere = true,
         .needs_game = false,
         .run = cancel_searches},
    };
}

}  // namespace pegd::actions
