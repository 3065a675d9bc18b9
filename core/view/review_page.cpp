#include "core/view/page.hpp"
#include "core/view/pages.hpp"

namespace pegd {
namespace {

Run verdict_word(Verdict verdict, const Typesetter& setter) {
    if (verdict == Verdict::winnable) return setter.say(Message{"page.winnable"}, Style::safe);
    const auto word = verdict == Verdict::lost ? Message{"page.lost"} : Message{"page.unknown"};
    return setter.say(word, Style::muted);
}

bool has_lost(const Review& review, std::size_t index) {
    return review.loss && !review.is_vague() && review.loss->index == index;
}

/// After a loss, the moves that were wasted before it are beside the point.
int shown_cost_of(const Review& review, std::size_t index) {
    return review.loss ? 0 : review.cost_of(index);
}

/// For the jumps from `first` up to `end`, which have one verdict.
Line judged_line(const Review& review, std::size_t first, std::size_t end, const Goal& goal,
                 const Typesetter& setter) {
    const auto& [jump, verdict] = review.jumps[first];
    const Message which = end == first + 1
                              ? Message{"page.jump"}.with("number", end).with("jump", jump)
                              : Message{"page.jumps"}.with("first", first + 1).with("last", end);
    Line line{setter.say(which), {"  "}, verdict_word(verdict, setter)};
    if (has_lost(review, first)) {
        const auto mistake = name_of(review.loss->mistake, goal);
        line.back() = setter.say(Message{"page.losing"}.with("mistake", mistake), Style::lost);
    } else if (const int cost = shown_cost_of(review, first); cost > 0) {
        line.back() = setter.say(Message{"page.costly"}.with("count", cost), Style::warning);
    }
    return line;
}

void add_jumps(Page& page, const Review& review, ReviewParts parts, const Goal& goal,
               const Typesetter& setter) {
    const auto stands_alone = [&](std::size_t index) {
        return parts.every_jump || has_lost(review, index) || shown_cost_of(review, index) > 0;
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
    const RunAction unfold{"review", parts.answer ? "answer all" : "all"};
    if (has_folded) page.add({link_to(unfold, Message{"page.unfold"}, setter)});
}

/// A jump may have been played more than once, so it goes by its number.
Run way_back(const Game& game, int undo, const Typesetter& setter) {
    const auto number = std::ssize(game.history()) - undo + 1;
    const Jump jump = game.history().last(undo).front();
    return link_to(TakeBack{undo},
                   Message{"page.go-back"}.with("number", number).with("jump", jump), setter);
}

Position position_after(std::size_t jumps, const Game& game) {
    Position position = game.puzzle().start;
    for (const Jump played : game.history().first(jumps)) position = position.after(played);
    return position;
}

Line caption(const Message& words, const Typesetter& setter) {
    return {setter.say(words, Style::heading)};
}

Figure better_jump(const Game& game, const Loss& loss, const Typesetter& setter) {
    const Jump better = loss.instead.line.front();
    Overlay overlay{.arrows = {{better}}, .hinted = better.from};
    if (const auto& purge = loss.instead.purge) {
        overlay.block = purge->block;
        overlay.catalyst = purge->catalyst;
    }
    return {caption(Message{"page.instead"}.with("jump", better), setter),
            position_after(game.history().size() - loss.undo, game), overlay};
}

void add_loss(Page& page, const Game& game, const Loss& loss, bool has_answer,
              const Typesetter& setter) {
    const Evidence& evidence = loss.evidence;
    const Jump jump = game.history()[loss.index];
    const Position lost = position_after(loss.index + 1, game);
    Overlay overlay{
        .last_jump = jump, .arrows = {{jump, Arrow::Kind::losing}}, .blamed = loss.concerned};
    if (loss.region) overlay.block = loss.region->never.empty;
    for (const auto& [hole, weight] : evidence.weights) {
        if (weight != 0) overlay.numbers[hole] = weight;
    }
    std::vector<Figure> figures{
        {caption(Message{"page.after"}.with("jump", jump), setter), lost, overlay}};
    if (has_answer) figures.push_back(better_jump(game, loss, setter));
    if (evidence.kind == Evidence::Kind::ending) {
        figures.push_back({caption(Message{"page.ending"}, setter),
                           lost.with_pegs(evidence.holes),
                           {.blamed = evidence.holes}});
    }
    page.add_figures(figures);
    page.add_gap();
    page.add({setter.say(loss.why)});
    if (has_answer) page.add({setter.say(loss.answer)});
    if (evidence.jumps.empty()) return;
    page.add({setter.say(Message{"page.way-to-ending"}.with("line", moves_of(evidence.jumps)))});
    const RunAction step{"stepThrough",
                         std::to_string(loss.index + 1) + ' ' + names_of(evidence.jumps)};
    page.add({link_to(step, Message{"action.stepThrough"}, setter)});
}

/// The first jump that cost a move is the one to try again.
std::optional<int> undo_to_try_again(const Review& review) {
    if (review.loss) return review.loss->undo;
    for (std::size_t i = 0; i < review.jumps.size() && !review.is_vague(); ++i) {
        if (review.cost_of(i) > 0) return review.jumps.size() - i;
    }
    return review.undo_at_most;
}

}  // namespace

Lines draw_review(const Game& game, const Review& review, ReviewParts parts,
                  const Typesetter& setter) {
    Page page(Message{"action.review"}, setter);
    page.add_gap();
    page.add(
        {review.loss ? setter.say(review.summary, Style::lost) : setter.say(review.explanation)}, 0,
        "instruction");
    if (const auto undo = undo_to_try_again(review)) page.add({way_back(game, *undo, setter)});
    if (review.loss && !parts.answer) {
        const RunAction ask{"review", parts.every_jump ? "answer all" : "answer"};
        page.add({link_to(ask, Message{"page.answer"}, setter)});
    }
    if (review.loss) add_loss(page, game, *review.loss, parts.answer, setter);
    add_jumps(page, review, parts, game.position().goal, setter);
    return std::move(page).lines();
}

}  // namespace pegd
