#include "core/coach/guide.hpp"

#include <algorithm>

#include "core/board/refusal.hpp"
#include "core/coach/lessons.hpp"
#include "core/coach/topics.hpp"
#include "core/puzzles/grade.hpp"
#include "core/puzzles/library.hpp"
#include "core/puzzles/shapes.hpp"

namespace pegd {
namespace {

/// "peg", "empty", "peg-on-diamond" or "empty-diamond": the end of several catalogue ids.
std::string content_of(const Position& position, Hole hole) {
    const bool is_diamond = position.goal.has_diamond(hole);
    if (position.pegs.contains(hole)) return is_diamond ? "peg-on-diamond" : "peg";
    return is_diamond ? "empty-diamond" : "empty";
}

Message counted(const char* id, std::int64_t count) {
    return Message{id}.with("count", count);
}

Message describe_jump(Jump jump) {
    return Message{"coach.guide.jump"}
        .with("from", jump.from)
        .with("over", jump.over)
        .with("to", jump.to);
}

Paragraph describe_note(Hole hole, const Note& note) {
    Paragraph words;
    if (note.color != Color::none) {
        words.push_back(Message{"coach.guide.note.color"}
                            .with("hole", hole)
                            .with("color", color_word(note.color)));
    }
    if (note.mark.empty() && note.text.empty()) return words;
    const char* id = note.text.empty()   ? "coach.guide.note.mark"
                     : note.mark.empty() ? "coach.guide.note.text"
                                         : "coach.guide.note.both";
    words.push_back(Message{id}.with("hole", hole).with("mark", note.mark).with("text", note.text));
    return words;
}

/// From its first hole to its last, with the gaps between, since no jump can cross those.
Message describe_line(const Position& position, Message name, Hole edge, Direction direction) {
    std::vector<Hole> places;
    for (std::optional<Hole> place = edge; place; place = place->toward(direction)) {
        if (!places.empty() || position.holes.contains(*place)) places.push_back(*place);
    }
    while (!places.empty() && !position.holes.contains(places.back())) places.pop_back();
    if (places.empty()) return Message{"coach.guide.line.bare"}.with("line", std::move(name));

    std::vector<Message> items;
    for (const Hole place : places) {
        const std::string content =
            position.holes.contains(place) ? content_of(position, place) : "gap";
        items.push_back(
            worded_for(position.goal, "coach.guide.item." + content).with("hole", place));
    }
    return Message{"coach.guide.line"}
        .with("line", std::move(name))
        .with("items", std::move(items));
}

Paragraph describe_board(const Position& position) {
    Paragraph words{Message{"coach.guide.size"}
                        .with("holes", counted("coach.guide.holes", position.holes.size()))
                        .with("rows", counted("coach.guide.rows", position.rows()))
                        .with("columns", counted("coach.guide.columns", position.columns()))};
    if (const Shape* shape = shape_of(position)) {
        words.push_back(Message{"coach.guide.shape"}.with("shape", shape->name()));
    }
    words.emplace_back("coach.guide.naming." + std::string(position.lattice.id()));
    return words;
}

Paragraph describe_pegs(const Position& position) {
    Paragraph words{counted("coach.guide.pegs", position.pegs.size()).with("holes", position.pegs)};
    // Where the empty holes are the fewer, they are the easier to keep in mind.
    const HoleSet empty = position.holes - position.pegs;
    if (!empty.empty() && empty.size() < position.pegs.size()) {
        words.push_back(counted("coach.guide.empty", empty.size()).with("holes", empty));
    }
    if (const auto diamond = position.goal.only_diamond()) {
        words.push_back(
            Message{"coach.guide.goal." + content_of(position, *diamond)}.with("hole", *diamond));
    } else if (position.goal.is_pattern()) {
        words.push_back(
            Message{"coach.guide.goal.pattern"}.with("holes", position.goal.diamonds()));
    } else {
        words.emplace_back("coach.guide.goal.anywhere");
    }
    return words;
}

Message describe_status(const Game& game) {
    const Position& position = game.position();
    if (position.is_won()) return Message{"coach.won"};
    if (game.history().empty() && position.status() == Status::stuck)
        return Message{"prompt.stuck-at-start"};
    if (position.jumps_left() == 0) return worded_for(position.goal, "coach.guide.wrong-hole");
    if (position.status() == Status::stuck) return Message{"coach.guide.stuck"};
    return counted("coach.guide.jumps-left", position.jumps_left());
}

GuideSection overview(const Game& game) {
    const Position& position = game.position();
    Paragraph progress;
    if (!game.history().empty()) {
        progress.push_back(
            Message{"coach.guide.last-jump"}.with("jump", describe_jump(game.history().back())));
    }
    progress.push_back(describe_status(game));
    GuideSection section{title_of(game.puzzle()),
                         {describe_board(position), describe_pegs(position), progress}};
    if (const std::string& description = game.puzzle().credits.description; !description.empty())
        section.paragraphs.insert(section.paragraphs.begin(), {Message::verbatim(description)});
    if (const auto lesson = lesson_for(game.puzzle())) section.paragraphs.push_back(lesson->text);
    return section;
}

GuideSection row_by_row(const Game& game) {
    GuideSection section{Message{"coach.guide.heading.rows"}};
    for (int row = 0; row < game.position().rows(); ++row) {
        section.paragraphs.push_back(describe_row(game, row));
    }
    return section;
}

GuideSection legal_jumps(const Position& position) {
    GuideSection section{Message{"coach.guide.heading.jumps"}};
    for (const Jump jump : position.legal_jumps()) {
        section.paragraphs.push_back(
            {Message{"coach.guide.legal"}.with("jump", describe_jump(jump))});
    }
    return section;
}

GuideSection notes(const Game& game) {
    GuideSection section{Message{"coach.guide.heading.notes"}};
    for (const auto& [hole, note] : game.notes()) {
        section.paragraphs.push_back(describe_note(hole, note));
    }
    for (std::size_t played = 1; played <= game.history().size(); ++played) {
        const auto line = game.history().first(played);
        if (const std::string note = game.note_after(line); !note.empty())
            section.paragraphs.push_back({describe_jump_note(line, note)});
    }
    return section;
}

GuideSection rules(const Position& position) {
    const Goal& goal = position.goal;
    return {Message{"coach.guide.heading.rules"},
            {{Message{"coach.rules.jump"},
              Message{"coach.rules.directions." + std::string(position.lattice.id())}},
             {worded_for(goal, "coach.rules.win"), worded_for(goal, "coach.rules.diamond")},
             {Message{"topic.par.summary"}},
             {Message{"coach.rules.play"}, Message{"coach.rules.help"}}}};
}

/// Only a large board needs more than the techniques.
GuideSection advice_for_board(const Position& start) {
    if (start.pegs.size() <= max_small_pegs) return {};
    if (start.lattice != Lattice::square) {
        // The rules of thumb were measured on the classic triangle, and on no other.
        if (start.holes != named_puzzle("triangle").start.holes) return {};
        return {Message{"coach.guide.heading.thumb"},
                {{Message{"topic.corners.summary"}}, {Message{"topic.middle.summary"}}}};
    }
    return {Message{"pack.purges"},
            {{Message{"topic.3-purge.summary"}, Message{"coach.guide.purges"}}}};
}

template <class Topics>
GuideSection topics(const char* heading, const Topics& all, const Goal& goal) {
    GuideSection section{worded_for(goal, heading)};
    for (const auto topic : all) {
        if (!applies_to(topic, goal)) continue;
        section.paragraphs.push_back({Message{"coach.guide.topic"}
                                          .with("name", name_of(topic, goal))
                                          .with("summary", summary_of(topic, goal))});
    }
    return section;
}

}  // namespace

std::vector<GuideSection> guide_to(const Game& game) {
    std::vector<GuideSection> sections{
        overview(game),
        row_by_row(game),
        legal_jumps(game.position()),
        notes(game),
        rules(game.position()),
        topics("coach.guide.heading.techniques", all_techniques, game.position().goal),
        topics("coach.guide.heading.mistakes", all_mistakes, game.position().goal),
        advice_for_board(game.puzzle().start),
        {Message{"coach.guide.heading.names"}, {{Message{"coach.guide.names"}}}}};
    std::erase_if(sections, [](const GuideSection& each) { return each.paragraphs.empty(); });
    return sections;
}

Paragraph describe_row(const Game& game, int row) {
    const Position& position = game.position();
    if (row < 0 || row >= position.rows()) {
        throw Refusal{Message{"coach.guide.no-such-row"}.with("last", position.rows())};
    }
    return {describe_line(position, Message{"coach.guide.row"}.with("number", row + 1), {row, 0},
                          Direction::right)};
}

Paragraph describe_column(const Game& game, int column) {
    const Position& position = game.position();
    const auto letter = [](int of) { return std::string{column_letter(of)}; };
    if (column < 0 || column >= position.columns()) {
        throw Refusal{
            Message{"coach.guide.no-such-column"}.with("last", letter(position.columns() - 1))};
    }
    return {describe_line(position, Message{"coach.guide.column"}.with("letter", letter(column)),
                          {0, column}, Direction::down)};
}

Paragraph describe_hole(const Game& game, Hole hole) {
    const Position& position = game.position();
    position.require_hole(hole);
    Paragraph words{worded_for(position.goal, "coach.guide.hole." + content_of(position, hole))
                        .with("hole", hole)};

    const bool has_peg = position.pegs.contains(hole);
    std::vector<Message> jumps;
    for (const Jump jump : position.legal_jumps()) {
        if (jump.from == hole || jump.to == hole) jumps.push_back(describe_jump(jump));
    }
    if (jumps.empty()) {
        words.emplace_back(has_peg ? "coach.guide.cannot-jump" : "coach.guide.cannot-land");
    } else {
        words.push_back(counted("coach.guide.can-jump", jumps.size()).with("jumps", jumps));
    }
    for (Message& sentence : describe_note(hole, game.note_at(hole)))
        words.push_back(std::move(sentence));
    return words;
}

Message describe_jump_note(std::span<const Jump> line, const std::string& note) {
    return Message{"coach.guide.note.jump"}
        .with("number", line.size())
        .with("jump", line.back())
        .with("text", note);
}

Message color_word(Color color) {
    return Message{"coach.guide.color." + std::string(name_of(color))};
}

Message hole_label(const Game& game, Hole hole) {
    Message label =
        Message{"coach.guide.label." + content_of(game.position(), hole)}.with("hole", hole);
    const Note note = game.note_at(hole);
    if (note.color != Color::none)
        label = Message{"list.next"}.with("list", label).with("item", color_word(note.color));
    if (note.mark.empty() && note.text.empty()) return label;
    return Message{note.mark.empty() ? "coach.guide.label.noted" : "coach.guide.label.marked"}
        .with("label", std::move(label))
        .with("mark", note.mark);
}

}  // namespace pegd
