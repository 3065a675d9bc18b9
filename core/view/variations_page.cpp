#include "core/view/variations_page.hpp"

#include <algorithm>

#include "core/view/page.hpp"

namespace pegd {
namespace {

Run acting(Run run, std::string action, std::string argument) {
    run.link = RunAction{std::move(action), std::move(argument)};
    return run;
}

Line heading_for(const Variation& variation, bool is_current, const Typesetter& setter) {
    const std::string id = std::to_string(variation.id);
    Lines parts{{acting(setter.say(title_of(variation), Style::link), "goToVariation", id)}};
    if (is_current) parts.push_back({setter.say(Message{"list.current"}, Style::heading)});
    parts.push_back(
        {acting(setter.say(Message{"variation.name"}, Style::link), "nameVariation", id)});
    parts.push_back(
        {acting(setter.say(Message{"variation.drop"}, Style::link), "dropVariation", id)});
    return setter.joined(parts);
}

/// The first `shared` jumps are muted, so the eye finds the fork. Brackets show where the game is.
Line jumps_of(const Variation& variation, std::size_t shared, std::size_t played) {
    Line line{{" "}};
    for (std::size_t number = 1; number <= variation.jumps.size(); ++number) {
        const std::string name = variation.jumps[number - 1].name();
        const Run jump = number == played
                             ? Run{'[' + name + ']', Style::selected}
                             : Run{name, number <= shared ? Style::muted : Style::plain};
        line.push_back({" "});
        line.push_back(acting(jump, "goToVariation",
                              std::to_string(variation.id) + ' ' + std::to_string(number)));
    }
    return line;
}

}  // namespace

Message title_of(const Variation& variation) {
    Message title = Message{"variation.title"}.with("number", variation.id);
    if (variation.name.empty()) return title;
    return Message{"list.next"}.with("list", std::move(title)).with("item", variation.name);
}

Lines draw_variations(const Game& game, const Typesetter& setter) {
    Page page(Message{"action.variations"}, setter);
    page.add({setter.say(Message{"variation.help"}, Style::muted)});
    const auto& all = game.variations().all;
    for (auto each = all.begin(); each != all.end(); ++each) {
        std::size_t shared = 0;
        for (const Variation& earlier : std::span(all.begin(), each)) {
            shared = std::max(shared, each->fork_from(earlier.jumps));
        }
        const bool is_current = each->id == game.variations().current;
        page.add_gap();
        page.add(heading_for(*each, is_current, setter), 2);
        page.add(jumps_of(*each, shared, is_current ? game.history().size() : 0), 2);
    }
    return std::move(page).lines();
}

}  // namespace pegd
