// The lines that have been tried in a game.

#include "core/coach/plan.hpp"
#include "core/game/variation_tree.hpp"
#include "core/text/scanning.hpp"
#include "core/view/variations_page.hpp"
#include "daemon/actions/table.hpp"

namespace pegd::actions {
namespace {

constexpr Condition has_variations{[](const Scene& s) { return !s.game.variations().all.empty(); },
                                   "told.no-jumps"};
constexpr Condition has_branches{[](const Scene& s) { return s.game.variations().all.size() > 1; },
                                 "told.one-branch"};
constexpr Condition has_dropped_one{
    [](const Scene& s) { return !s.game.variations().dropped.empty(); }, "variation.none-dropped"};

/// Takes a number off the start of the argument, if one is there.
std::optional<int> take_number(ActionContext& context) {
    constexpr std::size_t most_digits = 9;
    std::string_view rest = context.typed();
    const std::string word(text::take_word(rest));
    if (word.empty() || word.size() > most_digits || !holds_only(word, "0123456789")) return {};
    context.argument = std::string(rest);
    return std::stoi(word);
}

Outcome choose_variation(ActionContext& context, const char* then) {
    if (!context.typed().empty())
        throw Refusal(Message{"variation.unknown"}.with("number", excerpt(context.typed())));
    const Game& game = context.open().game();
    const Variations& variations = game.variations();
    Choose list{find_action(then)->label(), then};
    for (const Variation& each : variations.all) {
        list.items.push_back({.label = title_of(each),
                              .argument = std::to_string(each.id),
                              .details = {ending_of(each, game.puzzle().start),
                                          Message::verbatim(names_of(each.jumps))},
                              .is_current = each.id == variations.current});
    }
    return effect(list);
}

Outcome go_to_variation(ActionContext& context) {
    const auto id = take_number(context);
    const auto played = take_number(context);
    if (!id) return choose_variation(context, "goToVariation");
    if (!context.typed().empty()) throw Refusal(Message{"told.not-a-count"});
    context.edit([&](Game& game) { game.go_to(*id, played); });
    context.views.move_cursor(context.open(), starting_cursor(context.open().game()));
    return done();
}

/// In the order of the page of variations, going round at the end.
auto step_branch(int step) {
    return [step](ActionContext& context) {
        const Variations& variations = context.open().game().variations();
        const std::vector<const Variation*> lines = tree_of(variations).lines;
        const auto count = std::ssize(lines);
        const auto here =
            std::ranges::find(lines, variations.current, &Variation::id) - lines.begin();
        const auto there = (here + (count + step) * context.count) % count;
        const Variation line = *lines[there];
        context.edit([&](Game& game) { game.go_to(line.id); });
        const OpenGame& open = context.open();
        context.views.move_cursor(open, starting_cursor(open.game()));
        return told(Message{"told.branch"}
                        .with("number", there + 1)
                        .with("total", count)
                        .with("title", title_of(line))
                        .with("ending", ending_of(line, open.game().puzzle().start)));
    };
}

constexpr const char* name_writer = "writeVariationName";

Outcome write_name(ActionContext& context, const Prompt& prompt) {
    if (context.argument == prompt.seen) return done();
    const std::string name(context.typed());
    OpenGame& open = context.games.find(prompt.game);
    try {
        context.games.edit(open, [&](Game& game) { game.name_variation(prompt.variation, name); });
    } catch (const PastLimit& refusal) {
        return effect(context.ask(prompt, refusal.message(), name));
    }
    return effect(Tell{{title_of(open.game().variations().at(prompt.variation))}});
}

/// The prompt starts with the name as it is, unless there is `typed` text to keep.
Outcome ask_for_name(ActionContext& context, int id,
                     const std::optional<std::string>& typed = std::nullopt) {
    const OpenGame& open = context.open();
    const std::string& name = open.game().variations().at(id).name;
    return effect(
        context.ask({.action = name_writer, .game = open.id, .variation = id, .seen = name},
                    Message{"ask.variation-name"}.with("number", id), typed.value_or(name)));
}

Outcome name_variation(ActionContext& context) {
    const OpenGame& open = context.open();
    const int id = take_number(context).value_or(open.game().variations().current);
    if (context.typed().empty()) return ask_for_name(context, id);
    return write_name(context, {.action = name_writer, .game = open.id, .variation = id});
}

/// An answer whose prompt is not known could land on any variation, so the player is asked again.
Outcome take_name(ActionContext& context) {
    if (const auto prompt = context.take_prompt(name_writer)) return write_name(context, *prompt);
    const int current = context.open().game().variations().current;
    if (current == 0) throw Refusal(Message{"told.no-jumps"});
    return ask_for_name(context, current, context.argument);
}

Outcome drop_variation(ActionContext& context) {
    const auto id = take_number(context);
    if (!id) return choose_variation(context, "dropVariation");
    context.edit([&](Game& game) { game.drop_variation(*id); });
    const Message title = title_of(context.open().game().variations().dropped.back().variation);
    return effect(
        Tell{{Message{"told.dropped"}.with("what", title), context.way_back("undropVariation")}});
}

Outcome undrop_variation(ActionContext& context) {
    int id = 0;
    context.edit([&](Game& game) { id = game.undrop_variation(); });
    return told(
        Message{"told.back"}.with("what", title_of(context.open().game().variations().at(id))));
}

/// Makes a line of the coach's the game's own, so that redo steps through it.
Effects step_into(const ActionContext& context, OpenGame& open, const std::vector<Jump>& line,
                  std::size_t played, const Message& name, Paragraph words) {
    context.games.mark_aided(open);
    context.games.edit(open, [&](Game& game) {
        game.follow(line, played);
        const Variations& variations = game.variations();
        if (variations.at(variations.current).name.empty()) {
            game.name_variation(variations.current, context.search.words.say(name));
        }
    });
    context.views.move_cursor(open, line[played].from);
    words.push_back(Message{"told.step"}.with("way", context.way_to("redo")));
    return {Tell{std::move(words)}};
}

/// Shows the shortest finish of `from`, or if that is lost, the shortest win from the start.
void show_finish(const ActionContext& context, const std::string& id, const Game& from,
                 const Paragraph& first_words) {
    context.coach.shortest_finish(from, context.search, [=](const Solution& found) {
        const std::size_t played = from.history().size();
        if (found.verdict == Verdict::lost && played > 0)
            return show_finish(context, id, Game(from.puzzle()), {Message{"told.from-start"}});
        if (found.jumps.empty()) {
            throw Refusal(Message{found.verdict == Verdict::lost      ? "coach.lost-from-start"
                                  : found.verdict == Verdict::unknown ? "coach.unknown"
                                                                      : "coach.won"});
        }
        const Plan line = plan_through(from, found.jumps);
        const Message name = Message{found.reason ? "variation.short"
                                     : played > 0 ? "variation.shortest-after"
                                                  : "variation.shortest"}
                                 .with("number", played);
        Paragraph words = first_words;
        words.push_back(Message{"told.solution"}
                            .with("name", name)
                            .with("moves", Message{"pane.moves"}.with("count", count_moves(line)))
                            .with("line", moves_of(found.jumps)));
        OpenGame& open = context.games.find(id);
        context.views.keep_to(open, line, /*is_shortest=*/true);
        context.answer(step_into(context, open, line, played, name, std::move(words)));
    });
}

Outcome show_solution(ActionContext& context) {
    const OpenGame& open = context.open();
    const Game& game = open.game();
    show_finish(context, open.id, game.position().is_won() ? Game(game.puzzle()) : game, {});
    return later;
}

Outcome step_through(ActionContext& context) {
    Game game = context.open().game();
    const int played = take_number(context).value_or(0);
    const auto later_jumps = std::ssize(game.history()) - played;
    if (later_jumps > 0) game.undo(static_cast<int>(later_jumps));
    const std::size_t fork = game.history().size();
    play_written(context.typed(), game);
    if (game.history().size() == fork) throw Refusal(Message{"ask.move"});
    return step_into(context, context.open(), game.line(), fork, Message{"page.ending"}, {});
}

}  // namespace

std::vector<Action> variation_actions() {
    return {
        {.id = "variations",
         .summary = "Show the lines that you have tried as a tree; `all` unfolds a large one",
         .keys = {"gb", "b"},
         .argument = {"[all]"},
         .applies = has_variations,
         .menu = "more",
         .takes_keys = true,
         .run = show_page(PageName::variations, "variations")},
        {.id = "nextBranch",
         .summary = "Go to the end of the next line in the tree of variations",
         .keys = {"]b", "shift+]"},
         .applies = has_branches,
         .run = step_branch(1)},
        {.id = "previousBranch",
         .summary = "Go to the end of the previous line in the tree of variations",
         .keys = {"[b", "shift+["},
         .applies = has_branches,
         .run = step_branch(-1)},
        {.id = "tried",
         .summary = "Show or hide marks on the jumps that you have tried from here",
         .keys = {"gm", "shift+b"},
         .is_checked = [](const Aids& aids) { return aids.tried; },
         .menu = "more",
         .needs_game = false,
         .run = toggle_aid(&Aids::tried, "told.tried")},
        {.id = "goToVariation",
         .summary = "Go to the end of a variation, or to the position after some of its jumps",
         .argument = {"[N] [JUMPS]"},
         .applies = has_variations,
         .takes_keys = true,
         .run = go_to_variation},
        {.id = "nameVariation",
         .summary = "Name a variation; by default the current one",
         .argument = {"[N] [NAME]"},
         .applies = has_variations,
         .takes_keys = true,
         .run = name_variation},
        {.id = "dropVariation",
         .summary = "Delete a variation",
         .argument = {"[N]"},
         .applies = has_variations,
         .takes_keys = true,
         .run = drop_variation},
        {.id = "undropVariation",
         .summary = "Restore the variation that was deleted last",
         .keys = {"gB"},
         .applies = has_dropped_one,
         .run = undrop_variation},
        {.id = "solution",
         .summary = "Add the shortest win from here as a variation, for redo to step through",
         .keys = {"gw", "w"},
         .menu = "more",
         .holds_others = true,
         .run = show_solution},

        {.id = "stepThrough",
         .summary = "Add a line after so many of the game's jumps, for redo to step through",
         .argument = {"PLAYED JUMPS"},
         .internal = true,
         .run = step_through},
        {.id = "writeVariationName",
         .summary = "Take the answer to the prompt of `nameVariation`",
         .argument = {"NAME"},
         .internal = true,
         .takes_keys = true,
         .run = take_name},
    };
}

}  // namespace pegd::actions
