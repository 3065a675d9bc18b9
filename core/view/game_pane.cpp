#include "core/view/game_pane.hpp"

#include <algorithm>

#include "core/coach/teaching.hpp"
#include "core/puzzles/library.hpp"
#include "core/words/unicode.hpp"

namespace pegd {
namespace {

Line counts(const Position& position, bool is_stuck, const Typesetter& setter) {
    const Message jumps = is_stuck
                              ? Message{"pane.no-jump-left"}
                              : Message{"pane.jumps-left"}.with("count", position.jumps_left());
    const int pegs = position.pegs.size();
    return setter.joined({{setter.say(Message{"pane.pegs"}.with("count", pegs), Style::muted)},
                          {setter.say(jumps, Style::muted)}});
}

Line moves_and_par(int moves, const Puzzle& puzzle, const Typesetter& setter) {
    Message words = Message{"pane.moves"}.with("count", moves);
    if (const auto par = known_par(puzzle))
        words = Message{"page.par"}.with("rest", words).with("par", *par);
    return {setter.say(words, Style::muted)};
}

Line prompt_line(const Scene& scene, const Typesetter& setter) {
    const Status status = scene.game.position().status();
    const Style style = status == Status::won     ? Style::won
                        : status == Status::stuck ? Style::lost
                                                  : Style::prompt;
    return {setter.say(prompt_for(scene.game, scene.view), style)};
}

Line verdict_line(const View& view, const Typesetter& setter) {
    if (!view.analysis) return {setter.say(Message{"pane.verdict-pending"}, Style::muted)};
    const Verdict verdict = view.analysis->verdict;
    const Style style = verdict == Verdict::winnable ? Style::safe
                        : verdict == Verdict::lost   ? Style::unsafe
                                                     : Style::muted;
    return {setter.say(verdict_sentence(verdict), style)};
}

Line legend_of(const Purge& purge, const Typesetter& setter) {
    return {setter.say(Message{"pane.purge"}.with("purge", purge.name()), Style::hint)};
}

Lines hint_lines(const ShownHint& shown, const Typesetter& setter) {
    Lines lines;
    if (!shown.jumps_shown().empty()) {
        Line line{setter.say(Message{"pane.hint"}, Style::hint)};
        std::size_t number = shown.followed;
        for (const Jump jump : shown.jumps_shown()) {
            line.push_back({"  "});
            line.push_back({std::to_string(++number) + ' ' + jump.name(), Style::hint});
        }
        lines.push_back(std::move(line));
    }
    if (const Purge* const purge = shown.purge()) lines.push_back(legend_of(*purge, setter));
    // The explanation speaks of the position that the hint was given in.
    if (shown.followed == 0) lines.push_back({setter.say(shown.explanation())});
    return lines;
}

/// The text under the board, most urgent first, before it is wrapped.
struct Captions {
    Lines status;
    Lines lesson;
    Lines notes;
};

/// `so_far` is what stands beside the last jump.
Captions captions_for(const Scene& scene, Lines so_far, const Typesetter& setter) {
    const Game& game = scene.game;
    Captions captions{{prompt_line(scene, setter)}};
    Lines& status = captions.status;
    if (scene.streak() > 0)
        status.push_back(
            {setter.say(Message{"progress.streak"}.with("count", scene.streak()), Style::won)});
    for (const Message& warning : scene.warnings)
        status.push_back({setter.say(warning, Style::warning)});
    if (scene.aids.verdict && game.position().status() == Status::playing) {
        status.push_back(verdict_line(scene.view, setter));
    }
    if (scene.view.hint) append(status, hint_lines(*scene.view.hint, setter));
    if (const auto aid = aid_sentence(scene)) status.push_back({setter.say(*aid, Style::muted)});
    if (!game.history().empty()) {
        const auto last = Message{"pane.last-jump"}.with("jump", game.history().back());
        so_far.insert(so_far.begin(), {setter.say(last, Style::muted)});
    } else if (const std::string& author = game.puzzle().credits.author; !author.empty()) {
        const auto credit = Message{"pane.author"}.with("author", excerpt(author));
        so_far.insert(so_far.begin(), {setter.say(credit, Style::muted)});
    }
    if (!so_far.empty()) status.push_back(setter.joined(so_far));
    if (const std::vector<Jump> tried = tried_jumps(scene); !tried.empty()) {
        status.push_back({setter.say(Message{"pane.tried"}.with("jumps", tried), Style::muted)});
    }
    // A hint may take another way than the lesson does, so only one of them speaks at a time.
    if (const auto teaching = teaching_for(game);
        teaching && (!scene.view.hint || game.position().is_won())) {
        captions.lesson.push_back(
            {setter.say(teaching->text, teaching->next ? Style::plain : Style::muted)});
        if (teaching->purge) captions.lesson.push_back(legend_of(*teaching->purge, setter));
    }
    for (const auto& [hole, note] : game.notes()) {
        captions.notes.push_back(
            {{note.mark.empty() ? " " : note.mark, Style::mark},
             {" "},
             {hole.name(), Style::label},
             {note.text.empty() ? "" : "  " + sanitize_for_display(note.text)}});
    }
    return captions;
}

enum class Density { spacious, short_notes, close, run_together };

Lines set_captions(Captions captions, Density density, const Typesetter& setter) {
    constexpr int note_indent = 6;
    constexpr int run_together_note_width = 32;
    const int note_width =
        density == Density::run_together ? run_together_note_width : setter.text_width();
    if (density != Density::spacious) {
        for (Line& note : captions.notes) note = setter.shortened(note, note_width);
    }
    if (density == Density::run_together) {
        append(captions.status, captions.notes);
        append(captions.status, captions.lesson);
        return setter.wrapped(setter.joined(captions.status));
    }

    Lines lines;
    const auto add_group = [&](const Lines& group, int hanging) {
        if (!group.empty() && !lines.empty() && density != Density::close) lines.emplace_back();
        for (const Line& line : group) append(lines, setter.wrapped(line, hanging));
    };
    add_group(captions.status, 0);
    add_group(captions.notes, note_indent);
    add_group(captions.lesson, 0);
    return lines;
}

/// The most spacious setting that fits in `room` lines, or else as much as does.
Lines fit_captions(const Captions& captions, int room, const Typesetter& setter) {
    Lines lines;
    for (const Density density :
         {Density::spacious, Density::short_notes, Density::close, Density::run_together}) {
        lines = set_captions(captions, density, setter);
        if (std::ssize(lines) <= room) return lines;
    }
    // Something must go. If that can be the end of the lesson alone, the rest keeps its own lines.
    if (std::ssize(set_captions({captions.status, {}, captions.notes}, Density::close, setter)) <
        room) {
        lines = set_captions(captions, Density::close, setter);
    }
    lines.resize(std::max(room, 1));
    lines.back().push_back({setter.glyphs().ellipsis, Style::muted});
    lines.back() = setter.shortened(lines.back(), setter.text_width() + 1);
    return lines;
}

}  // namespace

Lines draw_game(const Scene& scene, const Typesetter& setter) {
    const Window& window = setter.window();
    const Game& game = scene.game;
    const int rows = game.position().rows();

    // What the height allows, as lines to spare once the board has its own.
    const int spare = window.height - (rows + 1);
    const bool has_title = spare >= 2;
    const bool has_gaps = spare >= 8;
    const bool airy = window.height != Window::unbounded && spare >= rows + 14 &&
                      window.width >= full_width_of(game.position());

    const Line title{setter.say(title_of(game.puzzle()), Style::title)};
    const Line now = counts(game.position(), game.position().status() == Status::stuck, setter);
    const Line moves = moves_and_par(count_moves(game.history()), game.puzzle(), setter);
    // Decided by the longest that they can be, so that nothing moves during a game.
    const Position& start = game.puzzle().start;
    const Line longest = setter.joined({title, counts(start, false, setter)});
    const bool counts_on_top = has_title && setter.fits(longest);
    const bool moves_on_top =
        has_title &&
        setter.fits(setter.joined(
            {longest, moves_and_par(std::max(start.jumps_left(), 2), game.puzzle(), setter)}));

    Lines lines;
    if (has_title) {
        const Line top = moves_on_top    ? setter.joined({title, now, moves})
                         : counts_on_top ? setter.joined({title, now})
                                         : title;
        lines = setter.wrapped(setter.shortened(top, setter.text_width()));
        lines.resize(1);
    }
    if (has_gaps) lines.emplace_back();
    append(lines, draw_board(game.position(), overlay_for(scene), window, airy));
    if (has_gaps) lines.emplace_back();

    Captions captions = captions_for(
        scene, moves_on_top || game.position().is_won() ? Lines{} : Lines{moves}, setter);
    if (!counts_on_top) captions.status.insert(captions.status.begin() + 1, now);
    append(lines, fit_captions(captions, window.height - static_cast<int>(lines.size()), setter));
    return lines;
}

}  // namespace pegd
