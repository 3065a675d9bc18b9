#include "core/view/game_pane.hpp"

#include <algorithm>

#include "core/coach/lessons.hpp"
#include "core/puzzles/library.hpp"
#include "core/view/game_words.hpp"
#include "core/view/note_list.hpp"

namespace pegd {
namespace {

/// The guide has the whole of a longer one.
constexpr int most_lines_of_remark = 5;

Line counts(const Position& position, bool is_stuck, const Typesetter& setter) {
    const Message jumps = is_stuck
                              ? Message{"pane.no-jump-left"}
                              : Message{"pane.jumps-left"}.with("count", position.jumps_left());
    const int pegs = position.pegs.size();
    return setter.joined({{setter.say(Message{"pane.pegs"}.with("count", pegs), Style::muted)},
                          {setter.say(jumps, Style::muted)}});
}

/// Empty in a lesson that does not speak of moves.
Lines moves_and_par(int moves, const Puzzle& puzzle, const Typesetter& setter) {
    if (!shows_par(puzzle)) return {};
    Message words = Message{"pane.moves"}.with("count", moves);
    if (const auto par = known_par(puzzle))
        words = Message{"page.par"}.with("rest", words).with("par", *par);
    return {{setter.say(words, Style::muted)}};
}

Lines followed_by(Line first, Lines rest) {
    rest.insert(rest.begin(), std::move(first));
    return rest;
}

/// The lines above the board, and the counts for which they have no room.
struct Heading {
    Lines lines;
    Lines counts_left_over;
};

/// What fits is decided by the longest that the counts can be, so that nothing moves during a game.
Heading heading_of(const Game& game, bool has_room, const Typesetter& setter) {
    const Position& start = game.puzzle().start;
    const Line title =
        in_part({setter.say(title_of(game.puzzle()), Style::title)}, new_part(Part::Kind::title));
    const Line now = counts(game.position(), game.position().status() == Status::stuck, setter);
    const Lines moves = moves_and_par(count_moves(game.history()), game.puzzle(), setter);
    const auto as_counts = [part = new_part(Part::Kind::paragraph, "counts")](Line line) {
        return in_part(std::move(line), part);
    };
    const Line both = as_counts(setter.joined(followed_by(now, moves)));
    Lines moves_alone = moves;
    for (Line& line : moves_alone) line = in_part(line, new_part(Part::Kind::paragraph, "detail"));
    if (!has_room) return {{}, followed_by(as_counts(now), moves_alone)};
    if (!setter.window().wraps_text) return {{setter.wrapped(title)[0], setter.wrapped(both)[0]}};

    const auto top = [&](const Lines& parts) {
        Lines lines = setter.wrapped(setter.shortened(setter.joined(parts), setter.text_width()));
        lines.resize(1);
        return lines;
    };
    const Line longest = setter.joined({title, counts(start, false, setter)});
    if (!setter.fits(longest)) return {top({title}), followed_by(as_counts(now), moves_alone)};
    const Lines most_moves = moves_and_par(std::max(start.jumps_left(), 2), game.puzzle(), setter);
    if (!setter.fits(setter.joined(followed_by(longest, most_moves))))
        return {top({title, as_counts(now)}), moves_alone};
    return {top({title, both})};
}

/// From the most room to the least. Only `steady` keeps a place for what is not there.
enum class Density { steady, spacious, close, run_together };

void add_if_any(Lines& lines, const Line& line) {
    if (!line.empty()) lines.push_back(line);
}

void add_remarks(Lines& lines, const GameWords& words, bool has_gaps, const Typesetter& setter) {
    for (const Line& remark : words.remarks) {
        if (has_gaps && !lines.back().empty()) lines.emplace_back();
        append(lines, setter.wrapped_to(most_lines_of_remark, remark));
    }
}

Lines set_steadily(const GameWords& words, const Lines& count_lines, const Typesetter& setter) {
    Lines lines;
    const auto add_in_place = [&](const Line& line, int least_lines) {
        const std::size_t end = lines.size() + least_lines;
        if (!line.empty()) append(lines, setter.wrapped(line));
        lines.resize(std::max(lines.size(), end));
    };
    const auto add_group = [&](const Lines& group, int hanging) {
        if (!group.empty() && !lines.back().empty()) lines.emplace_back();
        for (const Line& line : group) append(lines, setter.wrapped(line, hanging));
    };
    add_in_place(words.pack, 0);
    for (const Line& line : count_lines) add_in_place(line, 0);
    add_in_place(words.last_jump, 2);
    add_in_place(words.instruction, 3);
    add_group(words.alerts, 0);
    add_group(words.coach, words.coach.size() > 1 ? 3 : 0);
    add_remarks(lines, words, true, setter);
    add_group(words.lesson, 0);
    add_group(words.details, 0);
    return lines;
}

Lines set_words(const GameWords& words, const Lines& count_lines, Density density,
                const Typesetter& setter) {
    if (density == Density::steady) return set_steadily(words, count_lines, setter);
    Lines status{words.instruction};
    append(status, count_lines);
    for (const Lines* group : {&words.alerts, &words.coach, &words.details}) append(status, *group);
    add_if_any(status, words.last_jump);
    if (density < Density::close) add_if_any(status, words.pack);

    if (density == Density::run_together) {
        append(status, words.remarks);
        append(status, words.lesson);
        return setter.wrapped(setter.joined(status));
    }

    const bool has_gaps = density == Density::spacious;
    Lines lines;
    for (const Line& line : status) append(lines, setter.wrapped(line));
    add_remarks(lines, words, has_gaps, setter);
    if (has_gaps && !words.lesson.empty()) lines.emplace_back();
    for (const Line& line : words.lesson) append(lines, setter.wrapped(line));
    return lines;
}

/// For a room that is too small for the words with a line for each note.
Lines squeeze_words(const GameWords& words, const Lines& count_lines, int room,
                    const Typesetter& setter) {
    Lines close = set_words(words, count_lines, Density::close, setter);
    if (std::ssize(close) <= room) return close;
    Lines together = set_words(words, count_lines, Density::run_together, setter);
    if (std::ssize(together) <= room) return together;
    // Something must go. If that can be the end of the lesson alone, the rest keeps its own lines.
    GameWords without_lesson = words;
    without_lesson.lesson.clear();
    without_lesson.remarks.clear();
    const bool rest_fits =
        std::ssize(set_words(without_lesson, count_lines, Density::close, setter)) < room;
    return setter.cut_to(std::max(room, 1), rest_fits ? close : together);
}

/// The roomiest setting, from `first` on, that fits in `room` lines, or else as much as does.
Lines fit_words(const GameWords& words, const NoteList& notes, const Lines& count_lines,
                Density first, int room, const Typesetter& setter) {
    const auto with_notes = [&](Lines lines) {
        const int left = room - static_cast<int>(lines.size());
        if (notes.size() == 0 || left <= 0) return lines;
        if (left > notes.size() && !lines.back().empty()) lines.emplace_back();
        append(lines, notes.draw(room - static_cast<int>(lines.size()), setter));
        return lines;
    };
    for (const Density density : {Density::steady, Density::spacious}) {
        if (density < first) continue;
        Lines lines = set_words(words, count_lines, density, setter);
        while (notes.size() == 0 && lines.back().empty()) lines.pop_back();
        if (std::ssize(lines) + notes.size() <= room) return with_notes(std::move(lines));
    }
    const int for_notes = std::min({notes.size(), room / 2, 2});
    return with_notes(squeeze_words(words, count_lines, room - for_notes, setter));
}

}  // namespace

Lines draw_game(const Scene& scene, const Typesetter& setter) {
    constexpr int narrowest_words = 30;
    constexpr int widest_words = 64;
    const Window& window = setter.window();
    const Position& position = scene.game.position();
    const int rows = position.rows();
    const Overlay overlay = overlay_for(scene);
    const GameWords words(scene, overlay, setter);
    const NoteList notes(scene, window);

    const Run rule{setter.glyphs().rule, Style::rule};
    // The pane's reader knows the rule by the two spaces before it.
    const int rule_cell = full_width_of(position) + 2;
    const int words_width =
        std::min(window.width - rule_cell - setter.width_of({rule}), widest_words);
    const bool is_beside =
        window.wraps_text && window.width != Window::unbounded && words_width >= narrowest_words;

    // What the height allows, as lines to spare once the board has its own.
    const int spare = window.height - (rows + 1);
    const bool airy = window.height != Window::unbounded &&
                      window.width >= full_width_of(position) &&
                      spare >= rows + (is_beside ? 0 : 14);
    const bool has_gaps = is_beside ? spare > (airy ? rows : 1) : spare >= 8;

    auto [lines, count_lines] = heading_of(scene.game, spare >= (is_beside ? 1 : 2), setter);
    if (has_gaps) lines.emplace_back();
    Lines board = draw_board(position, overlay, window, airy);
    const auto room = [&, &above = lines] {
        return window.height - static_cast<int>(above.size());
    };
    if (is_beside) {
        const Lines column = fit_words(words, notes, count_lines, Density::steady,
                                       std::max(room(), rows + 1), setter.narrowed_to(words_width));
        append(lines, setter.side_by_side(std::move(board), rule_cell, column, rule));
    } else {
        append(lines, board);
        if (has_gaps) lines.emplace_back();
        append(lines, fit_words(words, notes, count_lines, Density::spacious, room(), setter));
    }
    return lines;
}

}  // namespace pegd
