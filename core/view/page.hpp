#pragma once

#include "core/puzzles/achievements.hpp"
#include "core/view/board_drawing.hpp"
#include "core/view/typesetter.hpp"

// What the pages are made of.

namespace pegd {

/// A picture of a position.
struct Figure {
    Line caption;
    Position position;
    Overlay overlay;
};

class Page {
public:
    Page(const Message& title, const Typesetter& setter);

    void add_heading(const Message& words);
    /// A paragraph. Its lines after the first are indented by `hanging`.
    void add(const Line& line, int hanging = 0, std::string_view role = "");
    /// Items that follow each other make one list.
    void add_item(const Line& line, int hanging = 0, std::string_view role = "");
    /// An item of a tree. `guide` stands before its first line, and `guide_below` before the rest.
    void add_branch(const std::string& guide, const std::string& guide_below, const Line& line);
    void add_gap();
    /// As many side by side as there is room for.
    void add_figures(const std::vector<Figure>& figures);

    Lines lines() && { return std::move(lines_); }

private:
    void add_part(const Line& line, int hanging, const PartPointer& part);

    const Typesetter& setter_;
    Lines lines_;
    PartPointer list_;
};

Run link_to(Link link, const Message& label, const Typesetter& setter);

/// Two cells, which are blank unless the puzzle has been won.
Run tick_for(const Best* best, const Typesetter& setter);

}  // namespace pegd
