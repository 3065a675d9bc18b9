#include "core/view/pages.hpp"

#include "core/coach/lessons.hpp"
#include "core/puzzles/library.hpp"
#include "core/view/board_drawing.hpp"

namespace pegd {
namespace {

class Page {
public:
    Page(const Message& title, const Typesetter& setter) : setter_(setter) {
        add({setter.say(title, Style::title)});
    }

    void add(const Line& line, int hanging = 0) { append(lines_, setter_.wrapped(line, hanging)); }
    void add_gap() { lines_.emplace_back(); }
    void add_board(const Position& position, const Overlay& overlay) {
        Lines board = draw_board(position, overlay, setter_.window(), false);
        // It is a picture of the past, so its holes are not there to be tapped.
        for (Line& line : board) {
            for (Run& run : line) run.hole.reset();
        }
        append(lines_, board);
    }

    Lines lines() && { return std::move(lines_); }

private:
    const Typesetter& setter_;
    Lines lines_;
};

Run link_to(Link link, const Message& label, const Typesetter& setter) {
    Run run = setter.say(label, Style::link);
    run.link = std::move(link);
    return run;
}

Run tick_if(bool solved, const Typesetter& setter) {
    if (!solved) return {"  "};
    const bool ascii = setter.window().charset == Charset::ascii;
    return {std::string(ascii ? "*" : setter.glyphs().yes) + ' ', Style::won};
}

/// What the tick does not say.
void add_standing(Line& line, const Standings& standings, const Puzzle& puzzle,
                  const Typesetter& setter) {
    Lines parts{line};
    if (standings.is_at_par(puzzle))
        parts.push_back({setter.say(Message{"list.at-par"}, Style::won)});
    if (standings.under_way.contains(puzzle.name))
        parts.push_back({setter.say(Message{"list.under-way"}, Style::prompt)});
    line = setter.joined(parts);
}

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

void add_losing_jump(Page& page, const Game& game, const LosingJump& losing,
                     const Typesetter& setter) {
    const Jump jump = game.history()[losing.index];
    Position position = game.puzzle().start;
    for (const Jump played : game.history().first(losing.index + 1)) {
        position = position.after(played);
    }
    add_way_back(page, game, losing.undo, setter);
    page.add_gap();
    page.add({setter.say(Message{"page.after"}.with("jump", jump), Style::heading)});
    page.add_board(
        position,
        {.last_jump = jump, .pointed_at = losing.concerned, .pointer_style = Style::lost});
}

}  // namespace

Message summary_of(const Puzzle& puzzle) {
    Message summary = Message{"pane.pegs"}.with("count", puzzle.start.pegs.size());
    if (puzzle.difficulty) {
        summary = Message{"page.level"}.with("rest", summary).with("level", *puzzle.difficulty);
    }
    if (puzzle.par) summary = Message{"page.par"}.with("rest", summary).with("par", *puzzle.par);
    return summary;
}

Message summary_of(const Game& game) {
    const Position& position = game.position();
    if (position.is_won()) return Message{"list.won"};
    const bool stuck = position.status() == Status::stuck;
    return (stuck ? Message{"list.stuck"} : Message{"list.playing"})
        .with("pegs", Message{"pane.pegs"}.with("count", position.pegs.size()));
}

std::vector<Message> details_of(const Game& game) {
    const Puzzle& puzzle = game.puzzle();
    std::vector details{summary_of(game)};
    if (game.position().is_won() && count_moves(game.history()) <= known_par(puzzle))
        details.emplace_back("list.at-par");
    details.push_back(Message{"list.jumps"}.with("count", std::ssize(game.history())));
    if (game.has_branched())
        details.push_back(
            Message{"list.variations"}.with("count", std::ssize(game.variations().all)));
    if (!game.notes().empty())
        details.push_back(Message{"list.notes"}.with("count", std::ssize(game.notes())));
    if (puzzle.difficulty)
        details.push_back(Message{"ask.level"}.with("level", *puzzle.difficulty));
    return details;
}

Lines draw_guide(const Game& game, const Typesetter& setter) {
    Page page(Message{"action.guide"}, setter);
    for (const GuideSection& section : guide_to(game)) {
        page.add_gap();
        if (section.heading) page.add({setter.say(*section.heading, Style::heading)});
        for (const Paragraph& paragraph : section.paragraphs) page.add({setter.say(paragraph)}, 2);
    }
    return std::move(page).lines();
}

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

Lines draw_lessons(const Standings& standings, const Typesetter& setter) {
    Page page(Message{"action.tutorial"}, setter);
    for (const Lesson& lesson : lessons()) {
        page.add_gap();
        const Puzzle& puzzle = named_puzzle(lesson.puzzle_name);
        Line line{tick_if(standings.won.best_for(puzzle), setter),
                  link_to(StartPuzzle{puzzle.name}, lesson.title, setter)};
        add_standing(line, standings, puzzle, setter);
        page.add(line, 2);
        page.add({{"  "}, setter.say(lesson.text)}, 2);
    }
    return std::move(page).lines();
}

Lines draw_puzzles(const Standings& standings, const Typesetter& setter) {
    Page page(Message{"action.puzzles"}, setter);
    for (const Pack& pack : packs()) {
        const auto tally = Message{"page.solved"}
                               .with("solved", Tally().add(pack.puzzles, standings.won).solved)
                               .with("total", std::ssize(pack.puzzles));
        page.add_gap();
        page.add(setter.joined(
            {{setter.say(pack.title, Style::heading)}, {setter.say(tally, Style::muted)}}));
        for (const Puzzle& puzzle : pack.puzzles) {
            Line line{tick_if(standings.won.best_for(puzzle), setter),
                      link_to(StartPuzzle{puzzle.name}, title_of(puzzle), setter),
                      {"  "},
                      setter.say(summary_of(puzzle), Style::muted)};
            add_standing(line, standings, puzzle, setter);
            page.add(line, 4);
        }
    }
    return std::move(page).lines();
}

}  // namespace pegd
