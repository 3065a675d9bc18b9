#include "core/view/note_list.hpp"

#include <algorithm>

#include "core/coach/guide.hpp"
#include "core/view/page.hpp"
#include "core/words/unicode.hpp"

namespace pegd {
namespace {

/// The width of "! b3  ", under which a long note does not wrap.
constexpr int note_indent = 6;

Line note_line(const Note& note, Run name, const Typesetter& setter) {
    const std::string sign = sign_of(note);
    Line line{{sign.empty() ? " " : sign, Style::mark}, {" "}, std::move(name), {"  "}};
    if (note.color != Color::none) {
        const std::string color = setter.say(color_word(note.color)).text;
        line.push_back({'(' + color + ") ", Style::muted});
    }
    line.push_back({sanitize_for_display(note.text)});
    return line;
}

}  // namespace

NoteList::NoteList(const Scene& scene, const Window& window) : scene_(scene) {
    for (const auto& [hole, note] : scene.game.notes()) {
        if (!note.text.empty() || (!note.mark.empty() && !can_draw(note.mark, window)))
            holes_.push_back(hole);
    }
}

Lines NoteList::draw(int room, const Typesetter& setter) const {
    const int at_cursor =
        static_cast<int>(std::ranges::find(holes_, scene_.cursor) - holes_.begin());
    const bool is_on_note = at_cursor < size();
    const int listed = size() <= room ? size() : std::max(room - 1, is_on_note ? 1 : 0);
    const int first = is_on_note ? std::max(at_cursor - listed + 1, 0) : 0;

    const PartPointer list = new_part(Part::Kind::list, "notes");
    Lines lines;
    for (int i = first; i < first + listed; ++i) {
        const Run name{holes_[i].name(), i == at_cursor ? Style::selected : Style::label};
        const Line note = in_part(note_line(scene_.game.note_at(holes_[i]), name, setter), list);
        const int spare = i == at_cursor ? std::max(room - size(), 0) : 0;
        append(lines, setter.wrapped_to(1 + spare, note, note_indent));
    }
    if (listed < size() && listed < room) {
        const Message more = Message{listed == 0 ? "pane.all-notes" : "pane.more-notes"}
                                 .with("count", size() - listed)
                                 .with("way", way_to("notes", scene_.keys));
        const PartPointer part = new_part(Part::Kind::paragraph, "detail");
        append(lines, setter.wrapped_to(1, in_part({setter.say(more, Style::muted)}, part)));
    }
    return lines;
}

Lines draw_notes(const Game& game, const Typesetter& setter) {
    Page page(Message{"action.notes"}, setter);
    if (!game.notes().empty()) page.add_heading(Message{"page.notes-on-holes"});
    for (const auto& [hole, note] : game.notes()) {
        const Run name =
            link_to(RunAction{"goToNote", hole.name()}, Message::verbatim(hole.name()), setter);
        page.add_item(note_line(note, name, setter), note_indent, "notes");
    }
    bool has_heading = false;
    for (const auto& [line, text] : game.jump_notes()) {
        if (game.variations().is_dropped(line)) continue;
        if (!std::exchange(has_heading, true)) page.add_heading(Message{"page.notes-on-jumps"});
        const Message name =
            Message{"page.jump"}.with("number", line.size()).with("jump", line.back());
        page.add_item({link_to(RunAction{"goToNote", names_of(line)}, name, setter),
                       {"  " + sanitize_for_display(text)}},
                      2, "notes");
    }
    return std::move(page).lines();
}

}  // namespace pegd
