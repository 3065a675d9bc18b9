#include "core/view/pages.hpp"

#include "core/puzzles/library.hpp"
#include "core/view/page.hpp"
#include "core/words/unicode.hpp"

namespace pegd {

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
    if (const auto notes = game.notes().size() + game.jump_notes().size(); notes > 0)
        details.push_back(Message{"list.notes"}.with("count", notes));
    if (puzzle.difficulty)
        details.push_back(Message{"ask.level"}.with("level", *puzzle.difficulty));
    return details;
}

Lines draw_guide(const Game& game, const Typesetter& setter) {
    Page page(Message{"action.guide"}, setter);
    for (const GuideSection& section : guide_to(game)) {
        section.heading ? page.add_heading(*section.heading) : page.add_gap();
        for (const Paragraph& paragraph : section.paragraphs) page.add({setter.say(paragraph)}, 2);
    }
    return std::move(page).lines();
}

}  // namespace pegd
