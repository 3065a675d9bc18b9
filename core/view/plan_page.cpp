#include "core/puzzles/library.hpp"
#include "core/view/page.hpp"
#include "core/view/pages.hpp"

namespace pegd {
namespace {

/// Shades a block in a colour that no block beside it has, if one is left.
void shade_block(const HoleSet& block, Lattice lattice, std::map<Hole, Color>& shades) {
    std::vector unused{Color::blue, Color::yellow, Color::green, Color::red};
    for (const Hole hole : block) {
        for (const Hole beside : lattice.neighbours(hole)) {
            const auto shade = shades.find(beside);
            if (shade != shades.end() && unused.size() > 1) std::erase(unused, shade->second);
        }
    }
    for (const Hole hole : block) shades.emplace(hole, unused.front());
}

}  // namespace

Lines draw_plan(const Game& game, const Hint& hint, const Typesetter& setter) {
    Page page(Message{"action.plan"}, setter);
    page.add_gap();
    if (hint.line.empty()) {
        page.add({setter.say(hint.explanation)}, 0, "instruction");
        return std::move(page).lines();
    }

    const Position& position = game.position();
    Overlay overlay;
    Lines items;
    std::vector<Jump> loose;
    const auto add_loose_jumps = [&] {
        if (loose.empty()) return;
        items.push_back({setter.say(
            Message{"page.plan.jumps"}.with("count", loose.size()).with("line", moves_of(loose)))});
        loose.clear();
    };
    int blocks = 0;
    for (const auto& [jumps, purge] : steps_of(hint.line, position.lattice)) {
        if (!purge) {
            loose.push_back(jumps.front());
            continue;
        }
        add_loose_jumps();
        ++blocks;
        // A hole can be filled again and so be in two blocks. It shows the first.
        for (const Hole hole : purge->block) overlay.numbers.emplace(hole, blocks);
        shade_block(purge->block, position.lattice, overlay.shades);
        items.push_back({setter.say(Message{"page.plan.block"}
                                        .with("number", blocks)
                                        .with("purge", purge->name())
                                        .with("block", purge->block)
                                        .with("line", moves_of(jumps)))});
    }
    add_loose_jumps();

    page.add(
        {setter.say(Message{blocks == 0 ? "page.plan.none" : "page.plan"}.with("count", blocks))},
        0, "instruction");
    page.add_figures({{{setter.say(title_of(game.puzzle()), Style::heading)}, position, overlay}});
    page.add_gap();
    for (const Line& item : items) page.add_item(item, 2);
    return std::move(page).lines();
}

}  // namespace pegd
