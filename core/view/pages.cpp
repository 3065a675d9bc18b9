#include "core/view/pages.hpp"

#include "core/coach/lessons.hpp"
#include "core/puzzles/library.hpp"
#include "core/view/page.hpp"
#include "core/words/unicode.hpp"

namespace pegd {
namespace {

/// What the tick does not say.
void add_standing(Line& line, const Standings& standings, const Puzzle& puzzle,
                  const Typesetter& setter) {
    Lines parts{line};
    if (standings.is_at_par(puzzle))
        parts.push_back({setter.say(Message{"list.at-par"}, Style::won)});
    if (standings.is_under_way(puzzle))
        parts.push_back({setter.say(Message{"list.under-way"}, Style::prompt)});
    line = setter.joined(parts);
}

}  // namespace

Message summary_of(const Puzzle& puzzle) {
    Message summary = Message{"pane.pegs"}.with("count", puzzle.start.pegs.size());
    if (puzzle.difficulty) {
        summary = Message{"page.level"}.with("rest", summary).with("level", *puzzle.difficulty);
    }
    if (puzzle.par) summary = Message{"page.par"}.with("rest", summary).with("par", *puzzle.par);
    if (puzzle.credits.author.empty()) return summary;
    return Message{"page.author"}
        .with("rest", summary)
        .with("author", excerpt(puzzle.credits.author));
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

Lines draw_lessons(const Standings& standings, const Typesetter& setter) {
    Page page(Message{"action.tutorial"}, setter);
    for (const Lesson& lesson : lessons()) {
        if (lesson.number == 1 && lesson.course != built_in_library().packs.front().id) {
            page.add_gap();
            page.add({setter.say(Message{"pack." + lesson.course}, Style::heading)});
        }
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

Lines draw_puzzles(const Library& library, const Standings& standings, const Typesetter& setter) {
    Page page(Message{"action.puzzles"}, setter);
    if (!library.problems.empty()) page.add_gap();
    for (const Message& problem : library.problems)
        page.add({setter.say(problem, Style::warning)}, 2);
    for (const Pack& pack : library.packs) {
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
