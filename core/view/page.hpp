#pragma once

#include "core/view/board_drawing.hpp"
#include "core/view/typesetter.hpp"

// What the pages are made of.

namespace pegd {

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

inline Run link_to(Link link, const Message& label, const Typesetter& setter) {
    Run run = setter.say(label, Style::link);
    run.link = std::move(link);
    return run;
}

inline Run tick_if(bool solved, const Typesetter& setter) {
    if (!solved) return {"  "};
    const bool ascii = setter.window().charset == Charset::ascii;
    return {std::string(ascii ? "*" : setter.glyphs().yes) + ' ', Style::won};
}

}  // namespace pegd
