// Moving about the board, jumping, and taking jumps back.

#include <algorithm>
#include <array>
#include <charconv>

#include "core/text/fault.hpp"
#include "core/text/jump_list.hpp"
#include "daemon/actions/table.hpp"

namespace pegd::actions {
namespace {

constexpr Condition can_undo{[](const Scene& s) { return !s.game.history().empty(); }};
constexpr Condition can_redo{[](const Scene& s) { return !s.game.undone().empty(); }};
constexpr Condition has_begun{
    [](const Scene& s) { return !s.game.history().empty() || s.view.selected.has_value(); },
    "told.at-start"};

Outcome bad_argument(Message complaint, std::string example) {
    return effect(Tell{{std::move(complaint)}, true, std::move(example)});
}

/// The cursor goes with the peg.
void make_jump(ActionContext& context, const std::function<void(Game&)>& jump) {
    context.edit(jump);
    const OpenGame& open = context.open();
    context.views.move_cursor(open, open.game().history().back().to);
}

Outcome tap(ActionContext& context) {
    if (context.is_off_board && context.typed().empty()) return done();
    const Hole hole = context.hole();
    const Position before = context.open().game().position();
    const auto picked = context.views.of(context.open()).selected;
    context.views.tap(context.open(), hole);
    // The pick has been dropped, and this throws the reason why the peg could not land there.
    if (picked && before.is_empty_hole(hole)) before.checked_jump(*picked, hole);
    return done();
}

Outcome drop(ActionContext& context) {
    context.views.drop_pick(context.open());
    return done();
}

Outcome pick(ActionContext& context) {
    const Hole hole = context.hole();
    if (context.views.of(context.open()).selected == hole) return done();
    drop(context);
    return tap(context);
}

/// Unlike a tap, it never picks another peg.
Outcome land(ActionContext& context) {
    const Hole to = context.hole();
    const auto from = context.views.of(context.open()).selected;
    if (from && from != to) make_jump(context, [&](Game& game) { game.jump(*from, to); });
    return done();
}

void require_direction(const ActionContext& context, Direction direction) {
    if (std::ranges::count(context.open().game().position().lattice.directions(), direction) == 0) {
        throw Refusal(Message{"told.no-slant"});
    }
}

auto step(Direction direction) {
    return [direction](ActionContext& context) {
        require_direction(context, direction);
        const OpenGame& open = context.open();
        const HoleSet& holes = open.game().position().holes;
        for (int i = 0; i < std::min(context.count, grid_size) && !context.is_off_board; ++i) {
            context.views.move_cursor(open,
                                      step_cursor(holes, context.views.cursor(open), direction));
        }
        return done();
    };
}

/// Two slants lead up a triangular board, and two lead down. A player who takes the wrong one is
/// told how to take the other.
std::optional<Message> other_slant(const ActionContext& context, Hole from, Direction refused) {
    static constexpr std::array<std::pair<Direction, std::string_view>, 4> slants{
        {{Direction::up, "jumpUp"},
         {Direction::up_left, "jumpUpLeft"},
         {Direction::down, "jumpDown"},
         {Direction::down_right, "jumpDownRight"}}};
    for (const Jump jump : context.open().game().position().legal_jumps_from(from)) {
        for (const auto& [direction, action] : slants) {
            if (step_toward(direction).rows != step_toward(refused).rows) continue;
            if (Jump::toward(from, direction) != jump) continue;
            return Message{"told.other-slant"}
                .with("way", context.way_to(action))
                .with("jump", jump);
        }
    }
    return std::nullopt;
}

auto jump_toward(Direction direction) {
    return [direction](ActionContext& context) {
        if (context.is_off_board) return done();
        require_direction(context, direction);
        const Hole from = context.hole();
        try {
            make_jump(context, [&](Game& game) { game.jump_toward(from, direction); });
        } catch (const IllegalJump& illegal) {
            const auto advice = other_slant(context, from, direction);
            if (!advice) throw;
            return effect(Tell{{illegal.message(), *advice}, true});
        }
        return done();
    };
}

/// Makes the jumps as far as they are legal.
Outcome move_as_typed(ActionContext& context) {
    if (!context.argument) return effect(Ask{Message{"ask.move"}, "move"});
    std::vector<text::WrittenJump> jumps;
    try {
        jumps = text::jumps_written_in(context.typed(), context.open().game().position());
    } catch (const TextFault& fault) {
        return bad_argument(fault.message(), "c2-a2");
    }
    if (jumps.empty()) return bad_argument(Message{"ask.move"}, "c2-a2");
    for (const auto& ends : jumps) {
        make_jump(context, [&](Game& game) { game.jump(ends.from, ends.to); });
    }
    return done();
}

std::vector<std::string> legal_jump_names(const Game* game, GradedLibrary& /*library*/) {
    std::vector<std::string> names;
    for (const Jump jump : game->position().legal_jumps()) names.push_back(jump.name());
    return names;
}

auto through_history(void (Game::*go)(int)) {
    return [go](ActionContext& context) {
        const std::string_view typed = context.typed();
        // A number too large for an int leaves this as it is.
        int count = typed.empty() ? context.count : max_holes;
        std::from_chars(typed.data(), typed.data() + typed.size(), count);
        if (!holds_only(typed, "0123456789") || count == 0) {
            return bad_argument(Message{"told.not-a-count"}, "2");
        }
        context.edit([&](Game& game) { (game.*go)(count); });
        return done();
    };
}

Outcome restart(ActionContext& context) {
    context.views.restart(context.open());
    return done();
}

}  // namespace

std::vector<Action> play_actions() {
    using enum Direction;
    return {
        {.id = "tap",
         .summary = "Pick a peg, or land the picked one",
         .keys = {"<CR> <Space>", "enter space"},
         .argument = {"[HOLE]"},
         .gesture = "click",
         .palette = "never",
         .run = tap},
        {.id = "drop",
         .summary = "Put the picked peg back",
         .keys = {"<Esc>", "escape"},
         .palette = "never",
         .run = drop},
        {.id = "left",
         .summary = "Go left, across any gap",
         .keys = {"h <Left>", "h left"},
         .palette = "never",
         .run = step(left)},
        {.id = "down",
         .summary = "Go down the column",
         .keys = {"j <Down>", "j down"},
         .palette = "never",
         .run = step(down)},
        {.id = "up",
         .summary = "Go up the column",
         .keys = {"k <Up>", "k up"},
         .palette = "never",
         .run = step(up)},
        {.id = "right",
         .summary = "Go right",
         .keys = {"l <Right>", "l right"},
         .palette = "never",
         .run = step(right)},
        {.id = "upLeft",
         .summary = "On a triangular board, go up to the left",
         .keys = {"i", "i"},
         .palette = "never",
         .run = step(up_left)},
        {.id = "downRight",
         .summary = "And down to the right",
         .keys = {"o", "o"},
         .palette = "never",
         .run = step(down_right)},
        {.id = "jumpLeft",
         .summary = "Jump left with the peg at the cursor",
         .keys = {"H <S-Left>", "shift+h shift+left"},
         .palette = "never",
         .run = jump_toward(left)},
        {.id = "jumpDown",
         .summary = "Jump down the column",
         .keys = {"J <S-Down>", "shift+j shift+down"},
         .palette = "never",
         .run = jump_toward(down)},
        {.id = "jumpUp",
         .summary = "Jump up the column",
         .keys = {"K <S-Up>", "shift+k shift+up"},
         .palette = "never",
         .run = jump_toward(up)},
        {.id = "jumpRight",
         .summary = "Jump right",
         .keys = {"L <S-Right>", "shift+l shift+right"},
         .palette = "never",
         .run = jump_toward(right)},
        {.id = "jumpUpLeft",
         .summary = "On a triangular board, jump up to the left",
         .keys = {"I", "shift+i"},
         .palette = "never",
         .run = jump_toward(up_left)},
        {.id = "jumpDownRight",
         .summary = "And down to the right",
         .keys = {"O", "shift+o"},
         .palette = "never",
         .run = jump_toward(down_right)},
        {.id = "move",
         .summary = "Make jumps, such as `c2-a2 a1-a3-c3`",
         .argument = {"FROM-TO...", legal_jump_names},
         .takes_keys = true,
         .run = move_as_typed},
        {.id = "undo",
         .summary = "Take jumps back",
         .keys = {"u", "ctrl+z u"},
         .argument = {"[COUNT]"},
         .applies = can_undo,
         .menu = "toolbar",
         .icon = "discard",
         .run = through_history(&Game::undo)},
        {.id = "redo",
         .summary = "Play them again",
         .keys = {"<C-r>", "ctrl+y ctrl+shift+z"},
         .argument = {"[COUNT]"},
         .applies = can_redo,
         .menu = "toolbar",
         .icon = "redo",
         .run = through_history(&Game::redo)},
        {.id = "restart",
         .summary = "Take back every jump; notes stay",
         .keys = {"R", "shift+r"},
         .applies = has_begun,
         .menu = "toolbar",
         .icon = "refresh",
         .run = restart},

        {.id = "goTo",
         .summary = "Move the cursor to `hole`, as every action does",
         .gesture = "focus",
         .internal = true,
         .anywhere = true,
         .run = [](ActionContext&) { return done(); }},
        {.id = "pick",
         .summary = "Pick a peg, even if it is picked already",
         .gesture = "drag",
         .internal = true,
         .run = pick},
        {.id = "land",
         .summary = "Land the picked peg, or say why it cannot",
         .gesture = "drop",
         .internal = true,
         .run = land},
    };
}

}  // namespace pegd::actions
