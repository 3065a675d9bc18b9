// The one table of everything that a player can do.
//
// Keys, commands, menus and the manuals' lists all come from it, in every editor. To add an action,
// add an entry to the file of its group, give it a label `action.ID` in each catalogue, and run
// scripts/generate.

#pragma once

#include "daemon/actions/context.hpp"

namespace pegd::actions {

/// An action's effects; or `later`, if it will call `ActionContext::answer` when its search is
/// done. A `Refusal` that it throws becomes a message.
using Outcome = std::optional<Effects>;
inline constexpr std::nullopt_t later = std::nullopt;

inline Outcome done() {
    return Effects{};
}

inline Outcome effect(Effect only) {
    return Effects{std::move(only)};
}

inline Outcome told(Message message) {
    return effect(Tell{{std::move(message)}});
}

/// When an action applies, and the catalogue's sentence for when it does not. Without a sentence
/// it is run anyway, and refuses for itself.
struct Condition {
    bool (*holds)(const Scene&) = nullptr;
    const char* otherwise = nullptr;
};

/// Each is a list with spaces between, in the notation of that family of editors.
struct Keys {
    std::string_view vim;
    std::string_view vscode;
};

struct Argument {
    /// Empty if the action takes none.
    std::string_view usage;
    /// The game is null for an action that needs none.
    std::vector<std::string> (*complete)(const Game*, GradedLibrary&) = nullptr;
    /// The plugin passes the text of the file that the player is in.
    bool is_file = false;
};

/// schemas/openrpc.json says what a plugin does with each field.
struct Action {
    std::string_view id;
    std::string_view summary;
    /// On a command line, if that is not the id in kebab case.
    std::string_view name;
    Keys keys;
    Argument argument;
    Condition applies;
    bool (*is_checked)(const Aids&) = nullptr;

    std::string_view gesture;
    std::string_view menu;
    std::string_view icon;
    std::string_view palette;
    /// It has no command: a gesture or an effect leads to it.
    bool internal = false;
    bool anywhere = false;
    bool takes_keys = false;
    bool takes_selection = false;

    bool needs_game = true;
    /// It changes the game when its search is done, so a script's later actions wait for that. A
    /// player's keys never do.
    bool holds_others = false;

    std::function<Outcome(ActionContext&)> run;

    /// Set by the table, from the file that the entry is in.
    std::string_view group;

    Message label() const { return Message{"action." + std::string(id)}; }
    bool applies_to(const Scene& scene) const { return !applies.holds || applies.holds(scene); }
};

const std::vector<Action>& table();

/// Null if there is none.
const Action* find_action(std::string_view id);

inline bool is_won_daily(const Scene& scene) {
    return scene.daily_win.has_value();
}

Controls controls_for(const Scene& scene);

/// The `run` of an action that turns one of the aids on or off. `label` starts the ids of what it
/// says.
std::function<Outcome(ActionContext&)> toggle_aid(bool Aids::*aid, const char* label);

/// The `run` of an action that shows a page. `action` is its id.
std::function<Outcome(ActionContext&)> show_page(PageName name, const char* action);

Outcome start_afresh(ActionContext& context);

// The groups of the table, one to a file.
std::vector<Action> play_actions();
std::vector<Action> variation_actions();
std::vector<Action> note_actions();
std::vector<Action> coach_actions();
std::vector<Action> puzzle_actions();
std::vector<Action> game_actions();

}  // namespace pegd::actions
