#include "core/view/page.hpp"
#include "core/view/pages.hpp"

namespace pegd {
namespace {

Line judged_line(const Review& review, std::size_t index, const Goal& goal,
                 const Typesetter& setter) {
    const auto& [jump, verdict] = review.jumps[index];
    const std::string number = std::to_string(index + 1);
    Line line{{std::string(3 - number.size(), ' ') + number + "  ", Style::label},
              {jump.name() + "  "}};
    if (review.losing && review.losing->index == index) {
        const auto mistake = name_of(review.losing->mistake, goal);
        line.push_back(setter.say(Message{"page.losing"}.with("mistake", mistake), Style::lost));
    } else if (verdict == Verdict::winnable) {
        line.push_back(setter.say(Message{"page.winnable"}, Style::safe));
    } else {
        const auto word = verdict == Verdict::lost ? Message{"page.lost"} : Message{"page.unknown"};
        line.push_back(setter.say(word, Style::muted));
    }
    return line;
}

void add_way_back(Page& page, const Game& game, int undo, const Typesetter& setter) {
    const Jump jump = game.history().last(undo).front();
    page.add_gap();
    page.add({link_to(TakeBack{undo}, Message{"page.go-back"}.with("jump", jump), setter)});
}

void add_heading(Page& page, const Message& words, const Typesetter& setter) {
    page.add_gap();
    page.add({setter.say(words, Style::heading)});
}

void add_ending(Page& page, const LosingJump& losing, Position position, const Typesetter& setter) {
    const std::vector<Jump>& jumps = losing.evidence.jumps;
    for (const Jump jump : jumps) position = position.after(jump);
    add_heading(page, Message{"page.ending"}, setter);
    page.add({{moves_of(jumps)}});
    page.add_board(position, {.pointed_at = position.pegs, .pointer_style = Style::lost});
    const RunAction step{"stepThrough", std::to_string(losing.index + 1) + ' ' + names_of(jumps)};
    page.add({link_to(step, Message{"action.stepThrough"}, setter)});
}

void add_losing_jump(Page& page, const Game& game, const LosingJump& losing,
                     const Typesetter& setter) {
    const Jump jump = game.history()[losing.index];
    Position before = game.puzzle().start;
    for (const Jump played : game.history().first(losing.index)) before = before.after(played);
    add_way_back(page, game, losing.undo, setter);

    Overlay overlay{
        .last_jump = jump, .pointed_at = losing.concerned, .pointer_style = Style::lost};
    for (const auto& [hole, weight] : losing.evidence.weights) {
        if (weight != 0) overlay.tags[hole] = std::to_string(weight);
    }
    add_heading(page, Message{"page.after"}.with("jump", jump), setter);
    page.add_board(before.after(jump), overlay);
    if (losing.evidence.kind == Evidence::Kind::pegs) return;

    if (losing.evidence.kind == Evidence::Kind::ending)
        add_ending(page, losing, before.after(jump), setter);
    const Jump better = losing.better.front();
    add_heading(page, Message{"page.instead"}.with("jump", better), setter);
    page.add_board(before, {.numbers = {{better.to, 1}}, .pointed_at = {better.from}});
}

}  // namespace

Lines draw_review(const Game& game, const Review& review, const Typesetter& setter) {
    Page page(Message{"action.review"}, setter);
    page.add_gap();
    page.add({setter.say(review.explanation)});
    if (review.losing) add_losing_jump(page, game, *review.losing, setter);
    if (review.undo_at_most) add_way_back(page, game, *review.undo_at_most, setter);
    if (!review.jumps.empty()) page.add_gap();
    for (std::size_t i = 0; i < review.jumps.size(); ++i) {
        page.add(judged_line(review, i, game.position().goal, setter), 5);
    }
    return std::move(page).lines();
}

}  // namespace pegd
