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

// The words of an argument that are not ids. No id has a colon.
constexpr std::string_view from_word = "from:";
constexpr std::string_view ticked_word = "ticked:";
constexpr std::string_view won_word = "won:";

/// A picker's argument: some games, and perhaps how the picker should go on.
struct GameChoice {
    explicit GameChoice(std::string_view argument) {
        for (std::string_view word; !(word = text::take_word(argument)).empty();) {
            if (word.starts_with(from_word)) {
                std::from_chars(word.data() + from_word.size(), word.data() + word.size(),
                                cursor.emplace());
            } else if (word == ticked_word || word == won_word) {
                is_unfinished = true;
                wants_won = wants_won || word == won_word;
            } else {
                toggle(std::string(word));
            }
        }
    }

    void toggle(const std::string& id) {
        if (ids.erase(id) == 0) ids.insert(id);
        last_named = id;
    }

    std::string words() const {
        std::string text;
        for (const std::string& id : ids) text += id + ' ';
        return text;
    }

    std::set<std::string> ids;
    std::string last_named;
    std::optional<std::int64_t> cursor;
    bool is_unfinished = false;
    bool wants_won = false;
};

std::string page_word(std::optional<std::int64_t> cursor) {
    return cursor ? std::string(from_word) + std::to_string(*cursor) + ' ' : "";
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

/// A page of games, and a way to the next. Its items' arguments start with `kept`.
Choose list_of(ActionContext& context, const char* action, Which which,
               std::optional<std::int64_t> cursor, const std::string& kept = "") {
    const GamePage page = context.games.list({games_to_a_page, cursor, which});
    if (page.games.empty()) {
        throw NoSuchGame(which == Which::deleted ? Message{"game.none-deleted"}
                                                 : Message{"game.none-saved"});
    }
    const OpenGame* const shown = context.games.peek();
    Choose list{find_action(action)->label(), action};
    for (const ListedGame& listed : page.games) {
        list.items.push_back(choice_for(listed, shown != nullptr && shown->id == listed.id));
    }
    if (page.next) list.items.push_back({Message{"ask.more"}, kept + page_word(page.next)});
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
        if (page.next) list.items.push_back({Message{"ask.more"}, page_word(sign * *page.next)});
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
    const GameChoice chosen(context.typed());
    if (chosen.ids.empty()) return effect(games_to_open(context, chosen.cursor));
    context.games.open(*chosen.ids.begin());
    return done();
}

Outcome delete_chosen(ActionContext& context, const GameChoice& chosen) {
    constexpr std::size_t most_named = 3;
    std::vector<Message> names;
    for (const ListedGame& gone : context.games.remove({chosen.ids.begin(), chosen.ids.end()})) {
        names.push_back(name_of_game(gone));
    }
    if (names.size() > most_named) names = {Message{"list.games"}.with("count", std::ssize(names))};
    return effect(
        Tell{{Message{"told.deleted"}.with("what", names), context.way_back("undelete")}});
}

Outcome delete_games(ActionContext& context) {
    const GameChoice chosen(context.typed());
    if (chosen.ids.empty())
        return effect(list_of(context, "delete", Which::touched, chosen.cursor));
    return delete_chosen(context, chosen);
}

void tick_won_games(ActionContext& context, GameChoice& chosen) {
    for (const ListedGame& listed :
         context.games.list({GameQuery::no_limit, {}, Which::touched}).games) {
        const auto* const record = std::get_if<GameRecord>(&listed.content);
        if (record != nullptr && record->game.position().is_won()) chosen.ids.insert(listed.id);
    }
}

/// A picker takes one item, so this one comes back, with that item ticked, until it is told to act.
Outcome delete_several(ActionContext& context) {
    GameChoice chosen(context.typed());
    if (!chosen.is_unfinished && !chosen.ids.empty()) return delete_chosen(context, chosen);
    if (chosen.wants_won) tick_won_games(context, chosen);

    const std::string kept = std::string(ticked_word) + ' ' + chosen.words();
    Choose list = list_of(context, "deleteSeveral", Which::touched, chosen.cursor, kept);
    for (Choice& item : list.items) {
        if (item.argument.starts_with(kept)) continue;
        const bool is_ticked = chosen.ids.contains(item.argument);
        item.label = Message{is_ticked ? "told.on" : "told.off"}.with("toggle", item.label);
        item.is_current = item.argument == chosen.last_named;
        item.argument = kept + page_word(chosen.cursor) + item.argument;
    }
    list.items.insert(list.items.begin(), {Message{"ask.tick-won"}, kept + std::string(won_word)});
    if (!chosen.ids.empty()) {
        const Message games = Message{"list.games"}.with("count", std::ssize(chosen.ids));
        list.items.insert(list.items.begin(),
                          {Message{"ask.delete-ticked"}.with("games", games), chosen.words()});
    }
    return effect(list);
}

Outcome undelete_game(ActionContext& context) {
    const GameChoice chosen(context.typed());
    if (chosen.ids.empty())
        return effect(list_of(context, "undelete", Which::deleted, chosen.cursor));
    std::vector<Message> names;
    names.reserve(chosen.ids.size());
    for (const std::string& id : chosen.ids)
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
