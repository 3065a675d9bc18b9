// Saved games: opening, deleting and bringing back.

#include <charconv>
#include <set>

#include "core/puzzles/library.hpp"
#include "core/text/scanning.hpp"
#include "core/view/pages.hpp"
#include "daemon/actions/table.hpp"
#include "daemon/os/system.hpp"

namespace pegd::actions {
namespace {

using Which = GameQuery::Which;

constexpr int games_to_a_page = 200;
constexpr int most_to_tick = 1000;

// An argument is the ids of games, or one of these. No id has a colon.
constexpr std::string_view more_word = "more:";
constexpr std::string_view won_word = "all:won";

std::set<std::string> ids_in(std::string_view argument) {
    std::set<std::string> ids;
    if (argument.starts_with(more_word)) return ids;
    for (std::string_view word; !(word = text::take_word(argument)).empty();) ids.emplace(word);
    return ids;
}

/// The item that leads to the next page of a list, and the cursor that its argument holds.
Choice more_from(std::int64_t cursor) {
    return {Message{"ask.more"}, std::string(more_word) + std::to_string(cursor)};
}

std::optional<std::int64_t> cursor_in(std::string_view argument) {
    if (!argument.starts_with(more_word)) return std::nullopt;
    std::int64_t cursor = 0;
    std::from_chars(argument.data() + more_word.size(), argument.data() + argument.size(), cursor);
    return cursor;
}

Message name_of_game(const ListedGame& listed) {
    const auto* const record = std::get_if<GameRecord>(&listed.content);
    return record ? title_of(record->game.puzzle()) : Message::verbatim(listed.id);
}

Choice choice_for(const ListedGame& listed, bool is_current) {
    Choice choice{.label = name_of_game(listed), .argument = listed.id, .is_current = is_current};
    if (const auto* const record = std::get_if<GameRecord>(&listed.content)) {
        choice.details = details_of(record->game);
        choice.details.push_back(Message::verbatim(os::local_time_text(record->played_at)));
    } else {
        choice.details.emplace_back("list.damaged");
    }
    if (is_current) choice.details.emplace_back("list.current");
    return choice;
}

/// The page of games that the argument asks for.
Choose list_of(ActionContext& context, const char* action, Which which,
               int limit = games_to_a_page) {
    const GamePage page = context.games.list({limit, cursor_in(context.typed()), which});
    if (page.games.empty()) {
        throw NoSuchGame(which == Which::deleted ? Message{"game.none-deleted"}
                                                 : Message{"game.none-saved"});
    }
    const OpenGame* const shown = context.games.peek();
    Choose list{find_action(action)->label(), action};
    for (const ListedGame& listed : page.games) {
        list.items.push_back(choice_for(listed, shown != nullptr && shown->id == listed.id));
    }
    if (page.next && limit == games_to_a_page) list.items.push_back(more_from(*page.next));
    return list;
}

/// The games under way, and then the rest. A cursor among the rest is negative.
Choose games_to_open(ActionContext& context, std::optional<std::int64_t> cursor) {
    const OpenGame* const shown = context.games.peek();
    Choose list{find_action("games")->label(), "games"};
    const auto add = [&](Which which, std::optional<std::int64_t> from, const char* group,
                         int sign) {
        const GamePage page = context.games.list({games_to_a_page, from, which});
        for (const ListedGame& listed : page.games) {
            list.items.push_back(choice_for(listed, shown != nullptr && shown->id == listed.id));
            list.items.back().group = Message{group};
        }
        if (page.next) list.items.push_back(more_from(sign * *page.next));
        return !page.next;
    };
    if (cursor.value_or(0) < 0) {
        add(Which::not_under_way, -*cursor, "list.the-rest", -1);
    } else if (add(Which::under_way, cursor, "list.games-under-way", 1)) {
        add(Which::not_under_way, std::nullopt, "list.the-rest", -1);
    }
    if (list.items.empty()) throw NoSuchGame(Message{"game.none-saved"});
    return list;
}

Outcome open_game(ActionContext& context) {
    const auto ids = ids_in(context.typed());
    if (ids.empty()) return effect(games_to_open(context, cursor_in(context.typed())));
    context.games.open(*ids.begin());
    return done();
}

Outcome delete_chosen(ActionContext& context, std::set<std::string> ids) {
    if (ids.erase(std::string(won_word)) > 0) {
        for (const ListedGame& listed :
             context.games.list({GameQuery::no_limit, {}, Which::not_under_way}).games) {
            const auto* const record = std::get_if<GameRecord>(&listed.content);
            if (record != nullptr && record->game.position().is_won()) ids.insert(listed.id);
        }
        if (ids.empty()) throw NoSuchGame(Message{"game.none-won"});
    }
    constexpr std::size_t most_named = 3;
    std::vector<Message> names;
    for (const ListedGame& gone : context.games.remove({ids.begin(), ids.end()}))
        names.push_back(name_of_game(gone));
    if (names.size() > most_named) names = {Message{"list.games"}.with("count", std::ssize(names))};
    return effect(
        Tell{{Message{"told.deleted"}.with("what", names), context.way_back("undelete")}});
}

Outcome delete_games(ActionContext& context) {
    const auto ids = ids_in(context.typed());
    return ids.empty() ? effect(list_of(context, "delete", Which::touched))
                       : delete_chosen(context, ids);
}

Outcome delete_several(ActionContext& context) {
    if (const auto ids = ids_in(context.typed()); !ids.empty()) return delete_chosen(context, ids);
    Choose list = list_of(context, "deleteSeveral", Which::touched, most_to_tick);
    list.items.insert(list.items.begin(), {Message{"ask.all-won"}, std::string(won_word)});
    list.confirm = Message{"ask.delete-ticked"};
    return effect(list);
}

Outcome undelete_game(ActionContext& context) {
    const auto ids = ids_in(context.typed());
    if (ids.empty()) return effect(list_of(context, "undelete", Which::deleted));
    std::vector<Message> names;
    names.reserve(ids.size());
    for (const std::string& id : ids)
        names.push_back(title_of(context.games.restore(id).game().puzzle()));
    return told(Message{"told.back"}.with("what", names));
}

Outcome open_last_played(ActionContext& context) {
    context.games.open_last_or_first();
    return done();
}

}  // namespace

Outcome start_afresh(ActionContext& context) {
    const bool had_jumps = !context.open().game().variations().all.empty();
    context.views.drop_hint(context.games.start_afresh(context.open()));
    return told(Message{had_jumps ? "told.afresh" : "told.already-fresh"});
}

std::vector<Action> game_actions() {
    return {
        {.id = "afresh",
         .summary = "A new game of this puzzle; notes stay",
         .keys = {"gR"},
         .menu = "more",
         .run = start_afresh},
        {.id = "play",
         .summary = "The game last played in any editor",
         .name = "last-game",
         .palette = "always",
         .needs_game = false,
         .run = open_last_played},
        {.id = "games",
         .summary = "Open a saved game",
         .keys = {"s", "s"},
         .argument = {"[GAME]"},
         .menu = "more",
         .palette = "always",
         .takes_keys = true,
         .needs_game = false,
         .run = open_game},
        {.id = "delete",
         .summary = "Choose a saved game, and delete it",
         .argument = {"[GAME]..."},
         .takes_keys = true,
         .needs_game = false,
         .run = delete_games},
        {.id = "deleteSeveral",
         .summary = "Tick saved games, and delete them",
         .argument = {"[GAME]..."},
         .takes_keys = true,
         .needs_game = false,
         .run = delete_several},
        {.id = "undelete",
         .summary = "Bring back a game deleted in the last 30 days",
         .keys = {"gS"},
         .argument = {"[GAME]..."},
         .takes_keys = true,
         .needs_game = false,
         .run = undelete_game},
    };
}

}  // namespace pegd::actions
