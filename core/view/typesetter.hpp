#pragma once

#include "core/view/glyphs.hpp"
#include "core/words/catalogue.hpp"

namespace pegd {

/// Turns messages into lines that fit a window. All words reach a pane through here, so this is
/// where users' text is sanitized.
class Typesetter {
public:
    Typesetter(const Catalogue& words, const Window& window) : words_(words), window_(window) {}

    const Window& window() const { return window_; }
    const Glyphs& glyphs() const { return glyphs_for(window_.charset); }

    Run say(const Message& message, Style style = Style::plain) const;
    Run say(const Paragraph& sentences, Style style = Style::plain) const;

    /// The jump's name stands out where the sentence first has it.
    Line say_with_jump(const Message& message, Jump jump, Style style) const;

    /// For a column of the window.
    Typesetter narrowed_to(int width) const;
    /// Pads each line of `left` to `width` cells, and adds `between` and the line of `right`.
    Lines side_by_side(Lines left, int width, const Lines& right, const Run& between = {}) const;

    /// The parts on one line, with a separator between them.
    Line joined(const Lines& parts) const;

    /// Whether the line fits beside the margin.
    bool fits(const Line& line) const { return width_of(line) <= text_width(); }

    /// With the margin, and broken at spaces. Lines after the first are indented by `hanging`.
    Lines wrapped(const Line& line, int hanging = 0) const;

    /// The same in `most` lines at most, ending in an ellipsis if anything was cut.
    Lines wrapped_to(int most, const Line& line, int hanging = 0) const;

    /// For lines that are wrapped already.
    Lines cut_to(int most, Lines lines) const;

    /// At most `width` cells, ending in an ellipsis if anything was cut.
    Line shortened(const Line& line, int width) const;

    /// The cells that text has, once the margin is taken off.
    int text_width() const;

    int width_of(const Line& line) const;

private:
    int width_of(std::string_view text) const;
    std::size_t bytes_that_fit(std::string_view text, int width) const;

    const Catalogue& words_;
    Window window_;
};

}  // namespace pegd
