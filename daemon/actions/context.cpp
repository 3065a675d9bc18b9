#include "daemon/actions/context.hpp"

#include "core/text/fault.hpp"
#include "core/text/scanning.hpp"

namespace pegd::actions {

Hole ActionContext::take_hole() {
    const OpenGame& shown = open();
    std::string_view rest = typed();
    const std::string_view name = text::take_word(rest);
    if (!has_hole && Hole::is_name(name)) {
        views.move_cursor(shown, hole_named(name));
        argument = std::string(trim_ascii_space(rest));
    } else if (is_off_board) {
        throw Refusal(Message{"told.no-hole"});
    }
    return views.cursor(shown);
}

HoleSet ActionContext::take_holes() {
    if (selected && selected->empty()) throw Refusal(Message{"told.none-selected"});
    if (selected) return *selected;
    HoleSet meant{take_hole()};
    for (std::string_view rest = typed(); !has_hole && Hole::is_name(text::take_word(rest));
         rest = typed())
        meant.insert(take_hole());
    return meant;
}

Hole ActionContext::hole() {
    const Hole meant = take_hole();
    if (!typed().empty()) throw TextFault::quoting("text.not-a-hole", typed());
    return meant;
}

HoleSet ActionContext::holes() {
    const HoleSet meant = take_holes();
    if (!typed().empty()) throw TextFault::quoting("text.not-a-hole", typed());
    return meant;
}

Message ActionContext::way_back(std::string_view action) const {
    return Message{"told.way-back"}.with("way", way_to(action));
}

Ask ActionContext::ask(Prompt prompt, Message question, std::string value) const {
    prompt.signs = ControlSigns::for_text(value);
    views.prompt = prompt;
    // The plugin needs the token that holds the prompt, in case this daemon dies before the answer.
    screen.invalidate();
    return {std::move(question), prompt.action, std::move(value)};
}

std::optional<Prompt> ActionContext::take_prompt(std::string_view action) {
    if (!argument || !views.prompt || views.prompt->action != action) return std::nullopt;
    argument = views.prompt->signs.restore(*argument);
    screen.invalidate();
    return std::exchange(views.prompt, std::nullopt);
}

Typesetter ActionContext::page_setter() const {
    Window window = screen.viewport().layout.window;
    window.width = screen.viewport().page_width;
    return {search.words, window};
}

}  // namespace pegd::actions
