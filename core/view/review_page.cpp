#include "core/view/page.hpp"
#include "core/view/pages.hpp"

namespace pegd {
namespace {

Run verdict_word(Verdict verdict, const Typesetter& setter) {
    if (verdict == Verdict::winnable) return setter.say(Message{"page.winnable"}, Style::safe);
    const auto word = verdict == Verdict::lost ? Message{"page.lost"} : Message{"page.unknown"};
    return setter.say(word, Style::muted);
}

/// For the jumps from `first` up to `end`, which have one verdict.
Line judged_line(const Review& review, std::size_t first, std::size_t end, const Goal& goal,
                 const Typesetter& setter) {
    const auto& [jump, verdict] = review.jumps[first];
    const Message which = end == first + 1
                              ? Message{"page.jump"}.with("number", end).with("jump", jump)
                              : Message{"page.jumps"}.with("first", first + 1).with("last", end);
    Line line{setter.say(which), {"  "}, verdict_word(verdict, setter)};
    if (review.losing && review.losing->index == first) {
        const auto mistake = name_of(review.losing->mistake, goal);
        line.back() = setter.say(Message{"page.losing"}.with("mistake", mistake), Style::lost);
    }
    return line;
}

void add_jumps(Page& page, const Review& review, bool lists_every_jump, const Goal& goal,
               const Typesetter& setter) {
    const auto stands_alone = [&](std::size_t index) {
        return lists_every_jump || (review.losing && review.losing->index == index);
    };
    bool has_folded = false;
    if (!review.jumps.empty()) page.add_gap();
    for (std::size_t first = 0, end = 1; first < review.jumps.size(); first = end++) {
        while (end < review.jumps.size() && !stands_alone(first) && !stands_alone(end) &&
               review.jumps[end].verdict == review.jumps[first].verdict) {
            ++end;
        }
        has_folded = has_folded || end > first + 1;
        page.add_item(judged_line(review, first, end, goal, setter), 2);
    }
    if (has_folded) page.add({link_to(RunAction{"review", "all"}, Message{"page.unfold"}, setter)});
}

/// A jump may have been played more than once, so it goes by its number.
Run way_back(const Game& game, int undo, const Typesetter& setter) {
    const auto number = std::ssize(game.history()) - undo + 1;
    const Jump jump = game.history().last(undo).front();
    return link_to(TakeBack{undo},
                   Message{"page.go-back"}.with("number", number).with("jump", jump), setter);
}

void add_losing_jump(Page& page, const Game& game, const Review& review, const Typesetter& setter) {
    const LosingJump& losing = *review.losing;
    const Evidence& evidence = losing.evidence;
    const Jump jump = game.history()[losing.index];
    const Jump better = losing.better.front();
    Position before = game.puzzle().start;
    for (const Jump played : game.history().first(losing.index)) before = before.after(played);
    const auto caption = [&](const Message& words) {
        return Line{setter.say(words, Style::heading)};
    };

    Overlay after{
        .last_jump = jump, .arrows = {{jump, Arrow::Kind::losing}}, .blamed = losing.concerned};
    for (const auto& [hole, weight] : evidence.weights) {
        if (weight != 0) after.weights[hole] = weight;
    }
    std::vector<Figure> figures{
        {caption(Message{"page.after"}.with("jump", jump)), before.after(jump), after},
        {caption(Message{"page.instead"}.with("jump", better)),
         before,
         {.arrows = {{better}}, .hinted = better.from}}};
    Lines links{{way_back(game, losing.undo, setter)}};
    const bool has_ending = evidence.kind == Evidence::Kind::ending;
    if (has_ending) {
        Position ending = before.after(jump);
        for (const Jump each : evidence.jumps) ending = ending.after(each);
        figures.push_back({caption(Message{"page.ending"}), ending, {.blamed = ending.pegs}});
        const RunAction step{"stepThrough",
                             std::to_string(losing.index + 1) + ' ' + names_of(evidence.jumps)};
        if (!evidence.jumps.empty())
            links.push_back({link_to(step, Message{"action.stepThrough"}, setter)});
    }

    page.add({setter.say(review.explanation.front(), Style::lost)}, 0, "instruction");
    page.add(setter.joined(links));
    page.add_figures(figures);
    page.add_gap();
    // The last sentence says how far to go back, which the link does here.
    page.add({setter.say(Paragraph(review.explanation.begin() + 1, review.explanation.end() - 1))});
    if (has_ending && !evidence.jumps.empty())
        page.add(
            {setter.say(Message{"page.way-to-ending"}.with("line", moves_of(evidence.jumps)))});
}

}  // namespace

Lines draw_review(const Game& game, const Review& review, bool lists_every_jump,
                  const Typesetter& setter) {
    Page page(Message{"action.review"}, setter);
    page.add_gap();
    if (review.losing) {
        add_losing_jump(page, game, review, setter);
    } else {
        page.add({setter.say(review.explanation)}, 0, "instruction");
    }
    if (review.undo_at_most) page.add({way_back(game, *review.undo_at_most, setter)});
    add_jumps(page, review, lists_every_jump, game.position().goal, setter);
    return std::move(page).lines();
}

}  // namespace pegd
